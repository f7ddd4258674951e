package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.LARGE;
import static io.offslice.internal.size.SizeClasses.PAGE_SHIFT;

import io.offslice.internal.arena.Placement.Fit;
import io.offslice.internal.arena.Run.Extent;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.size.SizeClasses;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Cuts an arena's chunks into spans, and merges what comes back. It never calls the system, and taking back a span or
 * dropping a chunk allocates nothing.
 *
 * <p>Only this class takes its monitor, which guards the runs, both policies and all changes to the span table. A run
 * is taken off its list, then changed with no call among the writes, and only then listed again. So an {@code Error} at
 * any call loses the run and never lists it twice.
 */
final class PageHeap {
    final SpanTable spans;
    final Eviction eviction = new Eviction();
    final Placement placement = new Placement(eviction);

    // Written under the lock. They are volatile so that statistics need not take it.
    volatile long reservedPages;
    volatile long peakReservedPages;
    volatile int extentCount;

    /** The pages that are in spans. */
    long usedPages;

    @Nullable
    Run spareRuns;

    private final long limitPages;
    private final LongSupplier clock;
    private @Nullable Extent[] extents = new Extent[4];
    private boolean closed;

    PageHeap(SpanTable spans, long limitPages, LongSupplier clock) {
        this.spans = spans;
        this.limitPages = limitPages;
        this.clock = clock;
    }

    /** A span for a size class or a large block, or null if a new chunk is needed. */
    synchronized @Nullable Span take(int sizeClass, long pages, Fit fit) {
        checkOpen();
        Run run = placement.find(sizeClass, pages, fit);
        if (run == null) {
            return null;
        }
        long blockSize = sizeClass == LARGE ? pages << PAGE_SHIFT : SizeClasses.sizeOf(sizeClass);
        Span span = spans.obtain(sizeClass, (int) ((pages << PAGE_SHIFT) / blockSize));
        Extent extent = run.extent();
        if (run.pool == Placement.IDLE) {
            extent.pool = placement.poolFor(sizeClass, pages, fit);
        }
        span.blockSize = blockSize;
        span.zeroFrom = sizeClass == LARGE ? extent.untouched : Long.MAX_VALUE;
        span.chunk = extent.chunk;
        span.offset = run.offset;
        cut(run, pages);
        span.run = run;
        run.spanId = span.id;
        run.compact = fit == Fit.COMPACT;
        SpanTable.index(run);
        return span;
    }

    /** Lengthens a large block into the free pages behind it. Returns the bytes gained, or 0 if it cannot. */
    synchronized long extend(Span span, long pages) {
        checkOpen();
        Run run = span.run;
        Run behind = run == null ? null : run.above;
        if (run == null || behind == null || !behind.free) {
            return 0;
        }
        long more = pages - run.pages;
        // The limit is applied as if the block moved, so that whether growth succeeds does not hang on an address.
        if (more <= 0 || more > behind.pages || usedPages + pages > limitPages) {
            return 0;
        }
        span.zeroFrom = run.extent().untouched;
        cut(behind, more);
        absorb(run, behind);
        span.blockSize = pages << PAGE_SHIFT;
        SpanTable.index(run);
        return more << PAGE_SHIFT;
    }

    /** Takes back a span that has no live block. */
    synchronized void giveBack(Span span) {
        Run run = Objects.requireNonNull(span.run);
        assert run.spanId == span.id && !run.free : "the span does not own its run";
        if (!closed) {
            run.freedAt = clock.getAsLong();
            placement.pool(run.extent().pool).usedPages -= run.pages;
            usedPages -= run.pages;
            run.dirtyPages = run.pages;
            run.spanId = 0;
            span.run = null;
            spans.recycle(span);
            free(run);
        }
    }

    /** A span with one share over the caller's memory. If that lies in a block of this arena, it takes a share of it. */
    synchronized Span wrap(Chunk chunk, boolean shared) {
        checkOpen();
        long lender = spans.shareBlockAt(extents, chunk.address(chunk.base), chunk.size, shared);
        Span span = spans.obtain(Span.WRAPPED, 1);
        span.chunk = chunk;
        span.lender = lender;
        span.shares[0] = 1;
        return span;
    }

    synchronized void unwrap(Span span) {
        span.lender = 0;
        spans.recycle(span);
    }

    /** How many pages a new chunk for a request should have. */
    synchronized long chunkPages(int sizeClass, long pages, Fit fit) {
        return placement.chunkPages(sizeClass, pages, fit, reservedPages, limitPages);
    }

    /** Lists a new chunk where the request that it was taken for will find it, or does nothing and throws. */
    synchronized void add(Chunk chunk, int sizeClass, long takenFor, Fit fit) {
        Extent extent = new Extent(chunk, takenFor, placement.poolFor(sizeClass, takenFor, fit));
        if (!extent.isReserve()) {
            eviction.took(takenFor);
        }
        extent.first.freedAt = clock.getAsLong();
        extent.index = extentCount;
        if (extent.index == extents.length) {
            extents = Arrays.copyOf(extents, 2 * extents.length);
        }
        spans.chunksChanged();
        placement.pool(extent.pool).add(extent.first);
        extents[extent.index] = extent;
        extentCount = extent.index + 1;
        long reserved = reservedPages + extent.pages;
        peakReservedPages = reserved > peakReservedPages ? reserved : peakReservedPages;
        reservedPages = reserved;
    }

