package io.offslice.internal.element;

/**
 * Divides multiples of a number by it, with no division. The number is a power of two times an odd number, and the two
 * components undo those factors.
 */
public record Divisor(int shift, long oddFactorInverse) {
    /** Takes a number above 0. */
    static Divisor of(long number) {
        int shift = Long.numberOfTrailingZeros(number);
        long odd = number >> shift;
        // The inverse gives 1 when multiplied by the odd factor.
        // Each of Newton's steps doubles the bits that are right.
        long inverse = odd;
        while (odd * inverse != 1) {
            inverse *= 2 - odd * inverse;
        }
        return new Divisor(shift, inverse);
    }

    /** How many times the number goes into a multiple of it. */
    public long into(long multiple) {
        return (multiple >>> shift) * oddFactorInverse;
    }
}
