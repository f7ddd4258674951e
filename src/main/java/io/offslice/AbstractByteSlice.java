package io.offslice;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import com.google.errorprone.annotations.CheckReturnValue;
import io.offslice.internal.element.ElementType;
import io.offslice.internal.element.Literals;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.DoubleAccess;
import io.offslice.internal.memory.FloatAccess;
import io.offslice.internal.memory.IntAccess;
import io.offslice.internal.memory.LongAccess;
import io.offslice.internal.memory.ShortAccess;
import io.offslice.internal.memory.SliceAccess;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.util.Objects;
import java.util.zip.Checksum;
import org.jspecify.annotations.Nullable;

/**
 * What {@link ByteSlice} has beyond the other primitive slices. It stands apart because that class is generated.
 *
 * <p>No public method here may be final: javac then gives {@code ByteSlice} a bridge to it, which reflection needs.
 */
abstract class AbstractByteSlice extends Slice {
    static {
        SliceAccess.install(BridgeAccess.INSTANCE);
    }

    /** What this header's input streams need to keep their place. Null until the first stream. */
    SliceInputStream.@Nullable Front front;

    AbstractByteSlice(SliceArena arena, @Nullable SliceScope scope, ElementType type) {
        super(arena, scope, type);
    }

    /**
     * Reads a byte as a number from 0 to 255.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index < len}
     */
    public int getUnsignedByte(long index) {
        return Byte.toUnsignedInt(((ByteSlice) this).get(index));
    }

    /** As {@link #getShort(long)}, but as a number from 0 to 2<sup>16</sup> - 1. */
    public int getUnsignedShort(long index) {
        return Short.toUnsignedInt(getShort(index));
    }

    /** As {@link #getUnsignedShort(long)}, in the given byte order. */
    public int getUnsignedShort(long index, ByteOrder order) {
        return Short.toUnsignedInt(getShort(index, order));
    }

    /** As {@link #getInt(long)}, but as a number from 0 to 2<sup>32</sup> - 1. */
    public long getUnsignedInt(long index) {
        return Integer.toUnsignedLong(getInt(index));
    }

    /** As {@link #getUnsignedInt(long)}, in the given byte order. */
    public long getUnsignedInt(long index, ByteOrder order) {
        return Integer.toUnsignedLong(getInt(index, order));
    }

    /**
     * Reads the little-endian {@code short} that starts at any index.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index <= len - 2}
     */
    public short getShort(long index) {
        return ShortAccess.get(chunk, checkedOffsetOfBytes(index, Short.BYTES), true);
    }

    /** As {@link #getShort(long)}, in the given byte order. */
    public short getShort(long index, ByteOrder order) {
        short value = getShort(index);
        return isLittle(order) ? value : Short.reverseBytes(value);
    }

    /**
     * Writes a little-endian {@code short} that starts at any index.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index <= len - 2}
     * @throws IllegalArgumentException if the value does not fit a short, signed or unsigned
     */
    public void setShort(long index, int value) {
        ShortAccess.set(chunk, checkedOffsetOfBytes(index, Short.BYTES), Literals.toShort(value), true);
    }

    /** As {@link #setShort(long, int)}, in the given byte order. */
    public void setShort(long index, int value, ByteOrder order) {
        setShort(index, isLittle(order) ? value : Short.reverseBytes(Literals.toShort(value)));
    }

    /**
     * Appends the 2 bytes of a little-endian {@code short}, and returns this.
     *
     * @throws IllegalArgumentException if the value does not fit a short, signed or unsigned
     */
    public ByteSlice appendShort(int value) {
        short bits = Literals.toShort(value);
        long at = end;
        if (at > stop - Short.BYTES) {
            at = makeRoom(Short.BYTES);
        }
        chunk.setShort(at, bits);
        end = at + Short.BYTES;
        return (ByteSlice) this;
    }

    /** As {@link #appendShort(int)}, in the given byte order. */
    public ByteSlice appendShort(int value, ByteOrder order) {
        return appendShort(isLittle(order) ? value : Short.reverseBytes(Literals.toShort(value)));
    }

    /**
     * Reads the little-endian {@code char} that starts at any index.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index <= len - 2}
     */
    public char getChar(long index) {
        return (char) getShort(index);
    }

