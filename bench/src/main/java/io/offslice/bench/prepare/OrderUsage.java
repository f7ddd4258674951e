package io.offslice.bench.prepare;

import io.offslice.DoubleSlice;
import io.offslice.FloatSlice;
import io.offslice.Heaps;
import io.offslice.IntSlice;
import io.offslice.SliceArena;
import java.util.SplittableRandom;

/**
 * Orders slices of other types than {@code long}. It is not part of every JVM's preparation, since the JIT would then
 * still be compiling these when a benchmark that has no use for them starts.
 */
public final class OrderUsage {
    private OrderUsage() {}

    /** Pushes to and pops from heaps of ints and of doubles. */
    public static void heaps() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            IntSlice ints = IntSlice.nil(arena);
            DoubleSlice doubles = DoubleSlice.nil(arena);
            SplittableRandom random = new SplittableRandom(1);
            for (int round = 0; round < Preparation.ROUNDS; round++) {
                Heaps.push(ints, random.nextInt());
                Heaps.push(doubles, random.nextDouble());
            }
            while (!ints.isEmpty()) {
                Heaps.pop(ints);
                Heaps.pop(doubles);
            }
        }
    }

    /** Sorts ints, floats and doubles with comparators, stably and not. */
    public static void sorts() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            IntSlice ints = IntSlice.nil(arena);
            FloatSlice floats = FloatSlice.nil(arena);
            DoubleSlice doubles = DoubleSlice.nil(arena);
            SplittableRandom random = new SplittableRandom(1);
            for (int round = 0; round < Preparation.ROUNDS; round++) {
                ints.append(random.nextInt());
                floats.append(random.nextFloat());
                doubles.append(random.nextDouble());
            }
            ints.copy().sortStableFunc(Integer::compare).close();
            floats.copy().sortStableFunc(Float::compare).close();
            doubles.copy().sortStableFunc(Double::compare).close();
            ints.sortFunc(Integer::compare);
            floats.sortFunc(Float::compare);
            doubles.sortFunc(Double::compare);
        }
    }
}
