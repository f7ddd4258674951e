package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.LARGE;
import static io.offslice.internal.size.SizeClasses.PAGE_SHIFT;

import io.offslice.internal.size.SizeClasses;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Cuts chunks into spans, and merges what comes back. It never calls the system, and giving back allocates nothing.
 *
 * <p>Its monitor is "the heap's lock". A run is taken off its list, then changed with no call among the writes, and
 * only then listed again, so an {@code Error} at any call loses the run and never lists it twice.
 */
final class PageHeap {
    final Placement placement = new Placement();
    final SpanTable spans;

    @Nullable
    Run spareRuns;

    /** The pages that are in spans. */
    long usedPages;

    boolean closed;

    private final long limitPages;

    PageHeap(SpanTable spans, long limitPages) {
        this.spans = spans;
        this.limitPages = limitPages;
    }

    /** A span for a size class or a large block, or null if a new chunk is needed. */
    synchronized @Nullable Span take(int sizeClass, long pages, Fit fit) {
        checkOpen();
        Run run = fit == Fit.ANY ? placement.findAnywhere(pages) : placement.find(pages, fit == Fit.ROOMY);
        if (run == null) {
            return null;
        }
        long blockSize = sizeClass == LARGE ? pages << PAGE_SHIFT : SizeClasses.sizeOf(sizeClass);
        Span span = spans.obtain(sizeClass, (int) ((pages << PAGE_SHIFT) / blockSize));
        Extent extent = run.extent();
        if (run.pool == placement.idle) {
            extent.pool = placement.poolFor(pages);
        }
        span.blockSize = blockSize;
        span.zeroFrom = sizeClass == LARGE ? extent.untouched : Long.MAX_VALUE;
        span.chunk = extent.chunk;
        span.offset = run.offset;
        cut(run, pages);
        span.run = run;
        run.span = span;
        return span;
    }

    /** Lengthens a large block into the free pages behind it. Returns the bytes gained, or 0 if it cannot. */
    synchronized long extend(Span span, long pages) {
        checkOpen();
        Run run = span.run;
        Run behind = run == null ? null : run.above;
        if (run == null || behind == null || behind.pool == null) {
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
        return more << PAGE_SHIFT;
    }

    /** Takes back a span that has no live block, and returns its length in bytes. */
    synchronized long giveBack(Span span) {
        Run run = Objects.requireNonNull(span.run);
        long pages = run.pages;
        if (!closed) {
            run.freedAt = System.nanoTime();
            run.dirtyPages = pages;
            run.span = null;
            span.run = null;
            usedPages -= pages;
            spans.recycle(span);
            free(run);
        }
        return pages << PAGE_SHIFT;
    }

    /** Merges a run that is on no list with its free neighbours, and lists it. The caller holds the lock. */
    void free(Run run) {
        Run above = run.above;
        if (above != null && above.pool != null) {
            above.unlist();
            absorb(run, above);
        }
        Run merged = run;
        Run below = run.below;
        if (below != null && below.pool != null) {
            below.unlist();
            absorb(below, run);
            merged = below;
        }
        Extent extent = merged.extent();
        (merged.pages == extent.pages && !extent.isReserve() ? placement.idle : extent.pool).add(merged);
    }

    /** Leaves the spare span and run objects to the collector. */
    synchronized void dropSpares() {
        spans.trim();
        spareRuns = null;
    }

    void checkOpen() {
        if (closed) {
            throw Gate.closed();
        }
    }

    /** Takes the first pages of a free run into use. What is over becomes a free run of its own. */
    private void cut(Run run, long pages) {
        Extent extent = run.extent();
        Run rest = run.pages == pages ? null : spareRuns != null ? spareRuns : new Run();
        run.unlist();
        long end = run.offset + (pages << PAGE_SHIFT);
        usedPages += pages;
        if (usedPages > placement.trades.peakUsedPages) {
            placement.trades.peakUsedPages = usedPages;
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
            extent.pool.add(rest);
        }
    }

    private void absorb(Run lower, Run upper) {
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
