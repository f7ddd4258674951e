package io.offslice.internal.arena;

import java.util.concurrent.locks.LockSupport;

/** Waits for another thread in a way that needs nothing of it, so that an Error there cannot strand the waiter. */
final class BackOff {
    /** Attempts. They take longer than a running holder of a cache needs. */
    private static final int SPINS = 100;

    /** About the shortest sleep that a system grants. */
    private static final long PARK_NANOS = 20_000;

    private BackOff() {}

    /** A thread that is not done at once is off its processor. Yielding is not enough to let a virtual one back on. */
    static void pause(int attempt) {
        if (attempt < SPINS) {
            Thread.onSpinWait();
        } else {
            // An interrupted thread would not park at all, and the interrupt has left a permit for one more call.
            boolean interrupted = Thread.interrupted();
            LockSupport.parkNanos(PARK_NANOS);
            if (interrupted) {
                LockSupport.parkNanos(PARK_NANOS);
                Thread.currentThread().interrupt();
            }
        }
    }
}
