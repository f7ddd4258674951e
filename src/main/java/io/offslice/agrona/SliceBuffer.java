package io.offslice.agrona;

import static io.offslice.agrona.Copies.SLICE_ACCESS;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.agrona.ExpandableDirectByteBuffer.INITIAL_CAPACITY;
import static org.agrona.ExpandableDirectByteBuffer.MAX_BUFFER_LENGTH;

import io.offslice.ByteSlice;
import io.offslice.internal.memory.ByteArrays;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.ChunkBuffers;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.agrona.DirectBuffer;
import org.agrona.MutableDirectBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The buffer of {@link AgronaBridge#buffer}. It does not extend Agrona's abstract buffer, which keeps a raw address:
 * each access here asks the header where its block is, and goes through a checked segment.
 */
final class SliceBuffer extends TextBuffer {
    /** A {@link ByteBuffer}, and the place that it shows. */
    private record View(Chunk chunk, long offset, ByteBuffer buffer) {}

    final ByteSlice slice;

    /** Kept because Agrona asks for it on every wrap. Threads that race to replace it are each right. */
    private @Nullable View view;

    private SliceBuffer(ByteSlice slice) {
        this.slice = slice;
        boundsCheck(0, 0);
    }

    static MutableDirectBuffer over(ByteSlice slice) {
        return new SliceBuffer(slice);
    }

    @Override
    Chunk chunk() {
        return SLICE_ACCESS.chunk(slice);
    }

    @Override
    long offset() {
        return SLICE_ACCESS.offset(slice);
    }

    /** Where a range that may be read starts in the chunk. */
    private long readable(int index, int length) {
        boundsCheck(index, length);
        return offset() + index;
    }

    /** Where a range that may now be written starts in the chunk. The chunk may have changed, so ask for that after. */
    private long writable(int index, int length) {
        reserve(index, length);
        return offset() + index;
    }

    @Override
    void reserve(int index, int length) {
        long end = checkEnd(index, length);
        if (end > slice.len()) {
            expand(end);
            // This is an append. Even within the capacity, grow moves it clear of bytes that Netty has yet to send.
            slice.grow(end - slice.len()).reslice(0, end);
        }
    }

    private static long checkEnd(int index, int length) {
        long end = (long) index + length;
        if ((index | length) < 0 || end > MAX_BUFFER_LENGTH) {
            throw new IndexOutOfBoundsException(
                    "index=" + index + " length=" + length + " maxCapacity=" + MAX_BUFFER_LENGTH);
        }
        return end;
    }

    private void expand(long end) {
        if (end > slice.cap()) {
            slice.grow(Math.max(end, INITIAL_CAPACITY) - slice.len());
        }
    }

    @Override
    public int capacity() {
        return (int) Math.min(slice.cap(), MAX_BUFFER_LENGTH);
    }

    @Override
    public boolean isExpandable() {
        return true;
    }

    @Override
    public void checkLimit(int limit) {
        expand(checkEnd(limit, 0));
    }

    @Override
    public void boundsCheck(int index, int length) {
        Objects.checkFromIndexSize(index, length, capacity());
    }

    @Override
    public long addressOffset() {
        // The caller is about to use it with no check at all.
        SLICE_ACCESS.checkReadable(slice);
        SLICE_ACCESS.lend(slice);
        return capacity() == 0 ? 0 : chunk().address(offset());
    }

    @Override
    public byte @Nullable [] byteArray() {
        return null;
    }

    @Override
    public ByteBuffer byteBuffer() {
        SLICE_ACCESS.lend(slice);
        int capacity = capacity();
        Chunk chunk = capacity == 0 ? Chunk.NONE : chunk();
        long offset = capacity == 0 ? 0 : offset();
        View known = view;
        if (known == null
                || known.chunk() != chunk
                || known.offset() != offset
                || known.buffer().capacity() != capacity) {
            known = new View(
                    chunk, offset, chunk.segment().asSlice(offset, capacity).asByteBuffer());
            view = known;
        }
        return known.buffer();
    }

    @Override
    public int wrapAdjustment() {
        return 0;
    }

    @Override
    public byte getByte(int index) {
        return chunk().getByte(readable(index, Byte.BYTES));
    }

    @Override
    public void putByte(int index, byte value) {
        long at = writable(index, Byte.BYTES);
        chunk().setByte(at, value);
    }

    @Override
    public short getShort(int index) {
        return chunk().getShort(readable(index, Short.BYTES));
    }

    @Override
    public void putShort(int index, short value) {
        long at = writable(index, Short.BYTES);
        chunk().setShort(at, value);
    }

    @Override
    public short getShort(int index, ByteOrder order) {
        short value = getShort(index);
        return order == LITTLE_ENDIAN ? value : Short.reverseBytes(value);
    }

    @Override
    public void putShort(int index, short value, ByteOrder order) {
        putShort(index, order == LITTLE_ENDIAN ? value : Short.reverseBytes(value));
    }

    @Override
    public int getInt(int index) {
        return chunk().getInt(readable(index, Integer.BYTES));
    }

    @Override
    public void putInt(int index, int value) {
        long at = writable(index, Integer.BYTES);
        chunk().setInt(at, value);
    }

    @Override
    public int getInt(int index, ByteOrder order) {
        int value = getInt(index);
        return order == LITTLE_ENDIAN ? value : Integer.reverseBytes(value);
    }

    @Override
    public void putInt(int index, int value, ByteOrder order) {
        putInt(index, order == LITTLE_ENDIAN ? value : Integer.reverseBytes(value));
    }

    @Override
    public long getLong(int index) {
        return chunk().getLong(readable(index, Long.BYTES));
    }

    @Override
    public void putLong(int index, long value) {
        long at = writable(index, Long.BYTES);
        chunk().setLong(at, value);
    }

    @Override
    public long getLong(int index, ByteOrder order) {
        long value = getLong(index);
        return order == LITTLE_ENDIAN ? value : Long.reverseBytes(value);
    }

    @Override
    public void putLong(int index, long value, ByteOrder order) {
        putLong(index, order == LITTLE_ENDIAN ? value : Long.reverseBytes(value));
    }

    @Override
    public char getChar(int index) {
        return (char) getShort(index);
    }

    @Override
    public void putChar(int index, char value) {
        putShort(index, (short) value);
    }

    @Override
    public char getChar(int index, ByteOrder order) {
        return (char) getShort(index, order);
    }

    @Override
    public void putChar(int index, char value, ByteOrder order) {
        putShort(index, (short) value, order);
    }

    @Override
    public float getFloat(int index) {
        return Float.intBitsToFloat(getInt(index));
    }

    @Override
    public void putFloat(int index, float value) {
        putInt(index, Float.floatToRawIntBits(value));
    }

    @Override
    public float getFloat(int index, ByteOrder order) {
        return Float.intBitsToFloat(getInt(index, order));
    }

    @Override
    public void putFloat(int index, float value, ByteOrder order) {
        putInt(index, Float.floatToRawIntBits(value), order);
    }

    @Override
    public double getDouble(int index) {
        return Double.longBitsToDouble(getLong(index));
    }

    @Override
    public void putDouble(int index, double value) {
        putLong(index, Double.doubleToRawLongBits(value));
    }

    @Override
    public double getDouble(int index, ByteOrder order) {
        return Double.longBitsToDouble(getLong(index, order));
    }

    @Override
    public void putDouble(int index, double value, ByteOrder order) {
        putLong(index, Double.doubleToRawLongBits(value), order);
    }

    @Override
    public void setMemory(int index, int length, byte value) {
        reserve(index, length);
        slice.fill(index, (long) index + length, value);
    }

    @Override
    public void getBytes(int index, byte[] target) {
        getBytes(index, target, 0, target.length);
    }

    @Override
    public void getBytes(int index, byte[] target, int targetIndex, int length) {
        long at = readable(index, length);
        Objects.checkFromIndexSize(targetIndex, length, target.length);
        ByteArrays.copyOut(chunk(), at, target, targetIndex, length);
    }

    @Override
    public void getBytes(int index, MutableDirectBuffer target, int targetIndex, int length) {
        long at = readable(index, length);
        if (target instanceof SliceBuffer) {
            target.putBytes(targetIndex, this, index, length);
        } else {
            Copies.copy(chunk(), at, target, targetIndex, length);
        }
    }

    @Override
    public void getBytes(int index, ByteBuffer target, int length) {
        boundsCheck(index, length);
        int end = positionAfter(target, length);
        getBytes(index, target, end - length, length);
        target.position(end);
    }

    @Override
    public void getBytes(int index, ByteBuffer target, int targetIndex, int length) {
        long at = readable(index, length);
        ChunkBuffers.copy(chunk(), at, reaching(target, targetIndex, length), targetIndex, length);
    }

    @Override
    public void putBytes(int index, byte[] source) {
        putBytes(index, source, 0, source.length);
    }

    @Override
    public void putBytes(int index, byte[] source, int sourceIndex, int length) {
        Objects.checkFromIndexSize(sourceIndex, length, source.length);
        reserve(index, length);
        slice.copyFrom(index, source, sourceIndex, length);
    }

    @Override
    public void putBytes(int index, ByteBuffer source, int length) {
        checkEnd(index, length);
        int end = positionAfter(source, length);
        putBytes(index, source, end - length, length);
        source.position(end);
    }

    @Override
    public void putBytes(int index, ByteBuffer source, int sourceIndex, int length) {
        ByteBuffer whole = reaching(source, sourceIndex, length);
        ChunkBuffers.checkReadable(whole);
        long retained = retainIfMoving(source.isDirect(), index, length);
        try {
            long at = writable(index, length);
            ChunkBuffers.copy(whole, sourceIndex, chunk(), at, length);
        } finally {
            SLICE_ACCESS.release(slice, retained);
        }
    }

    @Override
    public void putBytes(int index, DirectBuffer source, int sourceIndex, int length) {
        Copies.checkSource(source, sourceIndex, length);
        long retained = retainIfMoving(Copies.mayBorrow(source), index, length);
        try {
            long at = writable(index, length);
            Copies.copy(source, sourceIndex, chunk(), at, length);
        } finally {
            SLICE_ACCESS.release(slice, retained);
        }
    }

    private long retainIfMoving(boolean sourceMayBorrow, int index, int length) {
        return sourceMayBorrow ? SLICE_ACCESS.retain(slice, checkEnd(index, length) - slice.len()) : 0;
    }

    /** Throws what Agrona would, but before the copy and not after it. */
    private static int positionAfter(ByteBuffer buffer, int length) {
        int end = Objects.checkFromIndexSize(buffer.position(), length, buffer.capacity()) + length;
        if (end > buffer.limit()) {
            throw new IllegalArgumentException(
                    length + " bytes are more than the " + buffer.remaining() + " that remain in the ByteBuffer");
        }
        return end;
    }

    /** Agrona goes by a buffer's capacity, and NIO by its limit. */
    private static ByteBuffer reaching(ByteBuffer buffer, int index, int length) {
        Objects.checkFromIndexSize(index, length, buffer.capacity());
        return buffer.hasArray() || index + length <= buffer.limit()
                ? buffer
                : buffer.duplicate().clear();
    }

    /** Agrona's order: by signed words, then by signed bytes, then by capacity. */
    @Override
    public int compareTo(DirectBuffer other) {
        int common = Math.min(capacity(), other.capacity());
        int order = 0;
        int i = 0;
        for (; order == 0 && i <= common - Long.BYTES; i += Long.BYTES) {
            order = Long.compare(getLong(i), other.getLong(i));
        }
        for (; order == 0 && i < common; i++) {
            order = Byte.compare(getByte(i), other.getByte(i));
        }
        return order != 0 ? order : Integer.compare(capacity(), other.capacity());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SliceBuffer buffer && capacity() == buffer.capacity() && compareTo(buffer) == 0;
    }

    @Override
    public int hashCode() {
        int capacity = capacity();
        int words = capacity & -Long.BYTES;
        // The seed and the steps give the hash that Agrona's buffers have.
        int hash = 19;
        for (int i = 0; i < capacity; i += i < words ? Long.BYTES : 1) {
            hash = 31 * hash + (i < words ? Long.hashCode(getLong(i)) : getByte(i));
        }
        return hash;
    }

    @Override
    public String toString() {
        return "SliceBuffer" + slice;
    }

    @Override
    public void wrap(byte[] buffer) {
        throw cannotWrap();
    }

    @Override
    public void wrap(byte[] buffer, int offset, int length) {
        throw cannotWrap();
    }

    @Override
    public void wrap(ByteBuffer buffer) {
        throw cannotWrap();
    }

    @Override
    public void wrap(ByteBuffer buffer, int offset, int length) {
        throw cannotWrap();
    }

    @Override
    public void wrap(DirectBuffer buffer) {
        throw cannotWrap();
    }

    @Override
    public void wrap(DirectBuffer buffer, int offset, int length) {
        throw cannotWrap();
    }

    @Override
    public void wrap(long address, int length) {
        throw cannotWrap();
    }

    private static UnsupportedOperationException cannotWrap() {
        return new UnsupportedOperationException("the buffer follows its slice; assign to the slice instead");
    }
}