    /** As {@link #getChar(long)}, in the given byte order. */
    public char getChar(long index, ByteOrder order) {
        return (char) getShort(index, order);
    }

    /**
     * Writes a little-endian {@code char} that starts at any index.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index <= len - 2}
     */
    public void setChar(long index, char value) {
        setShort(index, value);
    }

    /** As {@link #setChar(long, char)}, in the given byte order. */
    public void setChar(long index, char value, ByteOrder order) {
        setShort(index, value, order);
    }

    /** Appends the 2 bytes of a little-endian {@code char}, and returns this. */
    public ByteSlice appendChar(char value) {
        return appendShort(value);
    }

    /** As {@link #appendChar(char)}, in the given byte order. */
    public ByteSlice appendChar(char value, ByteOrder order) {
        return appendShort(value, order);
    }

    /**
     * Reads the little-endian {@code int} that starts at any index.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index <= len - 4}
     */
    public int getInt(long index) {
        return IntAccess.get(chunk, checkedOffsetOfBytes(index, Integer.BYTES), true);
    }

    /** As {@link #getInt(long)}, in the given byte order. */
    public int getInt(long index, ByteOrder order) {
        int value = getInt(index);
        return isLittle(order) ? value : Integer.reverseBytes(value);
    }

    /**
     * Writes a little-endian {@code int} that starts at any index.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index <= len - 4}
     */
    public void setInt(long index, int value) {
        IntAccess.set(chunk, checkedOffsetOfBytes(index, Integer.BYTES), value, true);
    }

    /** As {@link #setInt(long, int)}, in the given byte order. */
    public void setInt(long index, int value, ByteOrder order) {
        setInt(index, isLittle(order) ? value : Integer.reverseBytes(value));
    }

    /** Appends the 4 bytes of a little-endian {@code int}, and returns this. */
    public ByteSlice appendInt(int value) {
        long at = end;
        if (at > stop - Integer.BYTES) {
            at = makeRoom(Integer.BYTES);
        }
        chunk.setInt(at, value);
        end = at + Integer.BYTES;
        return (ByteSlice) this;
    }

    /** As {@link #appendInt(int)}, in the given byte order. */
    public ByteSlice appendInt(int value, ByteOrder order) {
        return appendInt(isLittle(order) ? value : Integer.reverseBytes(value));
    }

    /**
     * Reads the little-endian {@code long} that starts at any index.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index <= len - 8}
     */
    public long getLong(long index) {
        return LongAccess.get(chunk, checkedOffsetOfBytes(index, Long.BYTES), true);
    }

    /** As {@link #getLong(long)}, in the given byte order. */
    public long getLong(long index, ByteOrder order) {
        long value = getLong(index);
        return isLittle(order) ? value : Long.reverseBytes(value);
    }

    /**
     * Writes a little-endian {@code long} that starts at any index.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index <= len - 8}
     */
    public void setLong(long index, long value) {
        LongAccess.set(chunk, checkedOffsetOfBytes(index, Long.BYTES), value, true);
    }

    /** As {@link #setLong(long, long)}, in the given byte order. */
    public void setLong(long index, long value, ByteOrder order) {
        setLong(index, isLittle(order) ? value : Long.reverseBytes(value));
    }

    /** Appends the 8 bytes of a little-endian {@code long}, and returns this. */
    public ByteSlice appendLong(long value) {
        long at = end;
        if (at > stop - Long.BYTES) {
            at = makeRoom(Long.BYTES);
        }
        chunk.setLong(at, value);
        end = at + Long.BYTES;
        return (ByteSlice) this;
    }

    /** As {@link #appendLong(long)}, in the given byte order. */
    public ByteSlice appendLong(long value, ByteOrder order) {
        return appendLong(isLittle(order) ? value : Long.reverseBytes(value));
    }

    /**
     * Reads the little-endian {@code float} that starts at any index.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index <= len - 4}
     */
    public float getFloat(long index) {
        return FloatAccess.get(chunk, checkedOffsetOfBytes(index, Float.BYTES), true);
    }

    /** As {@link #getFloat(long)}, in the given byte order. */
    public float getFloat(long index, ByteOrder order) {
        return Float.intBitsToFloat(getInt(index, order));
    }

