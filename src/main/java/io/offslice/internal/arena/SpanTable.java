package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.PAGE_SHIFT;

import io.offslice.internal.arena.Run.Extent;
import io.offslice.internal.size.SizeClasses;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds spans, by a block's number or by an address, and recycles their objects. {@link #of} and {@link #all} need no
 * lock. The page heap calls the rest under its own.
 */
final class SpanTable {
    /** Stands at every unused id. It has no live slot, so a stale block number can release nothing. */
    private static final Span VACANT = new Span(0, Span.WRAPPED, 0);

    /** A longer copy is published behind a fence. Were this volatile, the JIT would reload all else after each look-up. */
    private Span[] byId = {VACANT};

    private final BitSet idsInUse = new BitSet();
    private int lowestFreeId = 1;

    /** Spans without pages, by class; wrapped ones come first. */
    private final @Nullable Span[] spare = new Span[SizeClasses.COUNT + 1];

    /** The chunks by address. It is made when memory is wrapped, and dropped when a chunk comes or goes. */
    private @Nullable TreeMap<Long, Extent> byAddress;

    Span of(long block) {
        return byId[Span.idOf(block)];
    }

    Span[] all() {
        return byId;
    }

    Span obtain(int sizeClass, int slots) {
        Span span = spare[sizeClass + 1];
        if (span != null) {
            spare[sizeClass + 1] = span.next;
            span.next = null;
            return span;
        }
        int id = idsInUse.nextClearBit(lowestFreeId);
        span = new Span(id, sizeClass, slots);
        if (id == byId.length) {
            Span[] longer = Arrays.copyOf(byId, 2 * id);
            Arrays.fill(longer, id, longer.length, VACANT);
            VarHandle.storeStoreFence();
            byId = longer;
        }
        idsInUse.set(id);
        byId[id] = span;
        lowestFreeId = id;
        return span;
    }

    void recycle(Span span) {
        span.next = spare[span.sizeClass + 1];
        spare[span.sizeClass + 1] = span;
    }

    /** Leaves the spare spans to the collector. */
    void trim() {
        for (int i = 0; i < spare.length; i++) {
            for (Span span = spare[i]; span != null; span = spare[i]) {
                spare[i] = span.next;
                byId[span.id] = VACANT;
                idsInUse.clear(span.id);
            }
        }
        lowestFreeId = 1;
    }

    void chunksChanged() {
        byAddress = null;
    }

    /** Takes a share of the block that a range lies in, and returns that block, or 0 if the range is in no chunk. */
    long shareBlockAt(@Nullable Extent[] extents, long address, long bytes, boolean shared) {
        TreeMap<Long, Extent> sorted = byAddress;
        if (sorted == null) {
            sorted = new TreeMap<>();
            for (Extent extent : extents) {
                if (extent != null && !extent.leaving) {
                    sorted.put(extent.chunk.address(extent.chunk.base), extent);
                }
            }
            byAddress = sorted;
        }
        Map.Entry<Long, Extent> below = sorted.floorEntry(address);
        if (below == null || address - below.getKey() >= below.getValue().chunk.size) {
            return 0;
        }
        long offset = below.getValue().chunk.base + address - below.getKey();
        Span span = at(below.getValue(), offset);
        long slot = span == null ? 0 : (offset - span.offset) / span.blockSize;
        if (span != null && slot < span.slots) {
            long block = span.block((int) slot);
            if (offset + bytes <= span.offsetOf(block) + span.blockSize && span.addShare(block, 1, shared) > 0) {
                return block;
            }
        }
        throw new IllegalArgumentException(
                "cannot wrap this arena's own memory outside a live block: the slice that lent it has moved or been released");
    }

    /**
     * The span that has an offset, if any does. As in a Fenwick tree, a span is noted at its first page and at each
     * rounder page number within it, and a search rounds down. The two meet, and each takes a step for a bit at most.
     * Notes are never erased, so each is checked against the span that has its id now.
     */
    private @Nullable Span at(Extent extent, long offset) {
        // A chunk that was taken for one huge block needs no notes.
        if (offset < extent.first.end()) {
            return extent.first.spanId == 0 ? null : byId[extent.first.spanId];
        }
        int[] ids = extent.spanIds;
        if (ids == null) {
            ids = new int[Math.toIntExact(extent.pages)];
            for (Run run = extent.first; run != null; run = run.above) {
                index(run, ids);
            }
            extent.spanIds = ids;
        }
        for (int page = (int) ((offset - extent.chunk.base) >> PAGE_SHIFT); page > 0; page &= page - 1) {
            Span span = byId[ids[page]];
            Run run = span.run;
            if (run != null && extent.equals(run.extent) && run.offset <= offset && offset < run.end()) {
                return span;
            }
        }
        return null;
    }

    /** Notes the span that a run has just been given or extended for, if its chunk has ever been searched. */
    static void index(Run run) {
        int[] ids = run.extent().spanIds;
        if (ids != null) {
            index(run, ids);
        }
    }

    private static void index(Run run, int[] ids) {
        long first = (run.offset - run.extent().chunk.base) >> PAGE_SHIFT;
        for (long page = first; page > 0 && page < first + run.pages; page += Long.lowestOneBit(page)) {
            ids[(int) page] = run.spanId;
        }
    }
}
