package io.offslice;

import io.offslice.internal.text.FixedPoint;
import io.offslice.internal.text.FloatingPoint;

/**
 * Decimal numbers in ASCII, as in Go's {@code strconv}. No method makes garbage, and parsing takes linear time.
 *
 * {@snippet :
 * long cents = Strconv.parseFixed(line, from, to, 2); // "12.5" is 1250
 * Strconv.appendFixed(reply, cents, 2);               // "12.50"
 * }
 *
 * <p>A number fills its range, with no space around it, and may start with {@code +} or {@code -}. Bad text and
 * overflow throw {@link NumberFormatException}, which quotes the start of the text. A range is half open, and throws
 * {@link IndexOutOfBoundsException} unless {@code 0 <= from <= to <= len}. Any method may also throw what {@link
 * Slice} lists, and has then changed nothing.
 */
public final class Strconv {
    private Strconv() {}

    /**
     * {@code strconv.ParseInt(string(s[from:to]), 10, 64)}.
     *
     * @param s the text
     * @param from the first index
     * @param to the index after the last
     * @return the number
     * @throws NumberFormatException unless the text is one or more digits, after any sign, and fits a {@code long}
     */
    public static long parseLong(ByteSlice s, long from, long to) {
        long start = Bytes.offsetToRead(s, from, to);
        return FixedPoint.parseLong(s.chunk, start, to - from);
    }

    /**
     * {@code strconv.ParseFloat(string(s[from:to]), 64)}, less hexadecimal. So it takes an exponent, an underscore
     * between two digits, and {@code Inf}, {@code Infinity} and {@code NaN} in any case.
     *
     * @param s the text
     * @param from the first index
     * @param to the index after the last
     * @return the nearest {@code double}, or the even one of two as near, however many digits there are
     * @throws NumberFormatException if the text is not a number, or is finite and rounds to infinity
     */
    public static double parseDouble(ByteSlice s, long from, long to) {
        long start = Bytes.offsetToRead(s, from, to);
        return FloatingPoint.parse(s.chunk, start, to - from);
    }

    /**
     * Parses a number such as a price, exactly: {@code 12.5} at scale 2 is 1250. The point may come first or last, or
     * be absent. There is no exponent.
     *
     * @param s the text
     * @param from the first index
     * @param to the index after the last
     * @param scale how many decimal places the result counts, from 0 to 18
     * @return the number times 10<sup>scale</sup>
     * @throws NumberFormatException if the text is not such a number, a digit past the scale is not 0, or the result
     *     does not fit a {@code long}
     * @throws IllegalArgumentException if the scale is out of range
     */
    public static long parseFixed(ByteSlice s, long from, long to, int scale) {
        long start = Bytes.offsetToRead(s, from, to);
        return FixedPoint.parse(s.chunk, start, to - from, scale);
    }

    /**
     * {@code s = strconv.AppendInt(s, value, 10)}.
     *
     * @param s the slice to append to
     * @param value the number
     * @return {@code s}
     */
    public static ByteSlice appendLong(ByteSlice s, long value) {
        int length = FixedPoint.lengthOf(value);
        s.checkOpen();
        long at = Builtins.makeRoomAtEnd(s, length, 0);
        FixedPoint.write(s.chunk, at, length, value);
        s.end = at + length;
        return s;
    }

    /**
     * Appends a number with exactly {@code scale} decimal places: 1250 at scale 2 is {@code 12.50}, and -5 is {@code
     * -0.05}. At scale 0 there is no point.
     *
     * @param s the slice to append to
     * @param value the number times 10<sup>scale</sup>
     * @param scale from 0 to 18
     * @return {@code s}
     * @throws IllegalArgumentException if the scale is out of range
     */
    public static ByteSlice appendFixed(ByteSlice s, long value, int scale) {
        int length = FixedPoint.lengthOf(value, scale);
        s.checkOpen();
        long at = Builtins.makeRoomAtEnd(s, length, 0);
        FixedPoint.write(s.chunk, at, length, value, scale);
        s.end = at + length;
        return s;
    }
}