    /**
     * Writes a little-endian {@code float} that starts at any index.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index <= len - 4}
     */
    public void setFloat(long index, float value) {
        FloatAccess.set(chunk, checkedOffsetOfBytes(index, Float.BYTES), value, true);
    }

    /** As {@link #setFloat(long, float)}, in the given byte order. */
    public void setFloat(long index, float value, ByteOrder order) {
        setInt(index, Float.floatToRawIntBits(value), order);
    }

    /** Appends the 4 bytes of a little-endian {@code float}, and returns this. */
    public ByteSlice appendFloat(float value) {
        return appendInt(Float.floatToRawIntBits(value));
    }

    /** As {@link #appendFloat(float)}, in the given byte order. */
    public ByteSlice appendFloat(float value, ByteOrder order) {
        return appendInt(Float.floatToRawIntBits(value), order);
    }

    /**
     * Reads the little-endian {@code double} that starts at any index.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index <= len - 8}
     */
    public double getDouble(long index) {
        return DoubleAccess.get(chunk, checkedOffsetOfBytes(index, Double.BYTES), true);
    }

    /** As {@link #getDouble(long)}, in the given byte order. */
    public double getDouble(long index, ByteOrder order) {
        return Double.longBitsToDouble(getLong(index, order));
    }

    /**
     * Writes a little-endian {@code double} that starts at any index.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= index <= len - 8}
     */
    public void setDouble(long index, double value) {
        DoubleAccess.set(chunk, checkedOffsetOfBytes(index, Double.BYTES), value, true);
    }

    /** As {@link #setDouble(long, double)}, in the given byte order. */
    public void setDouble(long index, double value, ByteOrder order) {
        setLong(index, Double.doubleToRawLongBits(value), order);
    }

    /** Appends the 8 bytes of a little-endian {@code double}, and returns this. */
    public ByteSlice appendDouble(double value) {
        return appendLong(Double.doubleToRawLongBits(value));
    }

    /** As {@link #appendDouble(double)}, in the given byte order. */
    public ByteSlice appendDouble(double value, ByteOrder order) {
        return appendLong(Double.doubleToRawLongBits(value), order);
    }

    /**
     * {@code s = append(s, text...)}: appends text as UTF-8, with no garbage. An unpaired surrogate becomes a question
     * mark, as in {@link String#getBytes(java.nio.charset.Charset)}.
     *
     * @return this
     */
    public ByteSlice appendUtf8(CharSequence text) {
        return appendUtf8(text, 0, text.length());
    }

    /**
     * As {@link #appendUtf8(CharSequence)}, for a range of the text.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= text.length()}
     */
    public ByteSlice appendUtf8(CharSequence text, int from, int to) {
        return ByteStrings.append((ByteSlice) this, text, from, to);
    }

    /**
     * {@code string(s)}: decodes UTF-8. Malformed bytes become U+FFFD, as in {@link String}'s constructors.
     *
     * @throws IllegalArgumentException if there are more bytes than an array can hold
     */
    @CheckReturnValue
    public String getUtf8() {
        return ByteStrings.toString(this, 0, length(0));
    }

    /**
     * As {@link #getUtf8()}, for {@code s[from:to]}. No byte outside the range is read, even to finish a character.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= len}
     */
    @CheckReturnValue
    public String getUtf8(long from, long to) {
        return ByteStrings.toString(this, from, to);
    }

    /**
     * As {@link #getUtf8(long, long)}, but appends to a builder, with no garbage if that has the capacity.
     *
     * @return the builder
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= len}
     */
    public StringBuilder getUtf8(long from, long to, StringBuilder text) {
        return ByteStrings.decode(this, from, to, text);
    }

    /**
     * Finds a byte at or after an index.
     *
     * @return its index in this slice, or -1
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= len}
     */
    public long indexOf(byte value, long from) {
        return Bytes.indexOf((ByteSlice) this, from, length(0), value);
    }

    /**
     * As {@link #indexOf(byte, long)}, for an {@code int} literal.
     *
     * @throws IllegalArgumentException if the value does not fit a byte, signed or unsigned
     */
    public long indexOf(int value, long from) {
        return indexOf(Literals.toByte(value), from);
    }

