package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.PAGE_SHIFT;

import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.MemorySource;
import io.offslice.internal.monitor.JfrEvents;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The chunks that an arena holds, and their passage from and to the system.
 *
 * <p>The system can take long, so it is called with no lock held. What it is working on is on no list meanwhile, and
 * closing waits for it.
 */
final class Extents {
    /** Bytes. The smallest page of any system; touching one byte in each faults them all in. */
    private static final int SYSTEM_PAGE = 4096;

    final Ceilings ceilings;

    private final String name;
    private final MemorySource source;
    private final PageHeap heap;

    // Written under the heap's lock. Volatile for those who take none.
    private volatile long reservedPages;
    private volatile long peakPages;
    private volatile int count;

    private @Nullable Extent[] all = new Extent[4];
    private int callsUnderWay;

    Extents(String name, MemorySource source, PageHeap heap, Ceilings ceilings) {
        this.name = name;
        this.source = source;
        this.heap = heap;
        this.ceilings = ceilings;
    }

    long reservedPages() {
        return reservedPages;
    }

    long peakPages() {
        return peakPages;
    }

    int count() {
        return count;
    }

    /**
     * The chunk at a place in the list, if there still is one. The last takes the place of one that goes, so a walk
     * downwards may let go of the lock between steps.
     */
    @Nullable
    Extent at(int index) {
        return all[index];
    }

    boolean canDiscard() {
        return source.canDiscard();
    }

    /** Whether another thread is in a call that may yet bring free pages or room. */
    boolean isBusy() {
        synchronized (heap) {
            return callsUnderWay > 0;
        }
    }

    /**
     * Takes a chunk, and lists it where its request will find it.
     *
     * @param takenFor the length of that request, or 0 for the reserve
     * @return what stood in the way, or null
     */
    @Nullable
    Shortage take(long pages, long takenFor) {
        synchronized (heap) {
            heap.checkOpen();
            if (!ceilings.charge(pages)) {
                return Shortage.CEILING;
            }
            callsUnderWay++;
        }
        Chunk chunk = null;
        boolean added = false;
        try {
            chunk = source.take(pages << PAGE_SHIFT);
            if (chunk == null) {
                return Shortage.SYSTEM;
            }
            for (long offset = 0; takenFor == 0 && offset < chunk.size; offset += SYSTEM_PAGE) {
                chunk.setByte(chunk.base + offset, (byte) 0);
            }
            Extent extent = enter(chunk, takenFor);
            added = true;
            synchronized (heap) {
                extent.pool.add(extent.first);
            }
        } finally {
            synchronized (heap) {
                callsUnderWay--;
                if (!added && (chunk == null || source.giveBack(chunk))) {
                    ceilings.refund(pages);
                }
            }
        }
        JfrEvents.chunkTaken(name, chunk.size, reservedPages << PAGE_SHIFT);
        return null;
    }

    private Extent enter(Chunk chunk, long takenFor) {
        synchronized (heap) {
            Placement placement = heap.placement;
            FreeRuns pool = takenFor == 0 ? new FreeRuns() : placement.poolFor(takenFor);
            Extent extent = new Extent(chunk, takenFor, pool);
            if (extent.isReserve()) {
                placement.reserve = pool;
            } else {
                placement.trades.took(takenFor);
            }
            extent.first.freedAt = System.nanoTime();
            add(extent);
            return extent;
        }
    }

    private void add(Extent extent) {
        extent.index = count;
        if (extent.index == all.length) {
            all = Arrays.copyOf(all, 2 * all.length);
        }
        all[extent.index] = extent;
        count = extent.index + 1;
        long reserved = reservedPages + extent.pages;
        peakPages = reserved > peakPages ? reserved : peakPages;
        reservedPages = reserved;
    }

    private void remove(Extent extent) {
        int end = count - 1;
        Extent last = all[end];
        if (last != null) {
            last.index = extent.index;
            all[extent.index] = last;
        }
        all[end] = null;
        count = end;
        long reserved = reservedPages - extent.pages;
        reservedPages = reserved;
    }

    /** Gives back a chunk if it is still idle and no channel is using it, and says whether it did. */
    boolean giveBack(Extent extent) {
        synchronized (heap) {
            if (heap.closed || !extent.isIdle()) {
                return false;
            }
            extent.first.unlist();
            callsUnderWay++;
        }
        try {
            if (release(extent)) {
                return true;
            }
            synchronized (heap) {
                heap.free(extent.first);
                return false;
            }
        } finally {
            synchronized (heap) {
                callsUnderWay--;
            }
        }
    }

    /** Lets the system have the pages of the first run of a chunk that has been free since a time. Returns how many. */
    long discard(Extent extent, long freeSince) {
        Run run;
        synchronized (heap) {
            run = heap.closed ? null : extent.first;
            while (run != null && (run.pool == null || run.dirtyPages == 0 || run.freedAt - freeSince > 0)) {
                run = run.above;
            }
            if (run == null) {
                return 0;
            }
            run.unlist();
            callsUnderWay++;
        }
        try {
            long pages = source.discard(extent.chunk, run.offset, run.pages << PAGE_SHIFT) ? run.dirtyPages : 0;
            synchronized (heap) {
                run.dirtyPages = 0;
                heap.free(run);
            }
            return pages;
        } finally {
            synchronized (heap) {
                callsUnderWay--;
            }
        }
    }

    /** Gives back every chunk that no channel is using, and returns whether that was all. One thread at a time. */
    boolean close() {
        synchronized (heap) {
            heap.closed = true;
        }
        for (int attempt = 0; isBusy(); attempt++) {
            BackOff.pause(attempt);
        }
        for (int i = count - 1; i >= 0; i--) {
            Extent extent = all[i];
            if (extent != null) {
                release(extent);
            }
        }
        synchronized (heap) {
            if (count == 0) {
                ceilings.refundAll();
            }
            return count == 0;
        }
    }

    /** The chunk leaves the list first, so that an Error may leak it but cannot free it twice. */
    private boolean release(Extent extent) {
        synchronized (heap) {
            remove(extent);
        }
        boolean released = source.giveBack(extent.chunk);
        synchronized (heap) {
            if (!released) {
                add(extent);
                return false;
            }
            ceilings.refund(extent.pages);
        }
        JfrEvents.chunkReturned(name, extent.chunk.size, reservedPages << PAGE_SHIFT);
        return true;
    }
}
