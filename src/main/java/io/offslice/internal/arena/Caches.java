package io.offslice.internal.arena;

import java.util.concurrent.locks.LockSupport;

/**
 * Gives a thread a cache to use. A confined arena has one, and no lock. A shared arena has a fixed number, whatever
 * the number of threads: a thread goes to the one it used last, and moves on if that is busy.
 */
final class Caches {
    /** Enough that threads which are running, or were preempted while holding one, seldom meet. */
    private static final int STRIPES =
            Math.clamp(Integer.highestOneBit(Runtime.getRuntime().availableProcessors()) * 4L, 4, 64);

    /** Threads whose ids are equal modulo this share a hint, at no cost but speed. */
    private static final int HINTS = 256;

    /** Attempts. They take longer than a running holder needs. */
    private static final int SPINS = 100;

    /** About the shortest sleep that a system grants. */
    private static final long PARK_NANOS = 20_000;

    final Cache[] all;
    private final Cache first;
    private final boolean shared;

    /** Read and written racily: any value names a cache. */
    private final byte[] hints = new byte[HINTS];

    Caches(boolean shared, Central[] centrals, LiveBytes live) {
        this.shared = shared;
        all = new Cache[shared ? STRIPES : 1];
        for (int i = 0; i < all.length; i++) {
            all[i] = new Cache(centrals, live);
        }
        first = all[0];
        // Threads that start on one cache get neighbouring blocks, whose share counts then share a cache line.
        for (int hint = 0; hint < HINTS; hint++) {
            hints[hint] = (byte) (hint % all.length);
        }
    }

    Cache acquire() {
        if (!shared) {
            return first;
        }
        int hint = (int) Thread.currentThread().threadId() & (HINTS - 1);
        Cache cache = all[hints[hint]];
        return cache.tryLock() ? cache : acquireAnother(hint);
    }

    private Cache acquireAnother(int hint) {
        int stripe = hints[hint];
        for (int attempt = 0; ; backOff(attempt++)) {
            for (int tries = 0; tries < STRIPES; tries++) {
                stripe = (stripe + 1) & (STRIPES - 1);
                if (all[stripe].tryLock()) {
                    hints[hint] = (byte) stripe;
                    return all[stripe];
                }
            }
        }
    }

    /** A holder that is not done at once is off its processor. Yielding is not enough to let a virtual one back on. */
    private static void backOff(int attempt) {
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

    void release(Cache cache) {
        if (shared) {
            cache.unlock();
        }
    }

    /** Returns every cached block to its span. The caller holds no cache. */
    void drain() {
        for (Cache cache : all) {
            for (int attempt = 0; shared && !cache.tryLock(); attempt++) {
                backOff(attempt);
            }
            try {
                cache.drain();
            } finally {
                release(cache);
            }
        }
    }
}
