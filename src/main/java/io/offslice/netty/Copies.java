package io.offslice.netty;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.offslice.ByteSlice;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.SliceAccess;

/**
 * Copies from any of Netty's buffers. Its bulk methods make a {@code ByteBuffer} for most kinds of direct buffer, and
 * would be handed memory that other slices use. Its getters do neither.
 */
final class Copies {
    private Copies() {}

    static void append(ByteSlice slice, ByteBuf source) {
        int index = ByteBufUtil.ensureAccessible(source).readerIndex();
        int n = source.readableBytes();
        if (source.hasArray()) {
            slice.appendAll(source.array(), source.arrayOffset() + index, n);
        } else {
            appendWords(slice, source, index, n);
        }
        source.skipBytes(n);
    }

    private static void appendWords(ByteSlice slice, ByteBuf source, int index, int n) {
        long len = slice.len();
        SliceAccess access = SliceAccess.get();
        if (n > 0) {
            // Memory that is closed, or confined to another thread, fails here, before the slice has grown.
            source.getByte(index);
        }
        // The source may be borrowed from this very block, which growth would free.
        long pin = n > slice.cap() - len ? access.pin(slice) : 0;
        try {
            slice.grow(n);
            copy(source, index, access.chunk(slice), access.offset(slice) + len, n);
            slice.reslice(0, len + n);
        } finally {
            access.unpin(slice, pin);
        }
    }

    private static void copy(ByteBuf source, int index, Chunk chunk, long offset, int n) {
        int i = 0;
        for (; i <= n - Long.BYTES; i += Long.BYTES) {
            chunk.setLong(offset + i, source.getLongLE(index + i));
        }
        for (; i < n; i++) {
            chunk.setByte(offset + i, source.getByte(index + i));
        }
    }
}
