package io.offslice;

import io.offslice.internal.memory.ChunkBuffers;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A slice of bytes and {@link ByteBuffer}. */
final class ByteBuffers {
    private ByteBuffers() {}

    static ByteBuffer view(Slice slice) {
        if (slice.len() > AbstractByteSlice.LONGEST_INT_RANGE) {
            throw new IllegalStateException(slice.len + " bytes do not fit a ByteBuffer; take one of a shorter view");
        }
        return slice.asSegment().asByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
    }

    static <S extends Slice> S append(S slice, ByteBuffer source) {
        slice.checkAccess();
        int position = source.position();
        int n = source.remaining();
        ChunkBuffers.checkReadable(source);
        // A direct buffer may be borrowed from this very block, and only garbage could tell.
        long pin = n > slice.cap - slice.len && source.isDirect() ? BridgeAccess.INSTANCE.pin(slice) : 0;
        try {
            long newLen = Builtins.makeRoom(slice, n);
            ChunkBuffers.copy(source, position, slice.chunk, slice.offset + slice.len, n);
            slice.len = newLen;
        } finally {
            BridgeAccess.INSTANCE.unpin(slice, pin);
        }
        source.position(position + n);
        return slice;
    }
}
