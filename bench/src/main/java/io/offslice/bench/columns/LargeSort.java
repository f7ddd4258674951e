package io.offslice.bench.columns;

import io.offslice.LongSlice;
import io.offslice.bench.harness.Prepared;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Sorts 1,000,000 random longs, with a payload or by their indices. An operation is one element, and the digest is of the median. */
@Warmup(iterations = 3, time = 250, timeUnit = TimeUnit.MILLISECONDS)
@OperationsPerInvocation(LargeSort.N)
public abstract class LargeSort extends Prepared {
    static final int N = 1_000_000;

    final long[] input = new SplittableRandom(N).longs(N).toArray();

    public static class Offslice extends LargeSort {
        private final LongSlice keys = LongSlice.make(arena(), N);
        private final LongSlice serials = LongSlice.collect(arena(), LongStream.range(0, N));
        private final LongSlice payload = serials.copy();

        @Setup(Level.Invocation)
        public void restore() {
            keys.copyFrom(0, input, 0, N);
            payload.copyFrom(serials);
        }

        @Benchmark
        public long sortWith() {
            return keys.sortWith(payload).get(N / 2) + payload.get(N / 2);
        }

        @Benchmark
        public long argsort() {
            return keys.argsort(payload).get(N / 2);
        }
    }

    /** Its radix sorts. Numbering the indices is not timed, and ties are not put in order: both favour fastutil. */
    public static class Fastutil extends LargeSort {
        private final long[] keys = new long[N];
        private final long[] payload = new long[N];
        private final int[] order = new int[N];

        @Setup(Level.Invocation)
        public void restore() {
            System.arraycopy(input, 0, keys, 0, N);
            Arrays.setAll(payload, i -> i);
            Arrays.setAll(order, i -> i);
        }

        @Benchmark
        public long sortWith() {
            LongArrays.radixSort(keys, payload);
            return keys[N / 2] + payload[N / 2];
        }

        @Benchmark
        public long argsort() {
            LongArrays.radixSortIndirect(order, keys, false);
            return order[N / 2];
        }
    }
}
