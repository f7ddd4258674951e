package io.offslice.internal.arena;

/**
 * Decides when an idle chunk goes back to the system in exchange for a new one. Under the heap's lock.
 *
 * <p>When a load moves on to other sizes, trading keeps the arena near its peak use. But when a load goes to and fro,
 * trading calls the system for ever. The two look alike until a chunk that was traded away has to be taken again. So
 * the first such trade is made each way, and once both sides have been missed, the arena keeps both.
 */
final class Trades {
    /** The most pages that have been in spans at once, since the last trim. */
    long peakUsedPages;

    /** A bit for each {@link #kindOf} request whose chunk has been traded away. */
    private long tradedKinds;

    /** A bit for each of those that has since had to take a chunk again. */
    private long missedKinds;

    /** Pages beyond the peak that the arena holds before it trades: an eighth, and never less than a standard chunk. */
    long slack() {
        return Math.max(peakUsedPages / 8, Placement.STANDARD);
    }

    /** Whether holding so many pages calls for a trade, when {@code usedPages} are about to be in use. */
    boolean isTooMuch(long reservedPages, long usedPages) {
        return reservedPages > Math.max(peakUsedPages, usedPages) + slack();
    }

    /** Notes that a chunk has been taken for a request. */
    void took(long pages) {
        missedKinds |= tradedKinds & kindOf(pages);
    }

    /** Whether a chunk like this one has been traded away, and had to be taken again. */
    boolean wasMissed(Extent idle) {
        return (missedKinds & kindOf(idle.takenFor)) != 0;
    }

    /** Whether an idle chunk may go, for the sake of a request. */
    boolean mayTrade(Extent idle, long pages) {
        return supersedes(pages, idle) || !wasMissed(idle) || (tradedKinds & kindOf(pages)) == 0;
    }

    /** Whether a chunk that a block has outgrown may go. One that was missed shows that slices grow through it often. */
    boolean mayLeave(Extent idle, long pages) {
        return supersedes(pages, idle) || !wasMissed(idle);
    }

    void traded(Extent idle, long pages) {
        if (!supersedes(pages, idle)) {
            tradedKinds |= kindOf(idle.takenFor);
        }
    }

    /** Starts afresh, since the user has said that what went before is over. */
    void forget(long usedPages) {
        peakUsedPages = usedPages;
        tradedKinds = 0;
        missedKinds = 0;
    }

    /** A longer chunk in the same tier serves all that the idle one did, which will then seldom be missed. */
    private static boolean supersedes(long pages, Extent idle) {
        return pages > idle.pages && Placement.tierOf(pages) == Placement.tierOf(idle.takenFor);
    }

    /** The first tier's requests all take the same chunks. Others are alike if they are within a power of two. */
    private static long kindOf(long pages) {
        return Placement.tierOf(pages) == 0 ? 1 : Long.highestOneBit(pages);
    }
}
