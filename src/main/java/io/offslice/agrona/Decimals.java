package io.offslice.agrona;

import org.agrona.AsciiEncoding;
import org.agrona.AsciiNumberFormatException;
import org.agrona.DirectBuffer;
import org.agrona.MutableDirectBuffer;

/** Decimal numbers in ASCII, with the results and messages of Agrona's buffers. */
final class Decimals {
    /** What a number is parsed as. */
    enum Type {
        INT("int", Integer.MAX_VALUE, AsciiEncoding.INT_MAX_DIGITS),
        LONG("long", Long.MAX_VALUE, AsciiEncoding.LONG_MAX_DIGITS);

        private final String keyword;
        private final long most;
        private final int digits;

        Type(String keyword, long most, int digits) {
            this.keyword = keyword;
            this.most = most;
            this.digits = digits;
        }
    }

    private Decimals() {}

    static long parse(DirectBuffer buffer, int index, int length, Type type, boolean signed) {
        buffer.boundsCheck(index, length);
        if (length == 0) {
            throw new AsciiNumberFormatException("empty string: index=" + index + " length=" + length);
        }
        int sign = signed && length > 1 && buffer.getByte(index) == '-' ? 1 : 0;
        boolean fits = length - sign <= type.digits;
        // Nineteen digits cannot overflow an unsigned long.
        long magnitude = 0;
        for (int i = sign; fits && i < length; i++) {
            byte digit = buffer.getByte(index + i);
            if (!AsciiEncoding.isDigit(digit)) {
                throw failure("error parsing " + type.keyword, buffer, index, length);
            }
            magnitude = magnitude * 10 + (digit - '0');
        }
        if (!fits || Long.compareUnsigned(magnitude, type.most + sign) > 0) {
            throw failure(type.keyword + " overflow parsing", buffer, index, length);
        }
        return sign == 0 ? magnitude : -magnitude;
    }

    private static AsciiNumberFormatException failure(String what, DirectBuffer buffer, int index, int length) {
        return new AsciiNumberFormatException(what + ": " + buffer.getStringWithoutLengthAscii(index, length));
    }

    /** How many bytes a number takes, with its sign. */
    static int lengthOf(long value) {
        return value >= 0
                ? AsciiEncoding.digitCount(value)
                : 1 + AsciiEncoding.digitCount(-Math.max(value, -Long.MAX_VALUE));
    }

    static long checkNatural(long value) {
        if (value < 0) {
            throw new NumberFormatException("not a natural number: " + value);
        }
        return value;
    }

    /** Fills a range that exists with a number that fits it, padded with zeroes. */
    static void write(MutableDirectBuffer buffer, int index, int length, long value) {
        long rest = value;
        for (int i = length - 1; i >= 0; i--) {
            buffer.putByte(index + i, (byte) (i == 0 && value < 0 ? '-' : '0' + Math.abs(rest % 10)));
            rest /= 10;
        }
    }
}
