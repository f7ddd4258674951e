package io.offslice.bench.columns;

import io.offslice.ByteSlice;
import io.offslice.DoubleSlice;
import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.bench.plan.Work;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToLongFunction;

/** One pass over a slice, and the loop over an array that does the same. No element is 0, which searches look for. */
record Scan<S extends Slice, A>(
        String name,
        Element type,
        Class<S> sliceClass,
        Class<A> arrayClass,
        ToLongFunction<S> onSlice,
        ToLongFunction<A> onArray) {
    /** Elements. They fit the second-level cache. */
    static final int N = 30_000;

    /** The scans that have a target. */
    static List<Scan<?, ?>> reductions() {
        return List.of(
                new Scan<>("sum", Element.BYTE, ByteSlice.class, byte[].class, ByteSlice::sum, Scan::sum),
                new Scan<>(
                        "min",
                        Element.BYTE,
                        ByteSlice.class,
                        byte[].class,
                        s -> Byte.toUnsignedInt(s.min()),
                        Scan::min),
                new Scan<>(
                        "indexOf",
                        Element.BYTE,
                        ByteSlice.class,
                        byte[].class,
                        s -> s.indexOf(0),
                        a -> indexOf(a, (byte) 0)),
                new Scan<>("sum", Element.INT, IntSlice.class, int[].class, IntSlice::sum, Scan::sum),
                new Scan<>("min", Element.INT, IntSlice.class, int[].class, IntSlice::min, Scan::min),
                new Scan<>("indexOf", Element.INT, IntSlice.class, int[].class, s -> s.indexOf(0), a -> indexOf(a, 0)),
                new Scan<>("sum", Element.LONG, LongSlice.class, long[].class, LongSlice::sum, Scan::sum),
                new Scan<>("min", Element.LONG, LongSlice.class, long[].class, LongSlice::min, Scan::min),
                new Scan<>(
                        "indexOf", Element.LONG, LongSlice.class, long[].class, s -> s.indexOf(0), a -> indexOf(a, 0)),
                new Scan<>("sum", Element.DOUBLE, DoubleSlice.class, double[].class, s -> (long) s.sum(), Scan::sum),
                new Scan<>("min", Element.DOUBLE, DoubleSlice.class, double[].class, s -> (long) s.min(), Scan::min),
                new Scan<>(
                        "indexOf",
                        Element.DOUBLE,
                        DoubleSlice.class,
                        double[].class,
                        s -> s.indexOf(0),
                        a -> indexOf(a, 0)));
    }

    static Scan<?, ?> fill() {
        return new Scan<>(
                "fill",
                Element.LONG,
                LongSlice.class,
                long[].class,
                s -> s.fill(7).get(N - 1),
                a -> {
                    Arrays.fill(a, 7);
                    return a[N - 1];
                });
    }

    /** The two differ in their last element alone. */
    static Work compare() {
        SliceArena arena = SliceArena.ofConfined();
        LongSlice a = LongSlice.of(arena, values());
        LongSlice b = a.copy().fill(N - 1, N, 0);
        return new Batch(() -> {}, () -> a.compare(b), arena::close);
    }

    static Work arraysCompare() {
        long[] a = values();
        long[] b = values();
        b[N - 1] = 0;
        return new Batch(() -> {}, () -> Arrays.compare(a, b), () -> {});
    }

    Work ours() {
        SliceArena arena = SliceArena.ofConfined();
        S slice = sliceClass.cast(type.slice(arena, values()));
        return new Batch(() -> {}, () -> onSlice.applyAsLong(slice), arena::close);
    }

    /** The array has the very bits of the slice. */
    Work loop() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            long[] values = values();
            A array = arrayClass.cast(type.array(values)
                    .copyFrom(type.slice(arena, values).asSegment())
                    .heapBase()
                    .orElseThrow());
            return new Batch(() -> {}, () -> onArray.applyAsLong(array), () -> {});
        }
    }

    /** Each has a bit set that every type keeps. */
    private static long[] values() {
        return new SplittableRandom(N).longs(N).map(value -> value | 1L << 56).toArray();
    }

    private static long sum(byte[] array) {
        long sum = 0;
        for (byte value : array) {
            sum += Byte.toUnsignedInt(value);
        }
        return sum;
    }

    private static long sum(int[] array) {
        long sum = 0;
        for (int value : array) {
            sum += value;
        }
        return sum;
    }

    private static long sum(long[] array) {
        long sum = 0;
        for (long value : array) {
            sum += value;
        }
        return sum;
    }

    private static long sum(double[] array) {
        double sum = 0;
        for (double value : array) {
            sum += value;
        }
        return (long) sum;
    }

    private static long min(byte[] array) {
        int least = Integer.MAX_VALUE;
        for (byte value : array) {
            least = Math.min(least, Byte.toUnsignedInt(value));
        }
        return least;
    }

    private static long min(int[] array) {
        int least = Integer.MAX_VALUE;
        for (int value : array) {
            least = Math.min(least, value);
        }
        return least;
    }

    private static long min(long[] array) {
        long least = Long.MAX_VALUE;
        for (long value : array) {
            least = Math.min(least, value);
        }
        return least;
    }

    private static long min(double[] array) {
        double least = Double.POSITIVE_INFINITY;
        for (double value : array) {
            least = Math.min(least, value);
        }
        return (long) least;
    }

    private static long indexOf(byte[] array, byte value) {
        for (int i = 0; i < array.length; i++) {
            if (array[i] == value) {
                return i;
            }
        }
        return -1;
    }

    private static long indexOf(int[] array, int value) {
        for (int i = 0; i < array.length; i++) {
            if (array[i] == value) {
                return i;
            }
        }
        return -1;
    }

    private static long indexOf(long[] array, long value) {
        for (int i = 0; i < array.length; i++) {
            if (array[i] == value) {
                return i;
            }
        }
        return -1;
    }

    private static long indexOf(double[] array, double value) {
        for (int i = 0; i < array.length; i++) {
            if (array[i] == value) {
                return i;
            }
        }
        return -1;
    }
}
