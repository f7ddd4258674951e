package io.offslice.internal.arena;

import io.offslice.internal.arena.Placement.Fit;
import io.offslice.internal.size.SizeClasses;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The spans of one size class. Caches take and return blocks here in batches, under the class's own lock. */
final class Central {
    private static final int ORDINARY = 0;
    private static final int COMPACT = 1;

    private final int sizeClass;
    private final int spanPages;
    private final PageHeap heap;

    /**
     * Two lists of the spans with some blocks out and some not: ordinary ones, and those made for blocks that have
     * shrunk. A full span is on no list, and an empty one goes to the page heap.
     */
    final @Nullable Span[] partial = new Span[2];

    private final long[] one = new long[1];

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
        int list = fit == Fit.COMPACT || (fit == Fit.ANY && partial[COMPACT] != null) ? COMPACT : ORDINARY;
        if (partial[list] == null) {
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
        for (Span span = partial[list]; span != null && count < most; span = partial[list]) {
            if (span.out + 1 == span.slots) {
                unlink(span);
            }
            blocks[count++] = span.block(pop(span)) | Span.UNCOUNTED;
        }
        return count;
    }

    /** One block among others that have shrunk, or 0 if the heap needs a chunk. */
    synchronized long takeCompact() {
        return take(one, 1, Fit.COMPACT) == 0 ? 0 : one[0];
    }

    /** Takes back blocks that the caller has already forgotten. */
    synchronized void giveBack(long[] blocks, int count) {
        for (int i = 0; i < count; i++) {
            Span span = heap.spans.of(blocks[i]);
            int slot = Span.slotOf(blocks[i]);
            assert span.sizeClass == sizeClass && span.out > 0 : "the block is not out of this class";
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
            int list = listOf(span);
            Span head = partial[list];
            span.listed = true;
            span.next = head;
            if (head != null) {
                head.previous = span;
            }
            partial[list] = span;
        }
    }

    private static int listOf(Span span) {
        return Objects.requireNonNull(span.run).compact ? COMPACT : ORDINARY;
    }

    private void unlink(Span span) {
        if (span.listed) {
            int list = listOf(span);
            span.listed = false;
            if (span.next != null) {
                span.next.previous = span.previous;
            }
            if (span.previous != null) {
                span.previous.next = span.next;
            } else {
                partial[list] = span.next;
            }
            span.previous = null;
            span.next = null;
        }
    }
}
