package io.offslice;

import io.offslice.internal.arena.Span;
import io.offslice.internal.go.Panics;

/** A slice of bytes that is filled at the back and consumed at the front. */
final class ByteQueue {
    /**
     * The most bytes moved for each one discarded. Growth leaves at least a quarter spare, so a queue of steady length
     * reaches this ratio before it is full again, and stops growing.
     */
    private static final int MOST_MOVED = 8;

    /** Bytes. The largest size that is won back. Beside a read of this much, a system call costs next to nothing. */
    private static final int MOST_RENEWED = 1 << 20;

    private ByteQueue() {}

    //   | discarded | KEPT | spare |  ->  | KEPT | spare             |
    static <S extends AbstractByteSlice> S discardFront(S slice, long n) {
        slice.checkAccess();
        long len = slice.length();
        Panics.checkSlice(n, len);
        long block = slice.block;
        if (block > 0 && !slice.allocator().isShared(block)) {
            Span span = slice.allocator().spanOf(block);
            long start = span.offsetOf(block);
            long front = span.bytesBefore(block, slice.start);
            long discarded = front + n;
            long kept = len - n;
            if (discarded >= kept || (discarded >= slice.capacity() - len && discarded >= kept / MOST_MOVED)) {
                Builtins.move(slice, n, -front, kept);
                slice.cap += front;
                slice.setLength(kept);
                slice.start = start;
                return slice;
            }
        }
        if (n > 0 && slice.capacity() > slice.queueSize) {
            slice.queueSize = (int) Math.min(slice.capacity(), MOST_RENEWED);
        }
        return Headers.assign(slice, slice, n);
    }

    /**
     * Makes room in a full slice for at least so many bytes, and wins back the capacity that {@link #discardFront} gave
     * up. Growth alone goes by what is left of the capacity, so a buffer whose frames are held would dwindle.
     */
    static void renew(AbstractByteSlice slice, int least) {
        long wanted = slice.isNil() ? 0 : slice.queueSize - slice.length();
        try {
            Builtins.grow(slice, Math.max(least, wanted));
            slice.queueSize = 0;
        } catch (ArenaLimitException refused) {
            if (wanted <= least) {
                throw refused;
            }
            // Small reads are better than none, and the next renewal tries again.
            Builtins.grow(slice, least);
        }
    }
}
