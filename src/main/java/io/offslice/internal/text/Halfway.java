package io.offslice.internal.text;

import io.offslice.internal.memory.Chunk;
import org.jspecify.annotations.Nullable;

/** Compares decimal text exactly with the point halfway between two doubles, by working out that point's own digits. */
final class Halfway {
    private static final int LIMB_DIGITS = 9;
    private static final int LIMB = 1_000_000_000;

    /** The longest such point, near 2<sup>54</sup> times 2<sup>-1075</sup>, has 768 significant digits. */
    private static final int MOST_LIMBS = (768 + LIMB_DIGITS - 1) / LIMB_DIGITS;

    /** Factors of 2 or 5 in one pass over the limbs: 5<sup>12</sup> is below a limb, and so is every carry. */
    private static final int FACTORS_AT_ONCE = 12;

    /** Each thread's limbs, lowest first. A {@link java.math.BigInteger} would be garbage. */
    private static volatile @Nullable ThreadLocal<int[]> threadLimbs;

    private Halfway() {}

    /**
     * Returns the sign of the text's value less {@code odd} times 2<sup>exponent</sup>.
     *
     * @param start where the digits start, not all of them 0; other bytes up to {@code end} are passed over
     * @param wholeDigits how many places the value's first significant digit lies before its point
     */
    static int compare(Chunk chunk, long start, long end, int wholeDigits, long odd, int exponent) {
        int[] limbs = limbs();
        // Halving is multiplying by 5, and moving the point.
        int digits = expand(limbs, odd, exponent < 0 ? 5 : 2, Math.abs(exponent));
        int order = Integer.compare(wholeDigits, digits + Math.min(exponent, 0));
        int left = digits;
        for (long at = start; at < end && order == 0; at++) {
            int next = chunk.getByte(at);
            if (Digits.isDigit(next) && (next != '0' || left < digits)) {
                order = next - '0' - (left > 0 ? digit(limbs, --left) : 0);
            }
        }
        while (order == 0 && left > 0) {
            order = -digit(limbs, --left);
        }
        return Integer.signum(order);
    }

    /** Threads that race to make the thread-local each make one, and all but one are dropped. */
    private static int[] limbs() {
        ThreadLocal<int[]> local = threadLimbs;
        if (local == null) {
            local = new ThreadLocal<>() {
                @Override
                protected int[] initialValue() {
                    return new int[MOST_LIMBS];
                }
            };
            threadLimbs = local;
        }
        return local.get();
    }

    /** Sets the limbs to {@code odd} times {@code base}<sup>exponent</sup>, and returns how many digits that has. */
    private static int expand(int[] limbs, long odd, int base, int exponent) {
        limbs[0] = (int) (odd % LIMB);
        limbs[1] = (int) (odd / LIMB);
        int used = odd < LIMB ? 1 : 2;
        for (int left = exponent; left > 0; left -= FACTORS_AT_ONCE) {
            int factors = Math.min(left, FACTORS_AT_ONCE);
            long factor = base == 2 ? 1L << factors : Digits.power(factors) >> factors;
            long carry = 0;
            for (int i = 0; i < used; i++) {
                long product = limbs[i] * factor + carry;
                limbs[i] = (int) (product % LIMB);
                carry = product / LIMB;
            }
            if (carry > 0) {
                limbs[used++] = (int) carry;
            }
        }
        return (used - 1) * LIMB_DIGITS + Digits.count(limbs[used - 1]);
    }

    private static int digit(int[] limbs, int place) {
        return limbs[place / LIMB_DIGITS] / (int) Digits.power(place % LIMB_DIGITS) % 10;
    }
}
