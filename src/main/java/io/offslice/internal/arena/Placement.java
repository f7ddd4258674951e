package io.offslice.internal.arena;

import org.jspecify.annotations.Nullable;

/**
 * Chooses the free run for a large block. Under the heap's lock.
 *
 * <p>The rule is best fit, with two exceptions. A block that is growing goes where it has room to go on. And blocks of
 * 6 MiB would waste a quarter of every 16 MiB chunk, so when a <em>series</em> of equal requests piles up like that,
 * idle chunks are traded for ones that fit. A request that comes alone, or is released again, never causes a trade.
 */
final class Placement {
    /** A growing block is put where it could grow this many times over in place, if there is such a run. */
    private static final int GROWING_ROOM = 16;

    /** Pages (4 MiB) that a series may strand at the ends of old chunks. */
    private static final long TOLERATED_WASTE = 512;

    private final FreeRuns freeRuns;
    private final Extents extents;

    private long seriesPages;
    private long seriesWaste;

    Placement(FreeRuns freeRuns, Extents extents) {
        this.freeRuns = freeRuns;
        this.extents = extents;
    }

    void released(long pages) {
        if (pages == seriesPages) {
            seriesWaste = 0;
        }
    }

    /** A run of at least {@code pages}, or null if a new chunk is needed or would be better. */
    @Nullable
    Run find(long pages, boolean growing) {
        if (growing) {
            Run roomy = freeRuns.bestFit(pages * GROWING_ROOM);
            return roomy != null ? roomy : freeRuns.longest(pages);
        }
        if (pages != seriesPages) {
            seriesPages = pages;
            seriesWaste = 0;
        }
        Run run = freeRuns.bestFit(pages);
        while (run != null && !suits(run.extent()) && extents.giveBack(run.extent())) {
            run = freeRuns.bestFit(pages);
        }
        return run;
    }

    private boolean suits(Extent extent) {
        long waste = extent.pages() % seriesPages;
        if (waste <= extent.pages() / 16 || !extent.isIdle()) {
            return true;
        }
        if (seriesWaste > 0 && seriesWaste + waste > TOLERATED_WASTE) {
            return false;
        }
        seriesWaste += waste;
        return true;
    }
}
