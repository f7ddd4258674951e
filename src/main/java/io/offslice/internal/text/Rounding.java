package io.offslice.internal.text;

import io.offslice.internal.memory.Chunk;

/**
 * The {@code double} nearest to a decimal, by the first of three ways that is sure of it.
 *
 * <ol>
 *   <li>If the significand and the power of ten are both exact as doubles, one operation rounds rightly.
 *   <li>The product of the significand and the power's leading 64 bits pins the value to a narrow interval.
 *   <li>If that holds the point {@link Halfway} between two doubles, every digit is compared with that point.
 * </ol>
 */
final class Rounding {
    private static final int FRACTION_BITS = Double.PRECISION - 1;

    /** The power of two that is the least double. */
    private static final int LEAST_UNIT = Double.MIN_EXPONENT - FRACTION_BITS;

    /** 10<sup>22</sup> is the last power of ten whose odd part fits a double's precision. */
    private static final int MOST_EXACT = 22;

    private Rounding() {}

    /**
     * Rounds {@code significand} times 10<sup>exponent</sup>, perhaps to infinity.
     *
     * @param cut whether more digits follow the significand, which then has 18
     * @param start where all the digits start in the chunk; other bytes may lie among them, up to {@code end}
     */
    static double nearest(long significand, long exponent, boolean cut, Chunk chunk, long start, long end) {
        if (significand <= 1L << Double.PRECISION && Math.abs(exponent) <= MOST_EXACT) {
            int places = (int) Math.abs(exponent);
            double power = (double) Digits.power(places / 2) * (double) Digits.power(places - places / 2);
            return exponent <= 0 ? (double) significand / power : (double) significand * power;
        }
        if (significand == 0 || exponent < PowersOfTen.LEAST_EXPONENT) {
            return 0;
        }
        return exponent > PowersOfTen.MOST_EXPONENT
                ? Double.POSITIVE_INFINITY
                : byProduct(significand, (int) exponent, cut, chunk, start, end);
    }

    private static double byProduct(long significand, int exponent, boolean cut, Chunk chunk, long start, long end) {
        // The value is at least product * 2^unit, and below (product + slack) * 2^unit.
        int zeroes = Long.numberOfLeadingZeros(significand);
        long product = Math.unsignedMultiplyHigh(significand << zeroes, PowersOfTen.leadingBits(exponent)) >>> 1;
        int unit = log2OfPower(exponent) + 2 - zeroes;
        long slack = 2 + (cut ? 1L << (zeroes - 1) : 0);

        int extraBits = Math.max(Long.SIZE - Long.numberOfLeadingZeros(product) - Double.PRECISION, LEAST_UNIT - unit);
        boolean tiny = extraBits >= Long.SIZE;
        long below = tiny ? 0 : product >>> extraBits;
        long pastHalf = tiny ? 0 : product - (below << extraBits) - (1L << (extraBits - 1));
        long up = -pastHalf >>> (Long.SIZE - 1);
        if (Long.compareUnsigned(-pastHalf, slack) < 0) {
            int side = Halfway.compare(
                    chunk, start, end, Digits.count(significand) + exponent, 2 * below + 1, unit + extraBits - 1);
            up = side == 0 ? below & 1 : side > 0 ? 1 : 0;
        }
        // A leading one, or a carry from rounding up, adds to the exponent's field as it should.
        long bits = ((long) (unit + extraBits - LEAST_UNIT) << FRACTION_BITS) + below + up;
        return Long.compareUnsigned(bits, Double.doubleToRawLongBits(Double.MAX_VALUE)) > 0
                ? Double.POSITIVE_INFINITY
                : Double.longBitsToDouble(bits);
    }

    /** Rounded down. The fraction is near enough to the logarithm of 10 to be exact for every exponent here. */
    private static int log2OfPower(int exponent) {
        return (exponent * 217_706) >> 16;
    }
}
