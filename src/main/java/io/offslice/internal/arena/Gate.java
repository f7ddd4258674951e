package io.offslice.internal.arena;

import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** Whether an arena is open, and to which threads. The {@link Allocator} extends it, which spares each check a load. */
public abstract class Gate {
    final String name;

    /** Null if the arena is shared. */
    final @Nullable Thread owner;

    /** Plain, so that loops can hoist it. A thread that misses a racing close is stopped by the heap or a segment. */
    boolean open = true;

    Gate(String name, boolean shared) {
        this.name = name;
        owner = shared ? null : Thread.currentThread();
    }

    public final boolean isOpen() {
        return open;
    }

    /** As {@link #isOpen}, for a caller that must see another thread's close, and is not in a hurry. */
    public final boolean isOpenNow() {
        VarHandle.acquireFence();
        return open;
    }

    public final boolean admitsThisThread() {
        return owner == null || owner == Thread.currentThread();
    }

    public final boolean ownerHasDied() {
        return owner != null && !owner.isAlive();
    }

    public final void checkOpen() {
        if (!open) {
            throw Misuse.arenaClosed();
        }
    }

    public final void checkThread() {
        if (owner != null && owner != Thread.currentThread()) {
            throw Misuse.wrongThread(name, owner);
        }
    }

    /** Checks that the arena is open and that this thread may use it. */
    public final void checkAccess() {
        checkOpen();
        checkThread();
    }
}
