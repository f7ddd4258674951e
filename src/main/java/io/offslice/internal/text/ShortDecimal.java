package io.offslice.internal.text;

/**
 * A decimal that fits one word, as most prices and measurements do: digits, perhaps a sign, perhaps a point. It is read
 * with no branch, since where the point is, and whether there is a sign, changes from one number to the next.
 */
final class ShortDecimal {
    private static final int PLACES_BITS = 3;

    private ShortDecimal() {}

    /**
     * Reads the first 1 to 8 bytes of a word.
     *
     * @return what {@link #digits} and {@link #places} take, or a negative number for any other text
     */
    static long read(long word, int length) {
        long text = Digits.leading(FixedPoint.signAsZero(word), length);
        // The lowest bit of the first byte that is no digit, or 0. If that is a point, it becomes a zero.
        long point = Long.lowestOneBit(Digits.notDigits(text)) >>> (Byte.SIZE - 1);
        text ^= point * ('.' ^ '0');
        long errors = Digits.notDigits(text) | (text & point * 0xFF);
        int noDigit = length - 1 - FixedPoint.signs((int) word & 0xFF) - Long.bitCount(point);
        // The digits before the point move up into its place.
        long before = text & (point - Long.bitCount(point));
        long digits = Digits.valueOf(text - before + (before << Byte.SIZE));
        int places = (Long.numberOfLeadingZeros(point) >>> 3) & (Long.BYTES - 1);
        return errors != 0 || noDigit < 0 ? -1 : digits << PLACES_BITS | places;
    }

    /** The value of the digits, were there no sign or point. It is below 10<sup>8</sup>. */
    static long digits(long decimal) {
        return decimal >>> PLACES_BITS;
    }

    /** How many digits follow the point. */
    static int places(long decimal) {
        return (int) decimal & ((1 << PLACES_BITS) - 1);
    }
}
