package io.offslice.bench.everyday;

import io.offslice.DoubleSlice;
import io.offslice.IntSlice;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.openjdk.jmh.annotations.Benchmark;

/** Streams of ints and of doubles. Only {@code anyMatch} takes their elements one at a time. */
public abstract class Streams extends Everyday {
    public static class Offslice extends Streams {
        private final IntSlice[] ints = each(arrays, values -> IntSlice.of(arena(), ints(values)), IntSlice[]::new);
        private final DoubleSlice[] doubles =
                each(arrays, values -> DoubleSlice.of(arena(), doubles(values)), DoubleSlice[]::new);

        @Benchmark
        public long ofInts() {
            return ints[next()].stream().map(value -> value >> 3).sum();
        }

        @Benchmark
        public long anyMatch() {
            return doubles[next()].stream().anyMatch(Double::isNaN) ? 1 : 0;
        }

        @Benchmark
        public long ofDoubles() {
            return (long) doubles[next()].stream().map(value -> value * 0.5).sum();
        }
    }

    public static class Fastutil extends Streams {
        private final IntArrayList[] ints = each(arrays, values -> new IntArrayList(ints(values)), IntArrayList[]::new);
        private final DoubleArrayList[] doubles =
                each(arrays, values -> new DoubleArrayList(doubles(values)), DoubleArrayList[]::new);

        @Benchmark
        public long ofInts() {
            return ints[next()].intStream().map(value -> value >> 3).sum();
        }

        @Benchmark
        public long anyMatch() {
            return doubles[next()].doubleStream().anyMatch(Double::isNaN) ? 1 : 0;
        }

        @Benchmark
        public long ofDoubles() {
            return (long)
                    doubles[next()].doubleStream().map(value -> value * 0.5).sum();
        }
    }
}
