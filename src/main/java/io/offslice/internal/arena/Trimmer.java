package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.PAGE_SHIFT;

/** Gives memory back when the user asks: idle chunks and, where the source can take them, free pages inside the rest. */
final class Trimmer {
    /** Pages (16 MiB) after which {@link #trimIdle} stops. The system frees that much in a millisecond or two. */
    private static final long STEP = 2048;

    private final PageHeap heap;
    private final Extents extents;
    private final Caches caches;

    /** When {@link #trimIdle} last found nothing, if it did. Threads that race on these cost only a look. */
    private volatile long lookedAt;

    private volatile boolean foundNothing;

    Trimmer(PageHeap heap, Extents extents, Caches caches) {
        this.heap = heap;
        this.extents = extents;
        this.caches = caches;
    }

    void trim() {
        caches.drain();
        sweep(System.nanoTime(), Long.MAX_VALUE);
        synchronized (heap) {
            heap.placement.trades.forget(heap.usedPages);
        }
        heap.dropSpares();
    }

    /** Gives back one step of what has been free for so many nanoseconds, and returns the bytes. */
    long trimIdle(long nanos) {
        // A look empties the caches and walks the chunks, so a busy duty cycle gets only a few in each period.
        if (foundNothing && System.nanoTime() - lookedAt < nanos / 4) {
            return 0;
        }
        caches.drain();
        long now = System.nanoTime();
        long pages = sweep(now - nanos, STEP);
        lookedAt = now;
        foundNothing = pages == 0;
        if (pages > 0) {
            synchronized (heap) {
                heap.placement.trades.peakUsedPages = heap.usedPages;
            }
            heap.dropSpares();
        }
        return pages << PAGE_SHIFT;
    }

    private long sweep(long freeSince, long enoughPages) {
        long pages = 0;
        for (int i = extents.count() - 1; i >= 0 && pages < enoughPages; i--) {
            Extent extent;
            boolean whole;
            synchronized (heap) {
                heap.checkOpen();
                extent = extents.at(i);
                if (extent == null || extent.isReserve()) {
                    continue;
                }
                whole = extent.isIdle() && extent.first.freedAt - freeSince <= 0;
            }
            if (whole) {
                pages += extents.giveBack(extent) ? extent.pages : 0;
                continue;
            }
            for (long more = 1; extents.canDiscard() && more > 0 && pages < enoughPages; pages += more) {
                more = extents.discard(extent, freeSince);
            }
        }
        return pages;
    }
}
