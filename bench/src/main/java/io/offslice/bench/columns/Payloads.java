package io.offslice.bench.columns;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.StructField;
import io.offslice.StructSlice;
import io.offslice.bench.plan.Work;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.lang.foreign.MemoryLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Sorts of random {@code long} keys that carry something along. Each gives the first place of the middle key. */
final class Payloads {
    static final int N = 2_000_000;

    private static final MemoryLayout TRADE =
            MemoryLayout.structLayout(JAVA_LONG.withName("key"), JAVA_LONG.withName("serial"), JAVA_LONG, JAVA_LONG);
    private static final StructField.OfLong KEY = StructField.ofLong(TRADE, "key");
    private static final StructField.OfLong SERIAL = StructField.ofLong(TRADE, "serial");

    private record Trade(long key, long serial, long price, long volume) {}

    private Payloads() {}

    private static long[] keys() {
        return new SplittableRandom(N).longs(N).toArray();
    }

    static Work argsort() {
        SliceArena arena = SliceArena.ofConfined();
        LongSlice keys = LongSlice.of(arena, keys());
        LongSlice order = LongSlice.nil(arena);
        return new Batch(() -> {}, () -> keys.argsort(order).get(N / 2), arena::close);
    }

    /** Numbering the indices is off the clock, and ties are not put in order: both favour the peer. */
    static Work radixSortIndirect() {
        long[] keys = keys();
        int[] order = new int[N];
        return new Batch(
                () -> Arrays.setAll(order, i -> i),
                () -> {
                    LongArrays.radixSortIndirect(order, keys, false);
                    return order[N / 2];
                },
                () -> {});
    }

    static Work sortWith() {
        SliceArena arena = SliceArena.ofConfined();
        LongSlice input = LongSlice.of(arena, keys());
        LongSlice serials = LongSlice.collect(arena, LongStream.range(0, N));
        LongSlice keys = input.copy();
        LongSlice payload = serials.copy();
        return new Batch(
                () -> {
                    keys.copyFrom(input);
                    payload.copyFrom(serials);
                },
                () -> keys.sortWith(payload).get(0) + payload.get(N / 2),
                arena::close);
    }

    static Work radixSortOfTwo() {
        long[] input = keys();
        long[] keys = new long[N];
        long[] payload = new long[N];
        return new Batch(
                () -> {
                    System.arraycopy(input, 0, keys, 0, N);
                    Arrays.setAll(payload, i -> i);
                },
                () -> {
                    LongArrays.radixSort(keys, payload);
                    return keys[0] + payload[N / 2];
                },
                () -> {});
    }

    static Work structs() {
        SliceArena arena = SliceArena.ofConfined();
        long[] keys = keys();
        StructSlice input = StructSlice.make(arena, TRADE, N);
        for (int i = 0; i < N; i++) {
            KEY.set(input, i, keys[i]);
            SERIAL.set(input, i, i);
        }
        StructSlice trades = input.copy();
        return new Batch(() -> trades.copyFrom(input), () -> SERIAL.get(trades.sortStable(KEY), N / 2), arena::close);
    }

    static Work records() {
        long[] keys = keys();
        List<Trade> input =
                IntStream.range(0, N).mapToObj(i -> new Trade(keys[i], i, 0, 0)).toList();
        List<Trade> trades = new ArrayList<>(input);
        Comparator<Trade> byKey = (a, b) -> Long.compare(a.key(), b.key());
        return new Batch(
                () -> Collections.copy(trades, input),
                () -> {
                    trades.sort(byKey);
                    return trades.get(N / 2).serial();
                },
                () -> {});
    }

    static Work parallelSort() {
        SliceArena arena = SliceArena.ofShared();
        LongSlice input = LongSlice.of(arena, keys());
        LongSlice keys = input.copy();
        return new Batch(() -> keys.copyFrom(input), () -> keys.parallelSort().get(N / 2), arena::close);
    }

    static Work arraysParallelSort() {
        long[] input = keys();
        long[] keys = new long[N];
        return new Batch(
                () -> System.arraycopy(input, 0, keys, 0, N),
                () -> {
                    Arrays.parallelSort(keys);
                    return keys[N / 2];
                },
                () -> {});
    }
}
