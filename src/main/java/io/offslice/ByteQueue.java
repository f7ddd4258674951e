package io.offslice;

import io.offslice.internal.go.Panics;

/** A slice of bytes that is filled at the back and consumed at the front. */
final class ByteQueue {
    /**
     * The most bytes moved for each one discarded. Growth leaves at least a quarter spare, so a queue of steady length
     * reaches this ratio before it is full again, and stops growing.
     */
    private static final int MOST_MOVED = 8;

    private ByteQueue() {}

    //   | discarded | KEPT | spare |  ->  | KEPT | spare             |
    static <S extends Slice> S discardFront(S slice, long n) {
        slice.checkAccess();
        long len = slice.len;
        Panics.checkSlice(n, len);
        long block = slice.block;
        if (block > 0 && !slice.allocator().isShared(block)) {
            long start = slice.allocator().spanOf(block).offsetOf(block);
            // Only a race leaves the offset before the block.
            long front = Math.max(0, slice.offset - start);
            long discarded = front + n;
            long kept = len - n;
            if (discarded >= kept || (discarded >= slice.cap - len && discarded >= kept / MOST_MOVED)) {
                Builtins.move(slice, n, -front, kept);
                slice.cap += front;
                slice.len = kept;
                slice.offset = start;
                slice.room = 0;
                return slice;
            }
        }
        return Headers.assign(slice, slice, n);
    }
}
