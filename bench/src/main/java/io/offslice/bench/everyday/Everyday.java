package io.offslice.bench.everyday;

import io.offslice.LongSlice;
import io.offslice.bench.harness.Lengths;
import io.offslice.bench.harness.Prepared;
import io.offslice.bench.harness.Sink;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * The input of the everyday calls: a few arrays of different lengths, which the invocations take in turn, and a series of
 * short lengths. Each library copies the arrays into lists of its own.
 */
public abstract class Everyday extends Prepared {
    /** The mean length of the arrays. All of them together fit the first-level cache. */
    static final int LENGTH = 700;

    /** The mean of the short lengths, which run from 7 to 21. */
    static final int SHORT = 14;

    /** Two pairs of lengths. A power of two. */
    private static final int ARRAYS = 4;

    /** Too many for a branch predictor to learn. A power of two. */
    private static final int TURNS = 1 << 14;

    final long[][] arrays = new long[ARRAYS][];
    final Lengths shortLengths = new Lengths(SHORT);
    final Sink sink = new Sink();
    private final int[] indices = new int[TURNS];
    private int turn;

    Everyday() {
        this(LENGTH);
    }

    Everyday(int meanLength) {
        SplittableRandom random = new SplittableRandom(1);
        Lengths lengths = new Lengths(meanLength);
        // No value is in the cache of Long.valueOf.
        Arrays.setAll(arrays, _ -> random.longs(lengths.next(), 1000, SEED).toArray());
        Arrays.setAll(indices, i -> random.nextInt(arrays[i % ARRAYS].length));
    }

    /** Starts the next turn, and returns the number of its array. */
    final int next() {
        return ++turn & (ARRAYS - 1);
    }

    /** Returns a random index into this turn's array. */
    final int index() {
        return indices[turn & (TURNS - 1)];
    }

    /** Returns a library's own form of each array. */
    static <T> T[] each(long[][] arrays, Function<long[], T> convert, IntFunction<T[]> newArray) {
        return Arrays.stream(arrays).map(convert).toArray(newArray);
    }

    static LongSlice[] slices(long[][] arrays) {
        return each(arrays, values -> LongSlice.of(arena(), values), LongSlice[]::new);
    }

    static LongArrayList[] lists(long[][] arrays) {
        return each(arrays, LongArrayList::new, LongArrayList[]::new);
    }

    static int[] ints(long[] values) {
        return Arrays.stream(values).mapToInt(value -> (int) value).toArray();
    }

    static double[] doubles(long[] values) {
        return Arrays.stream(values).asDoubleStream().toArray();
    }
}
