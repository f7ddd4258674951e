package io.offslice.bench.everyday;

import io.offslice.LongSlice;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongIterator;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import org.openjdk.jmh.annotations.Benchmark;

/** Goes through a list of longs in each way that its API offers, and searches it. */
public abstract class Traversals extends Everyday {
    long total;

    public static class Offslice extends Traversals {
        private final LongSlice[] lists = slices(arrays);
        private final LongSlice[] sorted =
                each(arrays, values -> LongSlice.of(arena(), Jdk.sorted(values)), LongSlice[]::new);

        @Benchmark
        public long forEach() {
            lists[next()].forEach(value -> total += value);
            return total;
        }

        @Benchmark
        public long iterator() {
            long sum = 0;
            for (PrimitiveIterator.OfLong values = lists[next()].iterator(); values.hasNext(); ) {
                sum += values.nextLong();
            }
            return sum;
        }

        @Benchmark
        public long stream() {
            return lists[next()].stream().map(value -> value >> 3).sum();
        }

        @Benchmark
        public long asList() {
            long sum = 0;
            for (long value : lists[next()].asList()) {
                sum += value;
            }
            return sum;
        }

        @Benchmark
        public long indexOf() {
            int list = next();
            return lists[list].indexOf(arrays[list][index()]);
        }

        @Benchmark
        public long search() {
            int list = next();
            return sorted[list].binarySearch(arrays[list][index()]);
        }

        @Benchmark
        public long minAndSum() {
            LongSlice list = lists[next()];
            return list.min() + list.sum();
        }
    }

    public static class Fastutil extends Traversals {
        private final LongArrayList[] lists = lists(arrays);

        @Benchmark
        public long forEach() {
            lists[next()].forEach((long value) -> total += value);
            return total;
        }

        @Benchmark
        public long iterator() {
            long sum = 0;
            for (LongIterator values = lists[next()].iterator(); values.hasNext(); ) {
                sum += values.nextLong();
            }
            return sum;
        }

        @Benchmark
        public long stream() {
            return lists[next()].longStream().map(value -> value >> 3).sum();
        }

        @Benchmark
        public long asList() {
            List<Long> boxed = lists[next()];
            long sum = 0;
            for (long value : boxed) {
                sum += value;
            }
            return sum;
        }

        @Benchmark
        public long indexOf() {
            int list = next();
            return lists[list].indexOf(arrays[list][index()]);
        }
    }

    public static class Jdk extends Traversals {
        private final long[][] sorted = each(arrays, Jdk::sorted, long[][]::new);

        private static long[] sorted(long[] values) {
            return Arrays.stream(values).sorted().toArray();
        }

        @Benchmark
        public long search() {
            int list = next();
            return Arrays.binarySearch(sorted[list], arrays[list][index()]);
        }
    }

    public static class PlainArray extends Traversals {
        @Benchmark
        public long minAndSum() {
            long[] values = arrays[next()];
            long least = Long.MAX_VALUE;
            for (long value : values) {
                least = Math.min(least, value);
            }
            long sum = 0;
            for (long value : values) {
                sum += value;
            }
            return least + sum;
        }
    }
}
