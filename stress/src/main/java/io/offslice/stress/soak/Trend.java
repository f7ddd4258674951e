package io.offslice.stress.soak;

import java.util.List;

/**
 * The medians of the second and the last quarter of a run's samples of memory, in bytes. The first quarter is left to
 * the JIT and the caches, and medians ignore the sawtooth that trimming makes.
 */
record Trend(long early, long late) {
    /** Bytes. Two of the chunks that an arena of this size takes at a time. */
    static final long TOLERANCE = 16 << 20;

    /** Takes four samples or more. */
    static Trend of(List<Long> samples) {
        int quarter = samples.size() / 4;
        return new Trend(
                median(samples.subList(quarter, 2 * quarter)),
                median(samples.subList(samples.size() - quarter, samples.size())));
    }

    boolean isGrowing() {
        return late - early > TOLERANCE;
    }

    private static long median(List<Long> samples) {
        return samples.stream().sorted().toList().get(samples.size() / 2);
    }
}
