package io.offslice.internal.arena;

import static io.offslice.internal.arena.Eviction.STANDARD_CHUNK;
import static io.offslice.internal.arena.Eviction.tierOf;
import static io.offslice.internal.size.SizeClasses.LARGE;
import static io.offslice.internal.size.SizeClasses.PAGE_SHIFT;

import io.offslice.internal.size.SizeClasses;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Chooses where a span goes, and how long a new chunk is. The page heap calls it under its lock.
 *
 * <p>One live block keeps its whole chunk from the system, and up to a block's length is lost at each chunk's end. Both
 * costs stay in proportion if a block lives among blocks of its own magnitude. So each {@linkplain Eviction#tierOf tier}
 * has a <em>pool</em> of free runs, and a chunk serves one pool at a time. A chunk with no block is <em>idle</em>, and
 * goes to whichever pool needs it next. The reserve is never given back, so it serves every request.
 *
 * <p>A block that shrinks must not move into the gaps that others like it have just left, or no chunk would empty. So
 * such blocks have pools of their own, one for each power of two, and a block that shrinks again moves on again.
 */
final class Placement {
    /** What a request asks of the free run that it is cut from. */
    enum Fit {
        /** As short as will do. */
        BEST,
        /** With free pages behind it, since the block is growing. */
        GROWING,
        /** Among other blocks that have shrunk to about this size. */
        COMPACT,
        /** Nothing, since no new chunk can be had. */
        ANY
    }

    // The numbers of the pools. There are enough for blocks of 2^48 bytes.
    static final int RESERVE = 0;
    private static final int FIRST_TIER = 1;
    static final int IDLE = FIRST_TIER + 11;
    private static final int FIRST_COMPACT = IDLE + 1;
    private static final int POOLS = FIRST_COMPACT + 49;

    /** Pages (16 KiB). The first chunk is small, so that an arena that holds little costs little. */
    private static final long FIRST_CHUNK = 2;

    /** Pages (32 MiB). The longest chunk that is taken for several blocks. The JDK zeroes it, so this bounds a pause. */
    private static final long LONGEST_SHARED = 4096;

    /** A block may pin an idle chunk of this many times its length, and a growing one looks for a run that long. */
    private static final int REACH = 16;

    /** A chunk beyond the standard length is this fraction of the arena: a quarter of the {@link Eviction#slack}. */
    private static final int ARENA_DIVISOR = 32;

    /** A chunk has spare pages only up to this fraction of the limit. */
    private static final int LIMIT_DIVISOR = 16;

    /** Each is made before a chunk joins it, so that freeing a run allocates nothing. */
    final @Nullable FreeRuns[] pools = new FreeRuns[POOLS];

    private final FreeRuns idle = new FreeRuns(IDLE);
    private final Eviction eviction;

    Placement(Eviction eviction) {
        this.eviction = eviction;
        pools[IDLE] = idle;
    }

    FreeRuns pool(int number) {
        return Objects.requireNonNull(pools[number]);
    }

    long freePages(int number) {
        FreeRuns pool = pools[number];
        return pool == null ? 0 : pool.pages;
    }

    void unlist(Run run) {
        pool(run.pool).remove(run);
    }

    /** The number of the pool, now made, whose chunks serve a request. One of no pages stands for the reserve. */
    int poolFor(int sizeClass, long pages, Fit fit) {
        int number = pages == 0 ? RESERVE : FIRST_TIER + tierOf(pages);
        if (fit == Fit.COMPACT) {
            long blockSize = sizeClass == LARGE ? pages << PAGE_SHIFT : SizeClasses.sizeOf(sizeClass);
            number = FIRST_COMPACT + Long.SIZE - Long.numberOfLeadingZeros(blockSize - 1);
        }
        if (pools[number] == null) {
            pools[number] = new FreeRuns(number);
        }
        return number;
    }

    /** A run of at least {@code pages}, or null if a new chunk is needed or would be better. */
    @Nullable
    Run find(int sizeClass, long pages, Fit fit) {
        FreeRuns reserve = pools[RESERVE];
        Run run = reserve == null ? null : fit == Fit.GROWING ? forGrowth(reserve, pages) : reserve.bestFit(pages);
        if (run != null) {
            return run;
        }
        FreeRuns pool = pool(poolFor(sizeClass, pages, fit));
        long reach = tierOf(pages) == 0 ? STANDARD_CHUNK : pages * REACH;
        if (fit == Fit.GROWING) {
            run = forGrowth(pool, pages);
            Run whole = run != null && run.pages >= pages * REACH ? null : idle.longest(pages, reach);
            return whole == null || (run != null && run.pages >= whole.pages) ? run : whole;
        }
        if (fit == Fit.COMPACT) {
            // Blocks that have shrunk pin no more than twice the chunk that would be taken for them.
            reach = Math.min(reach, 2 * Math.max(pages, pool.usedPages));
        }
        run = pool.bestFit(pages);
        run = run != null ? run : idleChunk(pages, reach, pool);
        // A poor place is better than a refusal.
        for (int number = 0; run == null && fit == Fit.ANY && number < POOLS; number++) {
            FreeRuns other = pools[number];
            run = other == null ? null : other.bestFit(pages);
        }
        return run;
    }

    private static @Nullable Run forGrowth(FreeRuns pool, long pages) {
        Run ample = pool.bestFit(pages * REACH);
        return ample != null ? ample : pool.longest(pages, pages * REACH);
    }

    /**
     * The shortest idle chunk that will do. Every free run of the pool is too short for this request. If they add up to
     * a quarter of the slack, the load has no use for remainders. A chunk that would leave over an eighth more is then
     * better evicted, unless that has been tried and the chunk was missed.
     */
    private @Nullable Run idleChunk(long pages, long reach, FreeRuns pool) {
        boolean choosy = pool.pages > eviction.slack() / 4;
        int lastBin = FreeRuns.binOf(reach);
        for (Run run = idle.firstFrom(FreeRuns.binOf(pages));
                run != null && run.bin <= lastBin;
                run = idle.after(run)) {
            if (run.pages >= pages
                    && (!choosy || run.pages % pages <= run.pages / 8 || eviction.wasMissed(run.extent()))) {
                return run;
            }
        }
        return null;
    }

    /** How long a new chunk should be. Spare pages count against the limit, and must not be the reason for a refusal. */
    long chunkPages(int sizeClass, long pages, Fit fit, long reservedPages, long limitPages) {
        // The rest of the arena may be about to go, so chunks for blocks that have shrunk follow their own pool.
        long held = fit == Fit.COMPACT ? pool(poolFor(sizeClass, pages, fit)).usedPages : reservedPages;
        long longest = tierOf(pages) == 0
                ? STANDARD_CHUNK
                : Math.min(Math.clamp(held / ARENA_DIVISOR, STANDARD_CHUNK, LONGEST_SHARED), pages * REACH);
        // Chunks double, so that their number grows with the logarithm of a small arena's size.
        long wanted = Math.clamp(held, FIRST_CHUNK, longest);
        if (fit == Fit.GROWING) {
            // Enough for one more growth in place: Go adds a quarter and a little. In portable mode all is resident.
            wanted = Math.max(wanted, pages + pages / 4 + pages / 64 + 2);
        }
        wanted = Math.min(wanted, limitPages / LIMIT_DIVISOR);
        // A whole number of such requests, so that many of one size leave nothing over.
        return Math.max(pages, fit == Fit.GROWING ? wanted : wanted - wanted % pages);
    }
}
