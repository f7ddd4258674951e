package io.offslice.internal.arena;

import io.offslice.internal.arena.Run.Extent;

/**
 * Decides which idle chunks go back to the system when a new one is taken. The page heap calls it under its lock.
 *
 * <p>When a load moves on to other sizes, evicting keeps the arena near its peak use. But when a load alternates
 * between sizes, evicting calls the system for ever. The two look alike until a chunk is <em>missed</em>: it was evicted,
 * and its like has to be taken again. So each side is evicted once, and when both have been missed the arena keeps both.
 */
final class Eviction {
    /** Pages (4 MiB). The longest chunk for small blocks: what one survivor of a burst can pin. */
    static final long STANDARD_CHUNK = 512;

    /** Each tier's blocks are up to 2^3 times as long as the last one's, and a standard chunk holds as many of the first. */
    private static final int TIER_BITS = 3;

    /** The most pages that have been in spans at once, since the last trim. */
    long peakUsedPages;

    /** A bit for each {@link #kindOf} request whose chunk has been evicted. */
    private long evictedKinds;

    /** A bit for each of those that has since had to take a chunk again. */
    private long missedKinds;

    /** The magnitude of a span: 0 up to 512 KiB, 1 up to 4 MiB, 2 up to 32 MiB, and so on. */
    static int tierOf(long pages) {
        int bits = Long.SIZE - Long.numberOfLeadingZeros((pages - 1) / (STANDARD_CHUNK >> TIER_BITS));
        return Math.ceilDiv(bits, TIER_BITS);
    }

    /** Pages beyond the peak that the arena holds before it evicts: an eighth, and never less than a standard chunk. */
    long slack() {
        return Math.max(peakUsedPages / 8, STANDARD_CHUNK);
    }

    /** Whether holding so many pages calls for an eviction, when {@code usedPages} are about to be in use. */
    boolean isDue(long reservedPages, long usedPages) {
        return reservedPages > Math.max(peakUsedPages, usedPages) + slack();
    }

    /** Notes that a chunk has been taken for a request. */
    void took(long pages) {
        missedKinds |= evictedKinds & kindOf(pages);
    }

    boolean wasMissed(Extent idle) {
        return (missedKinds & kindOf(idle.takenFor)) != 0;
    }

    /** Decides, and notes, whether an idle chunk goes for the sake of a request. */
    boolean evicts(Extent idle, long pages, boolean needed) {
        if (supersedes(pages, idle)) {
            return true;
        }
        boolean goes = needed || !wasMissed(idle) || (evictedKinds & kindOf(pages)) == 0;
        evictedKinds |= goes ? kindOf(idle.takenFor) : 0;
        return goes;
    }

    /**
     * The same for a chunk that a block has outgrown. A standard chunk is of general use, and one that was missed shows
     * that slices grow through it often.
     */
    boolean evictsOutgrown(Extent idle, long pages) {
        return idle.pages > STANDARD_CHUNK
                && (supersedes(pages, idle) || !wasMissed(idle))
                && evicts(idle, pages, true);
    }

    /** After a full trim it forgets what was evicted too, since the user has said that the earlier load is over. */
    void trimmed(long usedPages, boolean fully) {
        peakUsedPages = usedPages;
        if (fully) {
            evictedKinds = 0;
            missedKinds = 0;
        }
    }

    /** A longer chunk in the same tier serves all that the idle one did, which will then seldom be missed. */
    private static boolean supersedes(long pages, Extent idle) {
        return pages > idle.pages && tierOf(pages) == tierOf(idle.takenFor);
    }

    /** The first tier's requests all take the same chunks. Others are alike if they are within a power of two. */
    private static long kindOf(long pages) {
        return tierOf(pages) == 0 ? 1 : Long.highestOneBit(pages);
    }
}
