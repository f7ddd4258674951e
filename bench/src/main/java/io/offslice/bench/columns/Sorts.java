package io.offslice.bench.columns;

import io.offslice.ByteSlice;
import io.offslice.DoubleSlice;
import io.offslice.FloatSlice;
import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.ShortSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.bench.plan.Work;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * One cell of the natural sort's table. A batch sorts neighbouring ranges, each with values of its own and a length from
 * half the mean to one and a half times it, so that no branch predictor learns them.
 */
record Sorts(Element type, Shape shape, int mean) {
    /** Elements in a batch of short ranges. They fit the second-level cache. */
    private static final int BATCH = 40_000;

    /** Enough for C2 to take up the methods that run once for each long range. */
    private static final int WARM_UP_ROUNDS = 50;

    private static boolean warm;

    private interface RangeSort {
        void sort(int from, int to);
    }

    int elements() {
        return Math.max(mean, BATCH);
    }

    /** Our side, in a JVM that has sorted every type and shape. */
    Work ours() {
        warmUp();
        return slices();
    }

    /** A cell has too little time to wait for the JIT, so the first to run warms up all, on both sides. */
    private static void warmUp() {
        if (warm) {
            return;
        }
        warm = true;
        List<Batch> batches = new ArrayList<>();
        for (int mean : new int[] {10, 1000, BATCH}) {
            for (Shape shape : Shape.values()) {
                for (Element type : Element.values()) {
                    Sorts cell = new Sorts(type, shape, mean);
                    batches.add(cell.slices());
                    batches.add(cell.jdk());
                }
            }
        }
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            for (Batch batch : batches) {
                batch.prepare();
                batch.run();
            }
        }
        batches.forEach(Batch::close);
    }

    private Batch slices() {
        SliceArena arena = SliceArena.ofConfined();
        int[] bounds = bounds();
        Slice slice = type.slice(arena, values(bounds));
        RangeSort sort = switch (type) {
            case BYTE -> ((ByteSlice) slice)::sort;
            case SHORT -> ((ShortSlice) slice)::sort;
            case INT -> ((IntSlice) slice)::sort;
            case LONG -> ((LongSlice) slice)::sort;
            case FLOAT -> ((FloatSlice) slice)::sort;
            case DOUBLE -> ((DoubleSlice) slice)::sort;
        };
        return work(bounds, slice.copy().asSegment(), slice.asSegment(), sort, arena::close);
    }

    Batch jdk() {
        int[] bounds = bounds();
        long[] values = values(bounds);
        MemorySegment memory = type.array(values);
        Object array = memory.heapBase().orElseThrow();
        RangeSort sort = switch (type) {
            case BYTE -> (from, to) -> Arrays.sort((byte[]) array, from, to);
            case SHORT -> (from, to) -> Arrays.sort((short[]) array, from, to);
            case INT -> (from, to) -> Arrays.sort((int[]) array, from, to);
            case LONG -> (from, to) -> Arrays.sort((long[]) array, from, to);
            case FLOAT -> (from, to) -> Arrays.sort((float[]) array, from, to);
            case DOUBLE -> (from, to) -> Arrays.sort((double[]) array, from, to);
        };
        return work(bounds, type.array(values), memory, sort, () -> {});
    }

    /** Both sides call through the one interface, which has too many implementations for the JIT to favour either. */
    private Batch work(int[] bounds, MemorySegment input, MemorySegment memory, RangeSort sort, Runnable close) {
        return new Batch(
                () -> memory.copyFrom(input),
                () -> {
                    for (int r = 1; r < bounds.length; r++) {
                        sort.sort(bounds[r - 1], bounds[r]);
                    }
                    return type.read(memory, bounds[1] / 3) + type.read(memory, elements() - 1);
                },
                close);
    }

    private int[] bounds() {
        SplittableRandom random = new SplittableRandom(mean);
        int[] bounds = new int[elements() / mean + 1];
        for (int r = 1; r < bounds.length; r++) {
            boolean moves = r % 2 == 1 && r < bounds.length - 1;
            bounds[r] = r * mean + (moves ? random.nextInt(-mean / 2, mean / 2 + 1) : 0);
        }
        return bounds;
    }

    private long[] values(int[] bounds) {
        SplittableRandom random = new SplittableRandom(1);
        long[] values = new long[elements()];
        for (int r = 1; r < bounds.length; r++) {
            shape.fill(values, bounds[r - 1], bounds[r], random);
        }
        return values;
    }
}
