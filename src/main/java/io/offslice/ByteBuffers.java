package io.offslice;

import io.offslice.internal.io.Checksums;
import io.offslice.internal.memory.ChunkBuffers;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.Checksum;

/** A slice of bytes as a {@link ByteBuffer}, and as the source or target of one. */
final class ByteBuffers {
    private ByteBuffers() {}

    static ByteBuffer view(Slice slice) {
        if (slice.len() > Transfer.LONGEST_ARRAY) {
            throw new IllegalStateException(
                    slice.length() + " bytes do not fit a ByteBuffer; take one of a shorter view");
        }
        return slice.asSegment().asByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
    }

    static <S extends Slice> S append(S slice, ByteBuffer source) {
        slice.checkAccess();
        int position = source.position();
        int n = source.remaining();
        ChunkBuffers.checkReadable(source);
        // A direct buffer may be borrowed from this very block, and only garbage could tell.
        long retained = Builtins.mayMove(slice, n) && source.isDirect() ? Headers.retain(slice) : Header.NIL;
        try {
            long newLen = Builtins.makeRoom(slice, n);
            ChunkBuffers.copy(source, position, slice.chunk, slice.start + slice.length(), n);
            slice.setLength(newLen);
        } finally {
            Headers.release(slice, retained);
        }
        source.position(position + n);
        return slice;
    }

    static void copyTo(Slice slice, ByteBuffer target, long from, long to) {
        long offset = slice.checkRange(from, to);
        if (target.isReadOnly()) {
            throw new IllegalArgumentException("cannot copy to a read-only buffer");
        }
        int position = target.position();
        if (to - from > target.remaining()) {
            throw new IndexOutOfBoundsException(
                    (to - from) + " bytes do not fit the " + target.remaining() + " that remain in the buffer");
        }
        int n = (int) (to - from);
        ChunkBuffers.copy(slice.chunk, offset, target, position, n);
        target.position(position + n);
    }

    static long checksum(Slice slice, Checksum checksum, long from, long to) {
        checkReadable(slice, from, to);
        boolean shared = slice.arena().isShared();
        for (long at = from; at < to; ) {
            at += Checksums.step(checksum, slice.chunk, checkReadable(slice, at, to), to - at, shared);
        }
        return checksum.getValue();
    }

    /**
     * Checks that this thread can read a range, and returns where it starts in the chunk. A loop over a channel or a
     * checksum calls this at each step, since those may run code that changes the slice.
     */
    static long checkReadable(Slice slice, long from, long to) {
        Builtins.checkSource(slice, slice);
        return slice.checkRange(from, to);
    }
}
