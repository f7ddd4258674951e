package io.offslice.internal.text;

import org.jspecify.annotations.Nullable;

/**
 * The leading 64 bits of each power of ten that a {@code double} needs, rounded down. They are those of the same power
 * of five, since a factor of two only shifts them.
 *
 * <p>The table is built by the first call that needs it. If an {@link Error} stops that call, the next starts again.
 */
final class PowersOfTen {
    /** Below this exponent, 18 digits round to zero. */
    static final int LEAST_EXPONENT = -342;

    /** Above this exponent, even one digit is too large. */
    static final int MOST_EXPONENT = 308;

    /** Digits in base 2<sup>32</sup>. 5<sup>342</sup> takes 25, and a quotient by it must still have three. */
    private static final int LIMBS = 28;

    private static volatile long @Nullable [] table;

    private PowersOfTen() {}

    static long leadingBits(int exponent) {
        long[] known = table;
        if (known == null) {
            known = build();
            table = known;
        }
        return known[exponent - LEAST_EXPONENT];
    }

    private static long[] build() {
        long[] bits = new long[MOST_EXPONENT - LEAST_EXPONENT + 1];
        // Limbs go from the lowest up. Each number starts as a power of two with at least three of them.
        long[] product = new long[LIMBS];
        product[2] = 1;
        for (int exponent = 0; exponent <= MOST_EXPONENT; exponent++) {
            bits[exponent - LEAST_EXPONENT] = leadingBitsOf(product);
            multiplyByFive(product);
        }
        long[] quotient = new long[LIMBS];
        quotient[LIMBS - 1] = 1;
        for (int exponent = -1; exponent >= LEAST_EXPONENT; exponent--) {
            divideByFive(quotient);
            bits[exponent - LEAST_EXPONENT] = leadingBitsOf(quotient);
        }
        return bits;
    }

    private static void multiplyByFive(long[] limbs) {
        long carry = 0;
        for (int i = 0; i < LIMBS; i++) {
            long product = limbs[i] * 5 + carry;
            limbs[i] = product & 0xFFFF_FFFFL;
            carry = product >>> Integer.SIZE;
        }
    }

    /** Rounding down at each division gives what rounding down once, after all of them, would. */
    private static void divideByFive(long[] limbs) {
        long remainder = 0;
        for (int i = LIMBS - 1; i >= 0; i--) {
            long dividend = remainder << Integer.SIZE | limbs[i];
            limbs[i] = dividend / 5;
            remainder = dividend % 5;
        }
    }

    private static long leadingBitsOf(long[] limbs) {
        int top = LIMBS - 1;
        while (limbs[top] == 0) {
            top--;
        }
        long high = limbs[top] << Integer.SIZE | limbs[top - 1];
        int zeroes = Long.numberOfLeadingZeros(high);
        return high << zeroes | limbs[top - 2] >>> (Integer.SIZE - zeroes);
    }
}
