package io.offslice.netty;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufUtil;
import io.offslice.ByteSlice;
import io.offslice.internal.io.Staging;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.SliceAccess;
import java.nio.ByteOrder;

/**
 * Copies to and from any of Netty's buffers. Its bulk methods make a {@code ByteBuffer} for most kinds of direct buffer,
 * and would be handed memory that other slices use. Its getters and setters do neither.
 */
final class Copies {
    /** Bytes. The most that the JDK puts in a {@code ByteBuffer}. */
    private static final int LONGEST = Integer.MAX_VALUE - 8;

    private Copies() {}

    /** Returns a count of bytes that one buffer can hold. */
    static int checkFits(long bytes) {
        if (bytes > LONGEST) {
            throw new IllegalStateException(bytes + " bytes do not fit a ByteBuf; send shorter ranges");
        }
        return (int) bytes;
    }

    /** One bulk copy: a new buffer of the default allocator shows its memory as a single {@code ByteBuffer}. */
    static ByteBuf readOnlyCopy(ByteSlice slice, long from, long to) {
        SliceAccess access = SliceAccess.get();
        access.checkRange(slice, from, to);
        int n = checkFits(to - from);
        ByteBuf copy = ByteBufAllocator.DEFAULT.directBuffer(n);
        try {
            slice.copyTo(copy.internalNioBuffer(0, n), from, to);
            Staging.raiseFault(access.chunk(slice));
            return copy.writerIndex(n).asReadOnly();
        } catch (RuntimeException | Error e) {
            copy.release();
            throw e;
        }
    }

    static void append(ByteSlice slice, ByteBuf source) {
        int index = ByteBufUtil.ensureAccessible(source).readerIndex();
        int n = source.readableBytes();
        if (source.hasArray()) {
            slice.appendAll(source.array(), source.arrayOffset() + index, n);
        } else {
            appendByGetters(slice, source, index, n);
        }
        source.skipBytes(n);
    }

    private static void appendByGetters(ByteSlice slice, ByteBuf source, int index, int n) {
        long len = slice.len();
        SliceAccess access = SliceAccess.get();
        if (n > 0) {
            // Memory that is closed, or confined to another thread, fails here, before the slice has grown.
            source.getByte(index);
        }
        long retained = access.retain(slice, n);
        try {
            slice.grow(n);
            copy(source, index, access.chunk(slice), access.offset(slice) + len, n);
            slice.reslice(0, len + n);
        } finally {
            access.release(slice, retained);
        }
    }

    private static void copy(ByteBuf source, int index, Chunk chunk, long offset, int n) {
        int words = bytesInWords(source, n);
        for (int i = 0; i < words; i += Long.BYTES) {
            chunk.setLong(offset + i, source.getLongLE(index + i));
        }
        for (int i = words; i < n; i++) {
            chunk.setByte(offset + i, source.getByte(index + i));
        }
    }

    static void copyTo(ByteSlice slice, long from, long to, ByteBuf target) {
        SliceAccess access = SliceAccess.get();
        long offset = access.checkRange(slice, from, to);
        int index = ByteBufUtil.ensureAccessible(target).writerIndex();
        if (to - from > target.maxWritableBytes() && !target.isReadOnly()) {
            throw new IndexOutOfBoundsException(
                    (to - from) + " bytes do not fit the " + target.maxWritableBytes() + " that the buffer can take");
        }
        int n = (int) (to - from);
        Chunk chunk = access.chunk(slice);
        if (target.ensureWritable(n).hasArray()) {
            slice.copyTo(from, target.array(), target.arrayOffset() + index, n);
        } else {
            copy(chunk, offset, target, index, n);
        }
        Staging.raiseFault(chunk);
        target.writerIndex(index + n);
    }

    private static void copy(Chunk chunk, long offset, ByteBuf target, int index, int n) {
        int words = bytesInWords(target, n);
        for (int i = 0; i < words; i += Long.BYTES) {
            target.setLongLE(index + i, chunk.getLong(offset + i));
        }
        for (int i = words; i < n; i++) {
            target.setByte(index + i, chunk.getByte(offset + i));
        }
    }

    /**
     * How many of {@code n} bytes may be copied eight at a time. A buffer that has been switched to little-endian
     * reverses some of its words, and a composite buffer may have such a part, so those are copied byte by byte.
     */
    @SuppressWarnings("deprecation") // Netty still has such buffers.
    private static int bytesInWords(ByteBuf buffer, int n) {
        return buffer.isContiguous() && buffer.order() == ByteOrder.BIG_ENDIAN ? n & -Long.BYTES : 0;
    }
}
