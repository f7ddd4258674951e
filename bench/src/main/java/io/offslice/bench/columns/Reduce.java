package io.offslice.bench.columns;

import io.offslice.LongSlice;
import io.offslice.bench.harness.Lengths;
import io.offslice.bench.harness.Prepared;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;

/** Takes the sum and the least of a column of longs, and searches it in vain. An operation does that for four columns. */
public abstract class Reduce extends Prepared {
    /** The mean length. All columns together fit the second-level cache. */
    private static final int N = 10_000;

    private static final int COLUMNS = 4;

    /** The elements that an operation reads, in its three passes. */
    static final int READS = 3 * COLUMNS * N;

    private final Lengths lengths = new Lengths(N);
    private final SplittableRandom random = new SplittableRandom(1);
    final long[][] arrays = Stream.generate(
                    () -> random.longs(lengths.next(), 1, Long.MAX_VALUE).toArray())
            .limit(COLUMNS)
            .toArray(long[][]::new);

    abstract long reduceLoop(int column);

    @Benchmark
    public long run() {
        long digest = 0;
        for (int column = 0; column < COLUMNS; column++) {
            digest += reduceLoop(column);
        }
        return digest;
    }

    public static class Offslice extends Reduce {
        private final LongSlice[] slices = Arrays.stream(arrays)
                .map(values -> LongSlice.of(arena(), values))
                .toArray(LongSlice[]::new);

        @Override
        long reduceLoop(int column) {
            LongSlice values = slices[column];
            return values.sum() + values.min() + values.indexOf(0);
        }
    }

    public static class PlainArray extends Reduce {
        @Override
        long reduceLoop(int column) {
            long[] values = arrays[column];
            long sum = 0;
            for (long value : values) {
                sum += value;
            }
            long least = Long.MAX_VALUE;
            for (long value : values) {
                least = Math.min(least, value);
            }
            int index = 0;
            while (index < values.length && values[index] != 0) {
                index++;
            }
            return sum + least + (index < values.length ? index : -1);
        }
    }
}
