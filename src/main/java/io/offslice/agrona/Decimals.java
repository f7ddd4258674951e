package io.offslice.agrona;

import io.offslice.internal.memory.Chunk;
import io.offslice.internal.text.Digits;
import org.agrona.AsciiEncoding;
import org.agrona.AsciiNumberFormatException;
import org.agrona.DirectBuffer;

/**
 * The numbers of {@link io.offslice.Strconv}, with the syntax and messages of Agrona's buffers. It calls the code beneath
 * that class, because a buffer reaches its slice's capacity and writes at any index.
 */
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

    static long parse(TextBuffer buffer, int index, int length, Type type, boolean signed) {
        buffer.boundsCheck(index, length);
        if (length == 0) {
            throw new AsciiNumberFormatException("empty string: index=" + index + " length=" + length);
        }
        Chunk chunk = buffer.chunk();
        long start = buffer.offset() + index;
        int sign = signed && length > 1 && chunk.getByte(start) == '-' ? 1 : 0;
        long magnitude =
                length - sign > type.digits ? Digits.TOO_LARGE : Digits.parse(chunk, start + sign, length - sign);
        if (magnitude == Digits.INVALID) {
            throw failure("error parsing " + type.keyword, buffer, index, length);
        }
        if (Long.compareUnsigned(magnitude, type.most + sign) > 0) {
            throw failure(type.keyword + " overflow parsing", buffer, index, length);
        }
        return sign == 0 ? magnitude : -magnitude;
    }

    private static AsciiNumberFormatException failure(String what, DirectBuffer buffer, int index, int length) {
        return new AsciiNumberFormatException(what + ": " + buffer.getStringWithoutLengthAscii(index, length));
    }

    static long checkNatural(long value) {
        if (value < 0) {
            throw new NumberFormatException("not a natural number: " + value);
        }
        return value;
    }
}
