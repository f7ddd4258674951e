package io.offslice.internal.arena;

import io.offslice.internal.size.SizeClasses;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Finds a block's span, with no lock, and recycles span objects, under the heap's lock. */
final class SpanTable {
    /** Stands at every unused id. It has no live slot, so a stale block number can release nothing. */
    private static final Span VACANT = new Span(0, Span.WRAPPED, 0);

    /** A longer copy is published behind a fence. Were this volatile, the JIT would reload all else after each look-up. */
    private Span[] byId = {VACANT};

    private final BitSet idsInUse = new BitSet();
    private int lowestFreeId = 1;

    /** Spans without pages, by class; wrapped ones come first. */
    private final @Nullable Span[] spare = new Span[SizeClasses.COUNT + 1];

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

    /** Ends access to all wrapped memory. */
    void closeWrapped() {
        for (Span span : byId) {
            if (span.sizeClass == Span.WRAPPED && span != VACANT) {
                span.chunk.close();
            }
        }
    }
}
