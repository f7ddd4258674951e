package io.offslice;

import io.offslice.internal.arena.Refusal;

/**
 * An arena has been refused memory, by its limit, a budget or the system. The operation has changed nothing, and the
 * arena goes on working. The figures are in bytes, as they stood then.
 */
public final class ArenaLimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What would have to change for the request to succeed. Later releases may add constants. */
    public enum Reason {
        /**
         * The live bytes and the request together exceed the arena's {@linkplain SliceArena.Builder#limit limit}, or the
         * gaps between live blocks are at most an eighth of it. A leak ends here, and {@linkplain
         * SliceArena.Builder#checked checked mode} finds it.
         */
        LIMIT,
        /** The same for what other arenas leave of a {@link MemoryBudget}, which may be the process's. */
        BUDGET,
        /** The request would fit but for the free part of the {@linkplain SliceArena.Builder#reserve reserve}. */
        RESERVE,
        /** The request would fit, but over an eighth of the limit or budget lies in gaps between live blocks. */
        FRAGMENTATION,
        /** The operating system refused. */
        SYSTEM,
        /** The exception was not made by an arena, and its figures are 0. */
        UNKNOWN
    }

    private final Reason reason;
    private final long requestedBytes;
    private final long liveBytes;
    private final long reservedBytes;
    private final long limit;
    private final long budgetReservedBytes;
    private final long budgetLimit;

    /**
     * Makes an exception with no figures.
     *
     * @param message what was asked for and why it was refused
     */
    public ArenaLimitException(String message) {
        this(message, Reason.UNKNOWN, new Refusal("", Refusal.Cause.LIMIT, 0, 0, 0, 0, 0, 0, 0));
    }

    ArenaLimitException(Refusal refusal) {
        this(refusal.message(), reasonFor(refusal.cause()), refusal);
    }

    private ArenaLimitException(String message, Reason reason, Refusal figures) {
        super(message);
        this.reason = reason;
        requestedBytes = figures.requested();
        liveBytes = figures.live();
        reservedBytes = figures.reserved();
        limit = figures.limit();
        budgetReservedBytes = figures.budgetReserved();
        budgetLimit = figures.budgetLimit();
    }

    private static Reason reasonFor(Refusal.Cause cause) {
        return cause == Refusal.Cause.PROCESS_BUDGET ? Reason.BUDGET : Reason.valueOf(cause.name());
    }

    /** {@return why the request was refused} */
    public Reason reason() {
        return reason;
    }

    /** {@return the size of the block that was asked for} */
    public long requestedBytes() {
        return requestedBytes;
    }

    /** {@return the arena's {@link ArenaStats#liveBytes}} */
    public long liveBytes() {
        return liveBytes;
    }

    /** {@return the arena's {@link ArenaStats#reservedBytes}} */
    public long reservedBytes() {
        return reservedBytes;
    }

    /** {@return the arena's {@link ArenaStats#limit}} */
    public long limit() {
        return limit;
    }

    /** {@return the {@link MemoryBudget#reservedBytes} of the arena's budget or the process's, whichever had less left} */
    public long budgetReservedBytes() {
        return budgetReservedBytes;
    }

    /** {@return the {@link MemoryBudget#limit} of that same budget} */
    public long budgetLimit() {
        return budgetLimit;
    }
}
