package io.offslice.internal.arena;

import io.offslice.internal.size.SizeClasses;
import org.jspecify.annotations.Nullable;

/** The spans of one size class. Caches take and return blocks here in batches, under the class's own lock. */
final class Central {
    private final int sizeClass;
    private final int spanPages;
    private final PageHeap heap;
    private final SpanTable spans;

    /** The spans with some blocks out and some not. A full span is on no list, and an empty one goes to the heap. */
    @Nullable
    Span partial;

    /** Read without the lock for statistics. */
    private int spanCount;

    Central(int sizeClass, PageHeap heap, SpanTable spans) {
        this.sizeClass = sizeClass;
        this.spanPages = SizeClasses.spanPages(sizeClass);
        this.heap = heap;
        this.spans = spans;
    }

    long spanBytes() {
        return (long) spanCount * spanPages * SizeClasses.PAGE;
    }

    /**
     * Puts up to {@code most} blocks into an array and returns how many: 0 if memory is refused. It opens a new span
     * only for the first block, so a cache never makes the arena grow.
     */
    synchronized int take(long[] blocks, int most) {
        if (partial == null) {
            Span span = heap.takeSmall(sizeClass, spanPages);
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
            blocks[count++] = span.block(pop(span));
            if (++span.out == span.slots) {
                unlink(span);
            }
        }
        return count;
    }

    synchronized void giveBack(long[] blocks, int count) {
        for (int i = 0; i < count; i++) {
            Span span = spans.of(blocks[i]);
            int slot = Span.slotOf(blocks[i]);
            span.shares[slot] = ~span.freeList;
            span.freeList = slot;
            if (span.out-- == span.slots) {
                link(span);
            }
            if (span.out == 0) {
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
        return slot;
    }

    private void link(Span span) {
        span.previous = null;
        span.next = partial;
        if (partial != null) {
            partial.previous = span;
        }
        partial = span;
    }

    private void unlink(Span span) {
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
