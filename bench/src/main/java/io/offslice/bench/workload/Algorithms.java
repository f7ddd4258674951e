package io.offslice.bench.workload;

import io.offslice.LongSlice;
import io.offslice.SliceArena;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/** The library's bulk methods beside their equivalents on a {@code long[]}, over {@code n} random values. */
public class Algorithms extends Metered {
    @Param("1000")
    public int n;

    Pair pair;
    private long last;
    private boolean parallel;

    /** Two lists, {@code source} and {@code work}, which start out equal but for a larger last element in the second. */
    interface Pair extends AutoCloseable {
        /** Copies the source to the work list and sorts that. */
        void sort();

        void parallelSort();

        long indexOf(long value);

        void fill(long value);

        int compare();

        long[] work();

        @Override
        default void close() {}
    }

    @Setup
    public void open() {
        long[] source = new SplittableRandom(n).longs(n).toArray();
        long[] work = source.clone();
        last = ++work[n - 1];
        pair = switch (contender) {
            case OFFSLICE -> OfSlices.of(SliceArena.ofShared(), source, work);
            case CONFINED -> OfSlices.of(SliceArena.ofConfined(), source, work);
            case ARRAY -> new OfArrays(source, work);
            default -> throw contender.cannot("the bulk methods");
        };
    }

    @Setup
    public void chooseThreadsToMeter(BenchmarkParams parameters) {
        parallel = parameters.getBenchmark().endsWith("parallelSort");
    }

    @Benchmark
    public void sort() {
        pair.sort();
    }

    @Benchmark
    public void parallelSort() {
        pair.parallelSort();
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public long indexOf() {
        return pair.indexOf(last);
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public void fill() {
        pair.fill(seed);
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public int compare() {
        return pair.compare();
    }

    /** Counts all threads in a parallel sort. */
    @Override
    long allocatedBytes() {
        return parallel ? THREADS.getTotalThreadAllocatedBytes() : super.allocatedBytes();
    }

    @TearDown
    public void close() {
        pair.close();
    }

    private record OfSlices(LongSlice source, LongSlice target) implements Pair {
        static OfSlices of(SliceArena arena, long[] source, long[] work) {
            return new OfSlices(LongSlice.of(arena, source), LongSlice.of(arena, work));
        }

        @Override
        public void sort() {
            target.copyFrom(source);
            target.sort();
        }

        @Override
        public void parallelSort() {
            target.copyFrom(source);
            target.parallelSort();
        }

        @Override
        public long indexOf(long value) {
            return target.indexOf(value);
        }

        @Override
        public void fill(long value) {
            target.fill(value);
        }

        @Override
        public int compare() {
            return source.compare(target);
        }

        @Override
        public long[] work() {
            return target.toArray();
        }

        @Override
        public void close() {
            source.arena().close();
        }
    }

    private static final class OfArrays implements Pair {
        private final long[] source;
        private final long[] target;

        OfArrays(long[] source, long[] work) {
            this.source = source;
            this.target = work;
        }

        @Override
        public void sort() {
            System.arraycopy(source, 0, target, 0, source.length);
            Arrays.sort(target);
        }

        @Override
        public void parallelSort() {
            System.arraycopy(source, 0, target, 0, source.length);
            Arrays.parallelSort(target);
        }

        @Override
        public long indexOf(long value) {
            long[] array = target;
            for (int i = 0; i < array.length; i++) {
                if (array[i] == value) {
                    return i;
                }
            }
            return -1;
        }

        @Override
        public void fill(long value) {
            Arrays.fill(target, value);
        }

        @Override
        public int compare() {
            return Arrays.compare(source, target);
        }

        @Override
        public long[] work() {
            return target;
        }
    }
}