    /**
     * {@code bytes.Index(s, sequence)}, in linear time. An empty sequence is found at once.
     *
     * @param sequence a slice of any arena
     * @return the index at which it first starts, or -1
     */
    public long indexOf(ByteSlice sequence) {
        return indexOf(sequence, 0);
    }

    /**
     * As {@link #indexOf(ByteSlice)}, at or after an index.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= len}
     */
    public long indexOf(ByteSlice sequence, long from) {
        return Bytes.indexOf((ByteSlice) this, from, length(0), sequence);
    }

    /** As {@link #indexOf(ByteSlice)}, for an array. */
    public long indexOf(byte[] sequence) {
        return indexOf(sequence, 0);
    }

    /**
     * As {@link #indexOf(ByteSlice)}, for an array, at or after an index.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= len}
     */
    public long indexOf(byte[] sequence, long from) {
        return Bytes.indexOf((ByteSlice) this, from, length(0), sequence);
    }

    @Override
    public Slice discardFront(long n) {
        super.discardFront(n);
        return dropped(n);
    }

    @Override
    public Slice reslice(long lo) {
        super.reslice(lo);
        return dropped(lo);
    }

    @Override
    public Slice reslice(long lo, long hi) {
        super.reslice(lo, hi);
        return dropped(lo);
    }

    @Override
    public Slice reslice(long lo, long hi, long max) {
        super.reslice(lo, hi, max);
        return dropped(lo);
    }

    @Override
    public Slice delete(long i, long j) {
        super.delete(i, j);
        return dropped(i == 0 ? j : 0);
    }

    @Override
    public Slice clear() {
        super.clear();
        return dropped(0);
    }

    @Override
    public Slice release() {
        super.release();
        return dropped(0);
    }

    /** Tells the input streams that {@code n} bytes have left the front, and whether any bytes remain. */
    private Slice dropped(long n) {
        SliceInputStream.Front streams = front;
        if (streams != null) {
            streams.advance(n, end == start);
        }
        return this;
    }

    /**
     * Reads once from a channel into the spare capacity, and raises the length by what arrived. It makes no garbage.
     *
     * <p>A slice with no spare capacity first grows, by 512 bytes or more, so a refusal loses nothing. It wins back the
     * capacity that {@link #discardFront} gave up, to 1 MiB at most. It does not grow at the end of a file.
     *
     * <p>From a {@link java.nio.channels.DatagramChannel}, it appends one whole datagram, and grows only if that does
     * not fit. If the arena refuses, the datagram is kept for the next {@code readFrom} or {@code readFully} of the same
     * channel. A selector does not know of it, so read again without waiting.
     *
     * <p>The JDK's channels read straight into the block. Any other is given a heap buffer of up to 64 KiB, which is
     * then copied, so it cannot reach the arena's memory.
     *
     * @param channel a blocking or non-blocking channel
     * @return how many bytes were appended, which is 0 if a non-blocking channel has none; -1 at the end of the stream
     * @throws IOException if the channel fails; whatever it delivered first has been appended
     */
    public long readFrom(ReadableByteChannel channel) throws IOException {
        return ByteReads.readFrom((ByteSlice) this, channel);
    }

    /**
     * {@code io.ReadFull(channel, s)}: fills {@code [0, length(0))} from a blocking channel, with no garbage. Through a {@link
     * #view}, this fills a slice of any element type.
     *
     * @param channel a blocking channel
     * @return this
     * @throws java.io.EOFException if the stream ends first; the message says how many bytes came
     * @throws java.nio.channels.IllegalBlockingModeException if the channel is in non-blocking mode
     * @throws IOException if a datagram is longer than what is left to fill, in which case the next {@link #readFrom}
     *     returns it; or if the channel fails, in which case whatever it delivered first is at the start of the slice
     */
    public ByteSlice readFully(ReadableByteChannel channel) throws IOException {
        ByteReads.readFully((ByteSlice) this, channel);
        return (ByteSlice) this;
    }

