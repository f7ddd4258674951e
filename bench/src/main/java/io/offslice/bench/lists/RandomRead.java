package io.offslice.bench.lists;

import io.offslice.LongSlice;
import io.offslice.bench.harness.Prepared;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** Reads a long at a random index. The list and the indices fit the first-level cache, so the checks set the cost. */
public abstract class RandomRead extends Prepared {
    private static final int READS = 1024;
    private static final int LENGTH = 1500;

    final long[] values = LongStream.range(SEED, SEED + LENGTH).toArray();
    private final int[] order = new SplittableRandom(1).ints(READS, 0, LENGTH).toArray();

    abstract long get(int index);

    @Benchmark
    @OperationsPerInvocation(READS)
    public long run() {
        long sum = 0;
        for (int index : order) {
            sum += get(index);
        }
        return sum;
    }

    public static class Offslice extends RandomRead {
        private final LongSlice list = LongSlice.of(arena(), values);

        @Override
        long get(int index) {
            return list.get(index);
        }
    }

    public static class BoxedList extends RandomRead {
        private final ArrayList<Long> list = new ArrayList<>(LongArrayList.wrap(values));

        @Override
        long get(int index) {
            return list.get(index);
        }
    }

    public static class Fastutil extends RandomRead {
        private final LongArrayList list = new LongArrayList(values);

        @Override
        long get(int index) {
            return list.getLong(index);
        }
    }
}
