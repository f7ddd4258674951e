package io.offslice.bench.everyday;

import io.offslice.LongSlice;
import io.offslice.SliceArena;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Warmup;

/** Maps and sums a parallel stream of longs. The JIT competes with its threads for the cores, so the warm-up is longer. */
@Warmup(iterations = 3, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public abstract class ParallelStream extends Everyday {
    /** The mean length: enough that waking another thread costs little beside the elements. */
    static final int N = 200_000;

    ParallelStream() {
        super(N);
    }

    public static class Offslice extends ParallelStream {
        private final SliceArena shared = SliceArena.ofShared();
        private final LongSlice[] lists = each(arrays, values -> LongSlice.of(shared, values), LongSlice[]::new);

        @Benchmark
        public long run() {
            return lists[next()].stream().parallel().map(value -> value >> 3).sum();
        }

        @Override
        protected void close() {
            shared.close();
        }
    }

    public static class Fastutil extends ParallelStream {
        private final LongArrayList[] lists = lists(arrays);

        @Benchmark
        public long run() {
            return lists[next()].longParallelStream().map(value -> value >> 3).sum();
        }
    }
}
