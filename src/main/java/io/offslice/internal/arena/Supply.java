package io.offslice.internal.arena;

import io.offslice.internal.memory.Chunk;
import org.jspecify.annotations.Nullable;

/** Gets the heap a new chunk when no free run will do, and gives idle ones in exchange. The caller holds no lock. */
final class Supply {
    private final PageHeap heap;
    private final Extents extents;
    private final Ceilings ceilings;
    private final Trades trades;

    Supply(PageHeap heap, Extents extents) {
        this.heap = heap;
        this.extents = extents;
        this.ceilings = extents.ceilings;
        this.trades = heap.placement.trades;
    }

    /** Takes a chunk for a request. Returns what stood in the way, or null. */
    @Nullable
    Shortage grow(long pages, boolean growing) {
        synchronized (heap) {
            if (pages - heap.placement.idle.pages > ceilings.roomPages()) {
                return Shortage.CEILING;
            }
        }
        long wanted = Placement.chunkPages(pages, growing, extents.reservedPages(), ceilings.limitPages);
        trade(pages, wanted, false);
        Shortage shortage = extents.take(Math.max(pages, Math.min(wanted, ceilings.roomPages())), pages);
        if (shortage == null) {
            return null;
        }
        if (shortage == Shortage.SYSTEM) {
            trade(pages, wanted, true);
        }
        // Another arena may have taken some of the room, or the system may grant less.
        return extents.take(pages, pages);
    }

    /** Gives back idle chunks until there is room for the request, and up to the new chunk's length beyond that. */
    private void trade(long pages, long wanted, boolean all) {
        long traded = 0;
        for (int i = extents.count() - 1; i >= 0; i--) {
            Extent extent;
            synchronized (heap) {
                boolean needed = all || ceilings.roomPages() < pages;
                boolean due =
                        traded < wanted && trades.isTooMuch(extents.reservedPages() + wanted, heap.usedPages + pages);
                if (heap.placement.idle.pages == 0 || !(needed || due)) {
                    return;
                }
                extent = extents.at(i);
                if (extent == null || !extent.isIdle() || !(needed || trades.mayTrade(extent, pages))) {
                    continue;
                }
                trades.traded(extent, pages);
            }
            traded += extents.giveBack(extent) ? extent.pages : 0;
        }
    }

    /** Gives back the chunk that a block has just left for a new one, if it is idle and too long to be of general use. */
    void outgrown(Chunk chunk, long newPages) {
        Extent left = null;
        synchronized (heap) {
            for (int i = extents.count() - 1; i >= 0 && left == null; i--) {
                Extent extent = extents.at(i);
                left = extent != null && extent.chunk.equals(chunk) ? extent : null;
            }
            if (left == null
                    || !left.isIdle()
                    || left.pages <= Placement.STANDARD
                    || !trades.mayLeave(left, newPages)) {
                return;
            }
            trades.traded(left, newPages);
        }
        extents.giveBack(left);
    }
}
