package io.offslice.bench.columns;

import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.bench.harness.Prepared;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** Takes the sum and the least of a column of longs and of one of ints, and searches each in vain. An operation reads one element. */
public abstract class Reduce extends Prepared {
    /** Elements in a column. They fit the second-level cache. */
    private static final int N = 30_000;

    final long[] longs = new SplittableRandom(1).longs(N, 1, Long.MAX_VALUE).toArray();
    final int[] ints = new SplittableRandom(2).ints(N, 1, Integer.MAX_VALUE).toArray();

    public static class Offslice extends Reduce {
        private final LongSlice longColumn = LongSlice.of(arena(), longs);
        private final IntSlice intColumn = IntSlice.of(arena(), ints);

        @Benchmark
        @OperationsPerInvocation(6 * N)
        public long run() {
            return longColumn.sum()
                    + longColumn.min()
                    + longColumn.indexOf(0)
                    + intColumn.sum()
                    + intColumn.min()
                    + intColumn.indexOf(0);
        }
    }

    public static class Jdk extends Reduce {
        @Benchmark
        @OperationsPerInvocation(6 * N)
        public long run() {
            return sumLoop(longs)
                    + minLoop(longs)
                    + indexOfLoop(longs, 0)
                    + sumLoop(ints)
                    + minLoop(ints)
                    + indexOfLoop(ints, 0);
        }

        private static long sumLoop(long[] array) {
            long sum = 0;
            for (long value : array) {
                sum += value;
            }
            return sum;
        }

        private static long minLoop(long[] array) {
            long least = Long.MAX_VALUE;
            for (long value : array) {
                least = Math.min(least, value);
            }
            return least;
        }

        private static long indexOfLoop(long[] array, long value) {
            for (int i = 0; i < array.length; i++) {
                if (array[i] == value) {
                    return i;
                }
            }
            return -1;
        }

        private static long sumLoop(int[] array) {
            long sum = 0;
            for (int value : array) {
                sum += value;
            }
            return sum;
        }

        private static long minLoop(int[] array) {
            int least = Integer.MAX_VALUE;
            for (int value : array) {
                least = Math.min(least, value);
            }
            return least;
        }

        private static long indexOfLoop(int[] array, int value) {
            for (int i = 0; i < array.length; i++) {
                if (array[i] == value) {
                    return i;
                }
            }
            return -1;
        }
    }
}