    /**
     * Writes the elements to a channel, until all are written or it takes no more. The slice does not change. It makes
     * no garbage, and copies only for a channel that is not the JDK's. {@link ByteChannels} writes several slices
     * at once.
     *
     * @param channel a blocking or non-blocking channel
     * @return how many bytes were written, which is less than the length only if a non-blocking channel is full
     * @throws IOException if the channel fails, perhaps after taking some bytes
     */
    public long writeTo(WritableByteChannel channel) throws IOException {
        return ByteChannels.write(this, channel, 0, length(0));
    }

    /**
     * As {@link #writeTo(WritableByteChannel)}, for {@code s[from:to]}.
     *
     * @param channel a blocking or non-blocking channel
     * @param from the first index
     * @param to the index after the last
     * @return how many bytes were written
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= len}
     * @throws IOException if the channel fails, perhaps after taking some bytes
     */
    public long writeTo(WritableByteChannel channel, long from, long to) throws IOException {
        return ByteChannels.write(this, channel, from, to);
    }

    /**
     * Appends a buffer's remaining bytes, and moves its position to its limit. It makes no garbage.
     *
     * @param source any buffer, one borrowed from this slice included
     * @return this
     */
    public ByteSlice appendAll(ByteBuffer source) {
        return ByteBuffers.append((ByteSlice) this, source);
    }

    /**
     * Puts all the elements in a buffer, and moves its position past them. It makes no garbage.
     *
     * @param target any buffer, one borrowed from this slice included
     * @throws IndexOutOfBoundsException if fewer than {@code len} bytes remain in the buffer
     * @throws IllegalArgumentException if the buffer is read-only
     */
    public void copyTo(ByteBuffer target) {
        ByteBuffers.copyTo(this, target, 0, length(0));
    }

    /**
     * As {@link #copyTo(ByteBuffer)}, for {@code s[from:to]}.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= len}, and that many bytes remain in the buffer
     */
    public void copyTo(ByteBuffer target, long from, long to) {
        ByteBuffers.copyTo(this, target, from, to);
    }

    /**
     * Returns a new, direct, <em>little-endian</em> buffer over {@code [0, length(0))}. It borrows the block, as {@link
     * #asSegment} does.
     *
     * @throws IllegalStateException if there are more bytes than a buffer can hold
     */
    @CheckReturnValue
    public ByteBuffer asByteBuffer() {
        return ByteBuffers.view(this);
    }

    /**
     * Returns a new stream that reads this slice from index 0 to whatever its length is at the time. It does not
     * change the slice, and closing it does nothing.
     *
     * <p>The stream keeps its place, and its mark, when the slice grows and when {@link #discardFront}, {@link
     * #reslice(long) reslice} or {@link #delete} removes bytes from the front. Once one of those or {@link #release} has
     * emptied the slice, the stream starts again at index 0. Through any other change it stays at the same index.
     */
    @CheckReturnValue
    public InputStream asInputStream() {
        checkOpen();
        return new SliceInputStream((ByteSlice) this);
    }

    /** Returns a new stream that appends to this slice, with no buffering. Closing the stream does nothing. */
    @CheckReturnValue
    public OutputStream asOutputStream() {
        checkOpen();
        return new SliceOutputStream((ByteSlice) this);
    }

    /**
     * Adds the elements to a checksum, with no garbage, in any arena and on any JDK.
     *
     * @param checksum such as a {@link java.util.zip.CRC32C}; it is not reset first
     * @return the checksum's value afterwards
     */
    public long checksum(Checksum checksum) {
        return ByteBuffers.checksum(this, checksum, 0, length(0));
    }

    /**
     * As {@link #checksum(Checksum)}, for {@code s[from:to]}.
     *
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= len}
     */
    public long checksum(Checksum checksum, long from, long to) {
        return ByteBuffers.checksum(this, checksum, from, to);
    }

    /** Grows the slice for a value of up to 8 bytes, as {@code append} does for one, and returns where that goes. */
    private long makeRoom(int bytes) {
        if (cap < room && (!Chunk.CHECKS_THREAD || allocator.isUsable())) {
            stop += cap;
            cap *= 2;
            return end;
        }
        return ByteSlice.SlowPath.grow(this, bytes);
    }

    private static boolean isLittle(ByteOrder order) {
        return Objects.requireNonNull(order, "order") == LITTLE_ENDIAN;
    }
}
