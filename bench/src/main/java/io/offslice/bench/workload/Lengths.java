package io.offslice.bench.workload;

import java.util.SplittableRandom;

/**
 * Lengths from half a mean to one and a half times it, the same for every contender. They come in pairs that average the
 * mean, so a contender that gets through only a few is not given an easier draw.
 */
final class Lengths {
    /** Too many for a branch predictor to learn, and few enough for the first-level cache. A power of two. */
    static final int COUNT = 4096;

    private final int[] lengths = new int[COUNT];
    private int turn;

    Lengths(int mean) {
        SplittableRandom random = new SplittableRandom(mean);
        for (int i = 0; i < COUNT; i += 2) {
            lengths[i] = random.nextInt(mean - mean / 2, longest(mean) + 1);
            lengths[i + 1] = 2 * mean - lengths[i];
        }
    }

    static int longest(int mean) {
        return mean + mean / 2;
    }

    /** The calls in a batch: whole pairs, with about 2^17 elements in all. */
    static int batch(int mean) {
        return 2 * Math.max(1, (1 << 16) / mean);
    }

    int next() {
        return lengths[turn++ & (COUNT - 1)];
    }
}
