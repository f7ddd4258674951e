package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.LARGE;
import static io.offslice.internal.size.SizeClasses.PAGE_SHIFT;

import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.MemorySource;
import io.offslice.internal.size.SizeClasses;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Cuts chunks into spans, and merges what comes back. Giving back allocates nothing and never calls the system. */
final class PageHeap {
    /** Pages (8 MiB) of emptied spans. Freeing that many took far longer than draining the caches will. */
    private static final long DRAIN_AFTER = 1024;

    /** Bytes. The smallest page of any system; touching one byte in each faults them all in. */
    private static final int SYSTEM_PAGE = 4096;

    final FreeRuns freeRuns = new FreeRuns();
    final Extents extents;
    private final Placement placement;
    private final SpanTable spans;

    @Nullable
    Run spareRuns;

    private long usedPages;
    private long emptiedPages;
    private boolean closed;

    PageHeap(String name, MemorySource source, SpanTable spans, long limit) {
        this.extents = new Extents(name, source, freeRuns, limit);
        this.placement = new Placement(freeRuns, extents);
        this.spans = spans;
    }

    /** Takes and touches the chunk that stays until the arena closes. Returns false if the system refuses. */
    synchronized boolean reserve(long bytes) {
        long pages = Math.min(Math.ceilDiv(bytes, SizeClasses.PAGE), extents.limitPages());
        if (pages == 0) {
            return true;
        }
        Run run = extents.take(pages, true);
        if (run == null) {
            return false;
        }
        for (long offset = run.offset; offset < run.end(); offset += SYSTEM_PAGE) {
            run.extent().chunk.setByte(offset, (byte) 0);
        }
        return true;
    }

    /** A span for a size class, or null if memory is refused. */
    synchronized @Nullable Span takeSmall(int sizeClass, int pages) {
        checkOpen();
        Run run = freeRuns.bestFit(pages);
        if (run == null && (run = extents.grow(pages, false)) == null) {
            return null;
        }
        int blockSize = SizeClasses.sizeOf(sizeClass);
        Span span = carve(run, pages, sizeClass, (pages << PAGE_SHIFT) / blockSize);
        span.blockSize = blockSize;
        return span;
    }

    /**
     * A span of one block, or null if the caller should drain the caches first. A few cached blocks, one to a span, can
     * be all that keeps whole chunks from merging, so that is due before taking a chunk, and after many spans emptied.
     */
    synchronized @Nullable Span takeLargeIfEasy(long pages, boolean growing) {
        checkOpen();
        Run run = emptiedPages < DRAIN_AFTER ? placement.find(pages, growing) : null;
        return run == null ? null : carveLarge(run, pages);
    }

    /** A span of one block, or null if memory is refused. The caller has drained the caches. */
    synchronized @Nullable Span takeLarge(long pages, boolean growing) {
        checkOpen();
        emptiedPages = 0;
        Run run = placement.find(pages, growing);
        if (run == null && (run = extents.grow(pages, growing)) == null) {
            return null;
        }
        return carveLarge(run, pages);
    }

    private Span carveLarge(Run run, long pages) {
        long untouched = run.extent().untouched;
        Span span = carve(run, pages, LARGE, 1);
        span.blockSize = pages << PAGE_SHIFT;
        span.zeroFrom = untouched;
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
        if (more <= 0 || more > behind.pages || usedPages + pages > extents.limitPages()) {
            return 0;
        }
        span.zeroFrom = run.extent().untouched;
        freeRuns.remove(behind);
        if (more == behind.pages) {
            absorb(run, behind);
        } else {
            run.pages = pages;
            behind.offset = run.end();
            behind.pages -= more;
            freeRuns.add(behind);
        }
        markUsed(run, more);
        span.blockSize = pages << PAGE_SHIFT;
        return more << PAGE_SHIFT;
    }

    /** Takes back a span that has no live block, and returns its length in bytes. */
    synchronized long giveBack(Span span) {
        Run run = Objects.requireNonNull(span.run);
        long pages = run.pages;
        if (closed) {
            return pages << PAGE_SHIFT;
        }
        emptiedPages += span.sizeClass == LARGE ? 0 : pages;
        usedPages -= pages;
        span.run = null;
        spans.recycle(span);
        Run above = run.above;
        if (above != null && above.free) {
            freeRuns.remove(above);
            absorb(run, above);
        }
        Run below = run.below;
        if (below != null && below.free) {
            freeRuns.remove(below);
            absorb(below, run);
            run = below;
        }
        freeRuns.add(run);
        placement.released(pages);
        return pages << PAGE_SHIFT;
    }

    synchronized Span wrap(Chunk chunk) {
        checkOpen();
        Span span = spans.obtain(Span.WRAPPED, 1);
        span.chunk = chunk;
        return span;
    }

    synchronized void unwrap(Span span) {
        span.chunk.close();
        spans.recycle(span);
    }

    synchronized void trim() {
        checkOpen();
        extents.giveBackIdle(Long.MAX_VALUE);
        spans.trim();
        spareRuns = null;
    }

    /** Returns false if a channel is still using a chunk, which a later call will then give back. */
    synchronized boolean close() {
        closed = true;
        spans.closeWrapped();
        return extents.giveBackAll();
    }

    private Span carve(Run run, long pages, int sizeClass, int slots) {
        // Both objects come first, so that a full Java heap leaves the lists whole.
        Run rest = run.pages == pages ? null : spareRuns != null ? spareRuns : new Run();
        Span span = spans.obtain(sizeClass, slots);
        freeRuns.remove(run);
        if (rest != null) {
            spareRuns = rest.next;
            rest.extent = run.extent;
            rest.pages = run.pages - pages;
            run.pages = pages;
            rest.offset = run.end();
            link(rest, run.above);
            link(run, rest);
            freeRuns.add(rest);
        }
        markUsed(run, pages);
        span.run = run;
        span.chunk = run.extent().chunk;
        span.offset = run.offset;
        return span;
    }

    private void markUsed(Run run, long pages) {
        usedPages += pages;
        Extent extent = run.extent();
        extent.untouched = Math.max(extent.untouched, run.end());
    }

    private void absorb(Run lower, Run upper) {
        lower.pages += upper.pages;
        link(lower, upper.above);
        upper.extent = null;
        upper.below = null;
        upper.above = null;
        upper.next = spareRuns;
        spareRuns = upper;
    }

    private static void link(Run lower, @Nullable Run upper) {
        lower.above = upper;
        if (upper != null) {
            upper.below = lower;
        }
    }

    private void checkOpen() {
        if (closed) {
            throw Allocator.closed();
        }
    }
}
