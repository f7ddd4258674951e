package io.offslice.bench.columns;

import io.offslice.LongSlice;
import io.offslice.bench.harness.Prepared;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.*;

/** Takes the sum and the least of a column of longs, and searches it in vain. An operation reads one element. */
@OperationsPerInvocation(3 * Reduce.N)
public abstract class Reduce extends Prepared {
    /** Elements. They fit the second-level cache. */
    static final int N = 30_000;

    final long[] values = new SplittableRandom(1).longs(N, 1, Long.MAX_VALUE).toArray();

    public static class Offslice extends Reduce {
        private final LongSlice column = LongSlice.of(arena(), values);

        @Benchmark
        public long run() {
            return column.sum() + column.min() + column.indexOf(0);
        }
    }

    public static class Jdk extends Reduce {
        @Benchmark
        public long run() {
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
