package io.offslice.bench.harness;

import java.util.SplittableRandom;

/**
 * Lengths from half a mean to one and a half times it, the same for every implementation. They come in pairs that average the
 * mean, so an implementation that gets through only a few is not given an easier draw.
 */
public final class Lengths {
    /** Too many for a branch predictor to learn, and few enough for the first-level cache. A power of two. */
    private static final int COUNT = 4096;

    private final int[] lengths = new int[COUNT];
    private int turn;

    public Lengths(int mean) {
        SplittableRandom random = new SplittableRandom(mean);
        for (int i = 0; i < COUNT; i += 2) {
            lengths[i] = random.nextInt(mean - mean / 2, longest(mean) + 1);
            lengths[i + 1] = 2 * mean - lengths[i];
        }
    }

    public static int longest(int mean) {
        return mean + mean / 2;
    }

    public int next() {
        return lengths[turn++ & (COUNT - 1)];
    }
}
