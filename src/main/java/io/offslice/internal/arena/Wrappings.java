package io.offslice.internal.arena;

import io.offslice.internal.memory.Chunk;

/** Spans over memory that the caller supplies. They appear in no statistic. */
final class Wrappings {
    private final PageHeap heap;
    private final Extents extents;
    private final boolean shared;

    Wrappings(PageHeap heap, Extents extents, boolean shared) {
        this.heap = heap;
        this.extents = extents;
        this.shared = shared;
    }

    /** A span of one block with one share. If the memory lies in a block of this arena, it takes a share of that. */
    Span wrap(Chunk chunk) {
        synchronized (heap) {
            heap.checkOpen();
            long lender = borrow(chunk.address(chunk.base), chunk.size);
            Span span = heap.spans.obtain(Span.WRAPPED, 1);
            span.chunk = chunk;
            span.lender = lender;
            span.shares[0] = 1;
            return span;
        }
    }

    /** Ends a span whose last share has gone. Returns the block whose share the caller must release, or 0. */
    long unwrap(Span span) {
        synchronized (heap) {
            long lender = span.lender;
            span.lender = 0;
            span.chunk.close();
            heap.spans.recycle(span);
            return lender;
        }
    }

    /** Ends access to all wrapped memory. */
    void close() {
        synchronized (heap) {
            heap.spans.closeWrapped();
        }
    }

    /** Takes a share of the block that a range lies in, and returns that block, or 0 if the range is not the arena's. */
    private long borrow(long address, long bytes) {
        for (int i = extents.count() - 1; i >= 0; i--) {
            Extent extent = extents.at(i);
            long distance = extent == null ? -1 : address - extent.chunk.address(extent.chunk.base);
            if (extent != null && distance >= 0 && distance < extent.chunk.size) {
                return borrow(extent, extent.chunk.base + distance, bytes);
            }
        }
        return 0;
    }

    private long borrow(Extent extent, long offset, long bytes) {
        Run run = extent.first;
        while (run.above != null && run.end() <= offset) {
            run = run.above;
        }
        Span span = run.span;
        if (span != null) {
            long slot = (offset - span.offset) / span.blockSize;
            long block = span.block((int) slot);
            if (slot < span.slots
                    && offset + bytes <= span.offsetOf(block) + span.blockSize
                    && span.addShare(block, 1, shared) > 0) {
                return block;
            }
        }
        throw new IllegalArgumentException(
                "cannot wrap this arena's own memory outside a live block: the slice that lent it has moved or been released");
    }
}
