package io.offslice.bench.columns;

import java.util.SplittableRandom;

/** An order of a sort's input. Values spread over all 64 bits, so that their leading bits have the same shape. */
enum Shape {
    RANDOM,
    ASCENDING,
    DESCENDING,
    RISE_THEN_FALL,
    FEW_RUNS,
    FEW_VALUES;

    private static final int RUNS = 4;
    private static final int VALUES = 5;

    void fill(long[] values, int from, int to, SplittableRandom random) {
        int n = to - from;
        switch (this) {
            case RANDOM -> System.arraycopy(random.longs(n).toArray(), 0, values, from, n);
            case ASCENDING -> run(values, from, to, true, random);
            case DESCENDING -> run(values, from, to, false, random);
            case RISE_THEN_FALL -> {
                run(values, from, from + n / 2, true, random);
                run(values, from + n / 2, to, false, random);
            }
            case FEW_RUNS -> {
                for (int r = 0; r < RUNS; r++) {
                    run(values, from + n * r / RUNS, from + n * (r + 1) / RUNS, true, random);
                }
            }
            case FEW_VALUES -> {
                long[] few = random.longs(VALUES).toArray();
                for (int i = from; i < to; i++) {
                    values[i] = few[random.nextInt(VALUES)];
                }
            }
        }
    }

    /** Each value is drawn from its own part of the range. */
    private static void run(long[] values, int from, int to, boolean rises, SplittableRandom random) {
        long step = Long.MAX_VALUE / (to - from);
        for (int i = from; i < to; i++) {
            long value = Long.MIN_VALUE + 2 * (step * (i - from) + random.nextLong(step));
            values[i] = rises ? value : ~value;
        }
    }
}