    /** Forgets a chunk that the system has taken back. The last one takes its place in the list. */
    synchronized void remove(Extent extent) {
        assert closed || extent.leaving : "the chunk may still be in use";
        int end = extentCount - 1;
        Extent last = Objects.requireNonNull(extents[end]);
        last.index = extent.index;
        extents[extent.index] = last;
        extents[end] = null;
        extentCount = end;
        long reserved = reservedPages - extent.pages;
        reservedPages = reserved;
    }

    /** The chunk at a place in the list, if there still is one. A walk downwards may do without the lock between steps. */
    synchronized @Nullable Extent extentAt(int index) {
        return extents[index];
    }

    synchronized long freePages(int pool) {
        return placement.freePages(pool);
    }

    /** Whether a new chunk, for a request of so many pages, calls for evicting idle ones. */
    synchronized boolean isEvictionDue(long chunkPages, long pages) {
        return eviction.isDue(reservedPages + chunkPages, usedPages + pages);
    }

    /** The chunk at a place in the list, if it is idle and should go for the sake of a request, or has to. */
    synchronized @Nullable Extent toEvict(int index, long pages, boolean needed) {
        Extent extent = extents[index];
        return extent != null && extent.isIdle() && eviction.evicts(extent, pages, needed) ? extent : null;
    }

    /** The chunk that a block has left for one of so many pages, if it is idle and should go. */
    synchronized @Nullable Extent toEvict(Chunk outgrown, long pages) {
        for (int i = extentCount - 1; i >= 0; i--) {
            Extent extent = extents[i];
            if (extent != null && extent.chunk.equals(outgrown)) {
                return extent.isIdle() && eviction.evictsOutgrown(extent, pages) ? extent : null;
            }
        }
        return null;
    }

    /**
     * Takes out of use a run that has been free since a time, if the chunk has one. That is all of an idle chunk, which
     * is then leaving, or else, if parts will do, the first with resident pages. {@link #remove} or {@link #free} follows.
     */
    synchronized @Nullable Run withdraw(Extent extent, long time, boolean parts) {
        boolean whole = extent.isIdle();
        Run run = closed || extent.isReserve() || !(whole || parts) ? null : extent.first;
        while (run != null && !(run.free && run.freedAt - time <= 0 && (whole || run.dirtyPages > 0))) {
            run = run.above;
        }
        if (run != null) {
            placement.unlist(run);
            if (whole) {
                spans.chunksChanged();
                extent.leaving = true;
            }
        }
        return run;
    }

    /** Merges a run that is on no list with its free neighbours, and lists it. */
    synchronized void free(Run run) {
        assert !run.free && run.spanId == 0 : "the run is listed or in use";
        Extent extent = run.extent();
        if (extent.leaving) {
            spans.chunksChanged();
            extent.leaving = false;
        }
        Run above = run.above;
        if (above != null && above.free) {
            placement.unlist(above);
            absorb(run, above);
        }
        Run merged = run;
        Run below = run.below;
        if (below != null && below.free) {
            placement.unlist(below);
            absorb(below, run);
            merged = below;
        }
        boolean idle = merged.pages == extent.pages && !extent.isReserve();
        placement.pool(idle ? Placement.IDLE : extent.pool).add(merged);
    }

    /** Starts the peak of use afresh, and leaves the spare span and run objects to the collector. */
    synchronized void trimmed(boolean fully) {
        eviction.trimmed(usedPages, fully);
        spans.trim();
        spareRuns = null;
    }

    /** From now on it hands out nothing, and ignores the spans that come back. */
    synchronized void close() {
        closed = true;
    }

    synchronized void checkOpen() {
        if (closed) {
            throw Gate.closed();
        }
    }

    /** Takes the first pages of a free run into use. What is over becomes a free run of its own. */
    private void cut(Run run, long pages) {
        assert run.free && pages > 0 && pages <= run.pages : "the run cannot supply the pages";
        Extent extent = run.extent();
        FreeRuns pool = placement.pool(extent.pool);
        Run rest = run.pages == pages ? null : spareRuns != null ? spareRuns : new Run();
        placement.unlist(run);
        long end = run.offset + (pages << PAGE_SHIFT);
        usedPages += pages;
        pool.usedPages += pages;
        if (usedPages > eviction.peakUsedPages) {
            eviction.peakUsedPages = usedPages;
        }
        if (end > extent.untouched) {
            extent.untouched = end;
        }
        if (rest != null) {
            spareRuns = rest.next;
            rest.next = null;
            rest.extent = extent;
            rest.offset = end;
            rest.pages = run.pages - pages;
            rest.freedAt = run.freedAt;
            rest.dirtyPages = run.dirtyPages < rest.pages ? run.dirtyPages : rest.pages;
            rest.below = run;
            rest.above = run.above;
            if (run.above != null) {
                run.above.below = rest;
            }
            run.above = rest;
            run.pages = pages;
            pool.add(rest);
        }
    }

    private void absorb(Run lower, Run upper) {
        assert lower.end() == upper.offset : "the runs are not neighbours";
        lower.pages += upper.pages;
        lower.dirtyPages += upper.dirtyPages;
        if (upper.freedAt - lower.freedAt > 0) {
            lower.freedAt = upper.freedAt;
        }
        lower.above = upper.above;
        if (upper.above != null) {
            upper.above.below = lower;
        }
        upper.extent = null;
        upper.below = null;
        upper.above = null;
        upper.next = spareRuns;
        spareRuns = upper;
    }
}
