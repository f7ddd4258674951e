package io.offslice.bench.columns;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import io.offslice.StructField;
import io.offslice.StructSlice;
import io.offslice.bench.harness.Prepared;
import java.lang.foreign.MemoryLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** Sorts 500,000 rows of four longs by one of them, stably. An operation is one row. */
@Warmup(iterations = 3, time = 250, timeUnit = TimeUnit.MILLISECONDS)
@OperationsPerInvocation(StructSort.N)
public abstract class StructSort extends Prepared {
    static final int N = 500_000;

    final long[] keys = new SplittableRandom(N).longs(N).toArray();

    public static class Offslice extends StructSort {
        private static final MemoryLayout TRADE = MemoryLayout.structLayout(
                JAVA_LONG.withName("key"), JAVA_LONG.withName("serial"), JAVA_LONG, JAVA_LONG);
        private static final StructField.OfLong KEY = StructField.ofLong(TRADE, "key");
        private static final StructField.OfLong SERIAL = StructField.ofLong(TRADE, "serial");

        private final StructSlice input = StructSlice.make(arena(), TRADE, N);
        private final StructSlice trades = input.copy();

        @Override
        protected void open() {
            for (int i = 0; i < N; i++) {
                KEY.set(input, i, keys[i]);
                SERIAL.set(input, i, i);
            }
        }

        @Setup(Level.Invocation)
        public void restore() {
            trades.copyFrom(input);
        }

        @Benchmark
        public long run() {
            return SERIAL.get(trades.sortStable(KEY), N / 2);
        }
    }

    public static class BoxedList extends StructSort {
        private record Trade(long key, long serial, long price, long volume) {}

        private final List<Trade> input =
                IntStream.range(0, N).mapToObj(i -> new Trade(keys[i], i, 0, 0)).toList();
        private final List<Trade> trades = new ArrayList<>(input);

        @Setup(Level.Invocation)
        public void restore() {
            Collections.copy(trades, input);
        }

        @Benchmark
        public long run() {
            trades.sort((a, b) -> Long.compare(a.key(), b.key()));
            return trades.get(N / 2).serial();
        }
    }
}
