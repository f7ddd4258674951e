package io.offslice;

import io.offslice.internal.go.Panics;
import io.offslice.internal.text.Varint;

/**
 * The variable-length integers of Go's {@code encoding/binary} and of Protocol Buffers: 1 to 10 bytes, of seven bits
 * each. Signed values are zigzag encoded, as Protocol Buffers' {@code sint64} is. No method makes garbage.
 *
 * {@snippet :
 * int size = Varints.sizeAt(in, 0);
 * if (size > 0) { // or else more must be read
 *     long length = Varints.getUnsigned(in, 0);
 *     in.discardFront(size);
 * }
 * }
 *
 * <p>Any method may throw what {@link Slice} lists, and has then changed nothing.
 */
public final class Varints {
    private Varints() {}

    /**
     * {@code s = binary.AppendUvarint(s, value)}.
     *
     * @param s the slice to append to
     * @param value taken as unsigned, so a negative one takes 10 bytes
     * @return {@code s}
     */
    public static ByteSlice appendUnsigned(ByteSlice s, long value) {
        int size = Varint.sizeOf(value);
        s.checkOpen();
        long at = Builtins.makeRoomAtEnd(s, size, 0);
        Varint.write(s.chunk, at, size, value);
        s.end = at + size;
        return s;
    }

    /**
     * {@code s = binary.AppendVarint(s, value)}.
     *
     * @param s the slice to append to
     * @param value short if it is near zero, on either side
     * @return {@code s}
     */
    public static ByteSlice appendSigned(ByteSlice s, long value) {
        return appendUnsigned(s, value << 1 ^ value >> (Long.SIZE - 1));
    }

    /**
     * The value of {@code binary.Uvarint(s[at:])}.
     *
     * @param s the bytes
     * @param at the index at which the value starts
     * @return its 64 bits
     * @throws IndexOutOfBoundsException unless the whole value lies within the length
     * @throws IllegalArgumentException if the value runs past 64 bits
     */
    public static long getUnsigned(ByteSlice s, long at) {
        int size = sizeAt(s, at);
        if (size == 0) {
            throw Panics.index(s.length(), s.length());
        }
        return Varint.read(s.chunk, s.start + at, size);
    }

    /**
     * The value of {@code binary.Varint(s[at:])}.
     *
     * @param s the bytes
     * @param at the index at which the value starts
     * @return the value
     * @throws IndexOutOfBoundsException unless the whole value lies within the length
     * @throws IllegalArgumentException if the value runs past 64 bits
     */
    public static long getSigned(ByteSlice s, long at) {
        long zigzag = getUnsigned(s, at);
        return zigzag >>> 1 ^ -(zigzag & 1);
    }

    /**
     * Measures a value, signed or unsigned.
     *
     * @param s the bytes
     * @param at the index at which the value starts
     * @return how many bytes it takes, or 0 if the slice ends before it does
     * @throws IndexOutOfBoundsException unless {@code 0 <= at <= len}
     * @throws IllegalArgumentException if the value runs past 64 bits
     */
    public static int sizeAt(ByteSlice s, long at) {
        long len = s.length();
        long start = Bytes.offsetToRead(s, at, len);
        return Varint.sizeAt(s.chunk, start, len - at);
    }
}
