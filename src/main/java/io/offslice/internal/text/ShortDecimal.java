package io.offslice.internal.text;

import static io.offslice.internal.memory.ByteWords.LOW_BITS;

/**
 * A decimal that fits one word, as most prices and measurements do: digits, perhaps a sign, perhaps a point. It is read
 * with no branch, since where the point is, and whether there is a sign, changes from one number to the next.
 */
final class ShortDecimal {
    private static final long POINT = '.' ^ '0';

    private ShortDecimal() {}

    /** The first 1 to 8 bytes of a word, in the form that the other methods take. A sign has become a zero. */
    static long text(long word, int length) {
        return Digits.leading(FixedPoint.signAsZero(word), length);
    }

    /**
     * The lowest bit of the byte that would be the point, or 0. Among digits, signs and points, only a point is even and
     * lacks the bit that all digits have. So this need not wait for the sign to be found.
     */
    static long point(long word, int length) {
        return Long.lowestOneBit((~word & ~(word >>> 4) & LOW_BITS) << (-length * Byte.SIZE));
    }

    /** Whether the text is a decimal. */
    static boolean isValid(long word, int length, long text, long point) {
        long zeroed = text ^ point * POINT;
        int digits = length - FixedPoint.signs((int) word & 0xFF) - Long.bitCount(point);
        return (Digits.notDigits(zeroed) | (zeroed & point * 0xFF)) == 0 && digits > 0;
    }

    /** The value of a decimal's digits, were there no sign or point. It is below 10<sup>8</sup>. */
    static long digits(long text, long point) {
        // The digits before the point move up into its place.
        long before = point - Long.bitCount(point);
        long after = ~(before | point * 0xFF);
        return Digits.valueOf(((text & before) << Byte.SIZE) | (text & after));
    }

    /** How many digits follow the point. */
    static int places(long point) {
        return (Long.numberOfLeadingZeros(point) >>> 3) & (Long.BYTES - 1);
    }
}
