package io.offslice.internal.map;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;

/** Keys with a pattern are spread as random ones are, in each part of a hash that a map uses. */
class HasherTest {
    private static final int KEYS = 1 << 14;
    private static final int BINS = 1 << 11;

    private final SplittableRandom seeds = new SplittableRandom(1);

    @Test
    void multiplesOfEveryPowerOfTwo() {
        for (int shift = 0; shift <= Long.numberOfLeadingZeros(KEYS); shift++) {
            long step = 1L << shift;
            Hasher hasher = new Hasher(seeds.nextLong(), Hasher.random().spread());
            assertSpread("steps of " + step, i -> hasher.of(i * step));
            assertSpread("low words, " + step, i -> hasher.finish(Hasher.add(hasher.seed(), i * step, 0), 8));
            assertSpread("high words, " + step, i -> hasher.finish(Hasher.add(hasher.seed(), 0, i * step), 16));
        }
    }

    @Test
    void textWithALongCommonPrefix() {
        Hasher hasher = new Hasher(seeds.nextLong(), Hasher.random().spread());
        assertSpread("paths", i -> {
            String key = "/a/long/common/prefix/of/more/than/two/pairs/" + i;
            return hasher.finish(HeapKeys.hash(key, key.length(), hasher.seed()), key.length());
        });
    }

    /** The tag, the bucket and the directory's index start at bits 0, 7 and 32. */
    private static void assertSpread(String keys, LongUnaryOperator hash) {
        for (int from : new int[] {0, 7, 32}) {
            long[] counts = new long[BINS];
            for (long i = 0; i < KEYS; i++) {
                counts[(int) (hash.applyAsLong(i) >>> from) & (BINS - 1)]++;
            }
            // Random hashes give 1, with a standard deviation of 0.03.
            double mean = (double) KEYS / BINS;
            double dispersion = Arrays.stream(counts)
                            .mapToDouble(n -> (n - mean) * (n - mean))
                            .sum()
                    / KEYS;
            assertTrue(dispersion < 1.25, keys + ", from bit " + from + ": " + dispersion);
        }
    }
}
