package io.offslice.internal.arena;

import io.offslice.internal.size.SizeClasses;
import org.jspecify.annotations.Nullable;

/** The spans of one size class. Caches take and return blocks here in batches, under the class's own lock. */
final class Central {
    private final int sizeClass;
    private final int spanPages;
    private final PageHeap heap;

    /** The spans with some blocks out and some not. A full span is on no list, and an empty one goes to the heap. */
    @Nullable
    Span partial;

    /** Read without the lock for statistics. */
    private int spanCount;

    Central(int sizeClass, PageHeap heap) {
        this.sizeClass = sizeClass;
        this.spanPages = SizeClasses.spanPages(sizeClass);
        this.heap = heap;
    }

    long spanBytes() {
        return (long) spanCount * spanPages * SizeClasses.PAGE;
    }

    /**
     * Puts up to {@code most} blocks into an array and returns how many: 0 if the heap needs a chunk. It opens a new
     * span only for the first block, so a cache never makes the arena grow.
     */
    synchronized int take(long[] blocks, int most, Fit fit) {
        if (partial == null) {
            Span span = heap.take(sizeClass, spanPages, fit);
            if (span == null) {
                return 0;
            }
            span.unused = 0;
            span.freeList = span.slots;
            spanCount++;
            link(span);
        }
        int count = 0;
        for (Span span = partial; span != null && count < most; span = partial) {
            if (span.out + 1 == span.slots) {
                unlink(span);
            }
            blocks[count++] = span.block(pop(span));
        }
        return count;
    }

    /** Takes back blocks that the caller has already forgotten. */
    synchronized void giveBack(long[] blocks, int count) {
        for (int i = 0; i < count; i++) {
            Span span = heap.spans.of(blocks[i]);
            int slot = Span.slotOf(blocks[i]);
            span.shares[slot] = ~span.freeList;
            span.freeList = slot;
            if (--span.out > 0) {
                link(span);
            } else {
                unlink(span);
                spanCount--;
                heap.giveBack(span);
            }
        }
    }

    private static int pop(Span span) {
        int slot = span.freeList;
        if (slot == span.slots) {
            slot = span.unused++;
        } else {
            span.freeList = ~span.shares[slot];
        }
        span.shares[slot] = 0;
        span.out++;
        return slot;
    }

    private void link(Span span) {
        if (!span.listed) {
            span.listed = true;
            span.next = partial;
            if (partial != null) {
                partial.previous = span;
            }
            partial = span;
        }
    }

    private void unlink(Span span) {
        if (span.listed) {
            span.listed = false;
            if (span.next != null) {
                span.next.previous = span.previous;
            }
            if (span.previous != null) {
                span.previous.next = span.next;
            } else {
                partial = span.next;
            }
            span.previous = null;
            span.next = null;
        }
    }
}
