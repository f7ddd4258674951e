package io.offslice.bench.everyday;

import io.offslice.DoubleSlice;
import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.bench.harness.Lengths;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;

/** Does what a program would otherwise do with a loop over arrays. */
public abstract class Loops extends Everyday {
    /** Entries in the table that is gathered from. A power of two. */
    private static final int TABLE = 256;

    /** It is no constant to the JIT, and it keeps the values from overflowing. */
    double factor = -1;

    final long[] entries = Arrays.copyOf(arrays[0], TABLE);

    static long[] indices(long[] values) {
        return Arrays.stream(values).map(value -> value & (TABLE - 1)).toArray();
    }

    public static class Offslice extends Loops {
        private final DoubleSlice[] columns =
                each(arrays, values -> DoubleSlice.of(arena(), doubles(values)), DoubleSlice[]::new);
        private final IntSlice[] intColumns =
                each(arrays, values -> IntSlice.of(arena(), ints(values)), IntSlice[]::new);
        private final LongSlice[] indices =
                each(arrays, values -> LongSlice.of(arena(), indices(values)), LongSlice[]::new);
        private final LongSlice table = LongSlice.of(arena(), entries);
        private final LongSlice gathered = LongSlice.nil(arena());

        @Benchmark
        public long scale() {
            return (long) scaleLoop(columns[next()], factor);
        }

        private static double scaleLoop(DoubleSlice column, double factor) {
            for (long i = 0; i < column.len(); i++) {
                column.set(i, column.get(i) * factor);
            }
            return column.get(0);
        }

        @Benchmark
        public long scaleInts() {
            return scaleIntsLoop(intColumns[next()], (int) factor);
        }

        private static int scaleIntsLoop(IntSlice column, int factor) {
            for (long i = 0; i < column.len(); i++) {
                column.set(i, column.get(i) * factor);
            }
            return column.get(0);
        }

        @Benchmark
        public long gather() {
            return gathered.gather(table, indices[next()]).get(gathered.len() - 1);
        }
    }

    public static class PlainArray extends Loops {
        private final double[][] columns = each(arrays, Everyday::doubles, double[][]::new);
        private final int[][] intColumns = each(arrays, Everyday::ints, int[][]::new);
        private final long[][] indices = each(arrays, Loops::indices, long[][]::new);
        private final long[] gathered = new long[Lengths.longest(LENGTH)];

        @Benchmark
        public long scale() {
            return (long) scaleLoop(columns[next()], factor);
        }

        private static double scaleLoop(double[] column, double factor) {
            for (int i = 0; i < column.length; i++) {
                column[i] *= factor;
            }
            return column[0];
        }

        @Benchmark
        public long scaleInts() {
            return scaleIntsLoop(intColumns[next()], (int) factor);
        }

        private static int scaleIntsLoop(int[] column, int factor) {
            for (int i = 0; i < column.length; i++) {
                column[i] *= factor;
            }
            return column[0];
        }

        @Benchmark
        public long gather() {
            long[] wanted = indices[next()];
            for (int i = 0; i < wanted.length; i++) {
                gathered[i] = entries[(int) wanted[i]];
            }
            return gathered[wanted.length - 1];
        }
    }
}
