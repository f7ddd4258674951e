package io.offslice;

import io.offslice.internal.arena.Span;
import io.offslice.internal.go.Panics;
import io.offslice.internal.memory.OutOfLine;

/** Drops elements from the front of a slice that is filled at the back, and wins their capacity back. */
final class Queues {
    /** Bytes, a power of two. A small part of a page, yet enough elements to make the slow path's share negligible. */
    private static final long FRONT_STEP = 512;

    /**
     * The most elements moved for each one discarded. Growth leaves at least a quarter spare, so a queue of steady
     * length reaches this ratio before it is full again, and stops growing.
     */
    private static final int MOST_MOVED = 8;

    /** Bytes. The largest size that is restored. Beside filling this much, taking a block costs next to nothing. */
    private static final int MOST_RESTORED = 1 << 20;

    private Queues() {}

    /**
     * Usually only the start moves. The slow path gets the first call, one in each {@link #FRONT_STEP}, and those after
     * which the slice is empty or about to be full. The caller may have the type's size and shift as constants.
     */
    static void discardFront(Header slice, long n, long size, int shift) {
        long cap = slice.cap;
        long first = slice.start;
        long end = slice.end;
        long next = first + n * size;
        long marks = n << shift;
        if (n <= 0
                || n >= cap
                || marks >= end - first
                || marks >= slice.stop - end
                || (first ^ next) >= FRONT_STEP
                || slice.wantedCap <= 1
                || slice.hasLoans()
                || !slice.allocator.isUsable()) {
            SlowPath.discardFront(slice, n);
            return;
        }
        // The marks of a primitive stay where they are.
        long drift = n * size - marks;
        slice.start = next;
        slice.end = end + drift;
        slice.stop += drift;
        slice.cap = cap - n;
    }

    //   | discarded | KEPT | spare |  ->  | KEPT | spare             |
    private static boolean tryMoveToBlockStart(Header slice, long len, long n) {
        long block = slice.block;
        if (block <= 0) {
            return false;
        }
        long size = slice.type.size;
        long cap = slice.cap;
        Span span = slice.allocator.spanOf(block);
        long frontBytes = span.bytesBefore(block, slice.start);
        long discardedBytes = frontBytes + n * size;
        long keptBytes = (len - n) * size;
        boolean worthMoving = discardedBytes >= keptBytes
                || (discardedBytes >= (cap - len) * size && discardedBytes >= keptBytes / MOST_MOVED);
        if (!worthMoving || slice.allocator.isShared(block)) {
            return false;
        }
        // A view of another type may start at any byte, so this may stop short of the block's start.
        long front = frontBytes / size;
        long start = slice.offsetOf(-front);
        Builtins.move(slice, n, -front, len - n);
        slice.room = 0;
        slice.setRange(start, len - n, cap + front, slice.type.shift);
        return true;
    }

    /** Keeps the moving of elements out of the code that is compiled for a queue's loop. */
    @SuppressWarnings("serial") // It has no instance.
    private abstract static class SlowPath extends OutOfLine {
        static void discardFront(Header slice, long n) {
            discardAndCompact(slice, n);
        }

        private static void discardAndCompact(Header slice, long n) {
            slice.checkAccess();
            long len = slice.length();
            Panics.checkSlice(n, len);
            // Growth goes by what is left of the capacity, so a queue whose front is held by views would dwindle.
            long wanted = Math.max(slice.wantedCap, Math.min(slice.cap, MOST_RESTORED / Math.max(slice.type.size, 1)));
            slice.endLoans(Header.NIL);
            if (!tryMoveToBlockStart(slice, len, n)) {
                Headers.assign(slice, slice, n);
            }
            slice.room = 0;
            slice.wantedCap = (int) wanted;
        }
    }
}
