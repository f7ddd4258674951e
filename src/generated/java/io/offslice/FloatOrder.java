// Generated from DoubleOrder.java by ./run generate. Do not edit.
package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.sort.BinarySearch;
import io.offslice.internal.sort.FloatKeys;
import io.offslice.internal.sort.FloatMergeSort;
import io.offslice.internal.sort.FloatQuicksort;
import io.offslice.internal.sort.Sequence;

/** Hands a {@link FloatSlice} to the sorts and to binary search. It keeps the rule of {@link Callbacks}. */
final class FloatOrder implements Sequence.Contiguous<FloatSlice, FloatSlice.Comparator> {
    private static final FloatOrder INSTANCE = new FloatOrder();

    private FloatOrder() {}

    static void sort(FloatSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        FloatKeys.INSTANCE.sort(s.chunk, offset, to - from);
    }

    static void sort(FloatSlice s, FloatSlice.Comparator order) {
        FloatQuicksort.sort(INSTANCE, s, order, 0, Callbacks.begin(s, order));
    }

    static void sortStable(FloatSlice s, FloatSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        s.checkAccess();
        FloatMergeSort.sort(INSTANCE, s, order, len, s.allocator());
    }

    static boolean isSorted(FloatSlice s, FloatSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        for (long i = 1; i < len; i++) {
            if (INSTANCE.compare(s, order, i, i - 1) < 0) {
                return false;
            }
        }
        return true;
    }

    static long binarySearch(FloatSlice s, float value, long from, long to) {
        s.checkRange(from, to);
        return BinarySearch.find(FloatOrder::probeNatural, s, from, to, s, s, NaturalOrder.rank(value));
    }

    private static int probeNatural(FloatSlice s, long index, Slice unusedOrder, Slice unusedTargets, long rank) {
        return Long.compare(NaturalOrder.rank(s.at(index)), rank);
    }

    static long binarySearch(FloatSlice s, float target, FloatSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        return BinarySearch.find(FloatOrder::probe, s, 0, len, order, s, NaturalOrder.key(target));
    }

    private static int probe(FloatSlice s, long index, FloatSlice.Comparator order, Slice unusedTargets, long key) {
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.at(index), NaturalOrder.toFloat(key)));
    }

    @Override
    public int compare(FloatSlice s, FloatSlice.Comparator order, long i, long j) {
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.at(i), s.at(j)));
    }

    @Override
    public void swap(FloatSlice s, FloatSlice.Comparator order, long i, long j) {
        FloatEdit.exchange(s, i, j);
    }

    @Override
    public Chunk chunk(FloatSlice s) {
        return s.chunk;
    }

    @Override
    public long offset(FloatSlice s, long index) {
        return s.offsetOf(index);
    }

    @Override
    public long size(FloatSlice s) {
        return Float.BYTES;
    }
}
