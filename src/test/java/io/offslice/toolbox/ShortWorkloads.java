// Generated from DoubleWorkloads.java by ./run generate. Do not edit.
package io.offslice.toolbox;

import io.offslice.LongSlice;
import io.offslice.ShortSlice;
import io.offslice.SliceArena;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.function.BiConsumer;

/** Every operation of the toolbox that returns no new object. That it compiles shows that no lambda is ambiguous. */
final class ShortWorkloads {
    private static final int LEN = 40;

    private ShortWorkloads() {}

    @SuppressWarnings("CheckReturnValue")
    static void define(SliceArena arena, BiConsumer<String, Runnable> measure) {
        short[] array = new short[LEN];
        short value = 0;
        for (int i = 0; i < LEN; i++) {
            array[i * 7 % LEN] = value;
            value += (byte) (i % 2);
        }
        MemorySegment segment = Arena.ofAuto().allocate(LEN * Short.BYTES);
        ShortSlice t = ShortSlice.of(arena, array);
        ShortSlice s = ShortSlice.nil(arena);
        ShortSlice cursor = ShortSlice.nil(arena);
        ShortSlice.Comparator order = (a, b) -> a < b ? -1 : a > b ? 1 : 0;
        measure.accept("short searches", () -> {
            t.indexOf(9);
            t.contains(99);
            t.binarySearch(9);
            t.isSorted();
            t.min();
            t.max();
            t.contentHash();
            s.release().appendAll(t).contentEquals(t);
            s.compare(t);
        });
        measure.accept("short callbacks", () -> {
            t.indexFunc(v -> v > 99);
            t.containsFunc(v -> v > 99);
            t.binarySearchFunc(9, order);
            t.isSortedFunc(order);
            t.minFunc(order);
            t.maxFunc(order);
            t.equalFunc(t, (a, b) -> a == b);
            t.compareFunc(t, order);
            t.forEach(v -> {});
            t.forEachIndexed((i, v) -> {});
            t.forEachReversed((i, v) -> {});
            t.chunk(7, cursor, part -> part.reverse().reverse());
        });
        measure.accept("short sorts and edits", () -> {
            s.release().appendAll(t).sort().dedup().reverse();
            s.release().appendAll(t).sortFunc(order).dedupFunc((a, b) -> a == b);
            s.release().appendAll(t).sortStableFunc(order).fill(1, 2, 3).deleteFunc(v -> v == 3);
            s.fill(1).insert(1, 2).insertAll(1, s).replace(0, 2, t).delete(0, 1);
        });
        LongSlice indices = LongSlice.nil(arena);
        measure.accept("short columns", () -> {
            s.gather(t, t.argsort(indices)).reverse(1, 9).swap(0, 20).sortWith(indices);
            s.sort(1, 9).gather(s, t.topK(5, indices));
            t.binarySearch(9, 1, 5);
            t.sum();
            t.indexOfMin();
            t.indexOfMax();
        });
        measure.accept("short copies", () -> {
            t.copyTo(0, array, 0, LEN);
            t.copyTo(0, segment, 0, LEN);
            s.release().appendAll(array, 1, 9).appendAll(segment).appendAll(segment, 1, 9);
            s.appendRange(t, 1, 10).copyFrom(1, array, 1, 9).copyFrom(1, segment, 1, 9);
            s.copyFrom(1, t, 1, 9);
        });
    }
}
