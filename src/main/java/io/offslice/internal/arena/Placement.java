package io.offslice.internal.arena;

import org.jspecify.annotations.Nullable;

/**
 * Chooses where a span goes, and how long a new chunk is. Under the heap's lock.
 *
 * <p>One live block keeps its whole chunk from the system, and up to a block's length is lost at each chunk's end. Both
 * costs stay in proportion if a block lives among blocks of its own magnitude. So blocks fall into <em>tiers</em>, up to
 * 512 KiB, up to 4 MiB, up to 32 MiB and so on, and a chunk serves one tier at a time. A chunk with no block is
 * <em>idle</em>, and goes to whichever tier needs it next. The reserve is never given back, so it serves all tiers.
 */
final class Placement {
    /** Pages (4 MiB). The longest chunk for small blocks: what one survivor of a burst can pin. */
    static final long STANDARD = 512;

    /** Pages (16 KiB). The first chunk is small, so that an arena that holds little costs little. */
    private static final long FIRST = 2;

    /** Pages (32 MiB). The longest chunk that is taken for several blocks. The JDK zeroes it, so this bounds a pause. */
    private static final long LONGEST_SHARED = 4096;

    /** Each tier's blocks are up to 2^3 times as long as the last one's, and a standard chunk holds as many of the first. */
    private static final int TIER_BITS = 3;

    private static final long FIRST_TIER = STANDARD >> TIER_BITS;

    /** Enough for 2^48 bytes. */
    private static final int TIERS = 11;

    /** A block may pin an idle chunk of this many times its length, and a growing one looks for that much room. */
    private static final int REACH = 16;

    /** A chunk beyond the standard length is this fraction of the arena: a quarter of the {@link Trades#slack}. */
    private static final int ARENA_DIVISOR = 32;

    /** A chunk has spare pages only up to this fraction of the limit. */
    private static final int LIMIT_DIVISOR = 16;

    final FreeRuns idle = new FreeRuns();
    final @Nullable FreeRuns[] tiers = new FreeRuns[TIERS];
    final Trades trades = new Trades();

    @Nullable
    FreeRuns reserve;

    static int tierOf(long pages) {
        int bits = Long.SIZE - Long.numberOfLeadingZeros((pages - 1) / FIRST_TIER);
        return Math.ceilDiv(bits, TIER_BITS);
    }

    /** The free runs of the chunks that serve blocks of this length. */
    FreeRuns poolFor(long pages) {
        int tier = tierOf(pages);
        FreeRuns pool = tiers[tier];
        if (pool == null) {
            pool = new FreeRuns();
            tiers[tier] = pool;
        }
        return pool;
    }

    /** A run of at least {@code pages}, or null if a new chunk is needed or would be better. */
    @Nullable
    Run find(long pages, boolean growing) {
        Run run = reserve == null ? null : growing ? roomiest(reserve, pages) : reserve.bestFit(pages);
        if (run != null) {
            return run;
        }
        FreeRuns pool = poolFor(pages);
        long reach = pages <= FIRST_TIER ? STANDARD : pages * REACH;
        if (!growing) {
            run = pool.bestFit(pages);
            return run != null ? run : idleChunk(pages, reach, pool);
        }
        run = roomiest(pool, pages);
        Run whole = run != null && run.pages >= pages * REACH ? null : idle.longest(pages, reach);
        return whole == null || (run != null && run.pages >= whole.pages) ? run : whole;
    }

    /** Any run of at least {@code pages}, for when no chunk can be had: a poor place is better than a refusal. */
    @Nullable
    Run findAnywhere(long pages) {
        Run run = find(pages, false);
        for (int tier = 0; run == null && tier <= TIERS; tier++) {
            FreeRuns pool = tier < TIERS ? tiers[tier] : idle;
            run = pool == null ? null : pool.bestFit(pages);
        }
        return run;
    }

    private static @Nullable Run roomiest(FreeRuns pool, long pages) {
        Run roomy = pool.bestFit(pages * REACH);
        return roomy != null ? roomy : pool.longest(pages, pages * REACH);
    }

    /**
     * The shortest idle chunk that will do. Every free run of the tier is too short for this request. If they add up to
     * a quarter of the slack, the load has no use for remainders, and a chunk that would leave over an eighth more is
     * better traded, unless that has been tried and the chunk was missed.
     */
    private @Nullable Run idleChunk(long pages, long reach, FreeRuns pool) {
        boolean choosy = pool.pages > trades.slack() / 4;
        int lastBin = FreeRuns.binOf(reach);
        for (Run run = idle.firstFrom(FreeRuns.binOf(pages));
                run != null && run.bin <= lastBin;
                run = idle.after(run)) {
            if (run.pages >= pages
                    && (!choosy || run.pages % pages <= run.pages / 8 || trades.wasMissed(run.extent()))) {
                return run;
            }
        }
        return null;
    }

    /** How long a new chunk should be. Spare pages count against the limit, and must not be the reason for a refusal. */
    static long chunkPages(long pages, boolean growing, long reservedPages, long limitPages) {
        long longest = pages <= FIRST_TIER
                ? STANDARD
                : Math.min(Math.clamp(reservedPages / ARENA_DIVISOR, STANDARD, LONGEST_SHARED), pages * REACH);
        // Chunks double, so that their number grows with the logarithm of a small arena's size.
        long wanted = Math.clamp(reservedPages, FIRST, longest);
        if (growing) {
            // Room for one more growth in place: Go adds a quarter and a little. In default mode all of it is resident.
            wanted = Math.max(wanted, pages + pages / 4 + pages / 64 + 2);
        }
        wanted = Math.min(wanted, limitPages / LIMIT_DIVISOR);
        // A whole number of such requests, so that many of one size leave nothing over.
        return Math.max(pages, growing ? wanted : wanted - wanted % pages);
    }
}
