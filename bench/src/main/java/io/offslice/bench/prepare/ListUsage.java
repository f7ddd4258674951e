package io.offslice.bench.prepare;

import static io.offslice.bench.prepare.Preparation.LENGTH;
import static io.offslice.bench.prepare.Preparation.outOfBounds;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;

/** Grows and misuses the lists on the heap, with several types of element. */
final class ListUsage {
    private ListUsage() {}

    static void run() {
        for (int round = 0; round < Preparation.ROUNDS; round++) {
            List<Object> objects = new ArrayList<>();
            LongArrayList longs = new LongArrayList();
            IntArrayList ints = new IntArrayList();
            DoubleArrayList doubles = new DoubleArrayList();
            for (int i = 0; i < LENGTH; i++) {
                objects.addAll(List.of(i, "text"));
                objects.add(Long.valueOf(i));
                objects.set(0, objects.get(i));
                longs.add(i);
                longs.set(0, longs.getLong(i));
                ints.add(i);
                doubles.add(i);
            }
            outOfBounds(() -> objects.add(objects.get(objects.size())));
            outOfBounds(() -> objects.set(-1, "text"));
            outOfBounds(() -> longs.getLong(LENGTH));
            outOfBounds(() -> longs.set(LENGTH, 1));
            outOfBounds(() -> ints.getInt(LENGTH));
            outOfBounds(() -> doubles.getDouble(LENGTH));
        }
    }
}
