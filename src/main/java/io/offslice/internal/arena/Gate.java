package io.offslice.internal.arena;

import io.offslice.internal.memory.OutOfLine;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** Whether an arena is open, and to which threads. The allocator extends it, which spares each check a load. */
public abstract class Gate {
    private static final OutOfLine.Failure<Gate> WRONG_THREAD = (gate, _, _) -> gate.wrongThread();
    private static final OutOfLine.Failure<Gate> UNUSABLE = (gate, _, _) -> gate.open ? gate.wrongThread() : closed();

    final String name;

    /** Null if the arena is shared. */
    final @Nullable Thread owner;

    /** Plain, so that loops can hoist it. A thread that misses a racing close is stopped by the heap or a segment. */
    boolean open = true;

    /** The owner while the arena is open, so that one test admits the usual caller. Otherwise null. */
    @Nullable
    Thread user;

    Gate(String name, boolean shared) {
        this.name = name;
        owner = shared ? null : Thread.currentThread();
        user = owner;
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

    /** Whether {@link #checkAccess} would pass. */
    public final boolean isUsable() {
        return user == Thread.currentThread() || (owner == null && open);
    }

    public final boolean ownerHasDied() {
        return owner != null && !owner.isAlive();
    }

    public final void checkOpen() {
        if (!open) {
            throw closed();
        }
    }

    public final void checkThread() {
        if (owner != null && owner != Thread.currentThread()) {
            throw OutOfLine.build(WRONG_THREAD, this, 0, 0);
        }
    }

    /** Checks that the arena is open and that this thread may use it. */
    public final void checkAccess() {
        if (!isUsable()) {
            throw OutOfLine.build(UNUSABLE, this, 0, 0);
        }
    }

    static RuntimeException closed() {
        return OutOfLine.illegalState("the arena is closed");
    }

    private WrongThreadException wrongThread() {
        return new WrongThreadException("arena " + name + " is confined to " + owner + " but was used by "
                + Thread.currentThread() + "; SliceArena.ofShared() serves any thread");
    }
}
