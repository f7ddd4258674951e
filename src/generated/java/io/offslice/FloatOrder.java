// Generated from DoubleOrder.java by ./run generate. Do not edit.
package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.sort.BinarySearch;
import io.offslice.internal.sort.FloatKeys;
import io.offslice.internal.sort.FloatMergeSort;
import io.offslice.internal.sort.FloatQuicksort;
import io.offslice.internal.sort.Sequence;
import org.jspecify.annotations.Nullable;

/** Hands a {@link FloatSlice} to the sorts and to binary search. It keeps the rule of {@link Callbacks}. */
final class FloatOrder
        implements Sequence.Contiguous<FloatSlice, FloatSlice.Comparator>,
                BinarySearch.Probe<FloatSlice, FloatSlice.@Nullable Comparator, Slice> {
    /** Made on first use, so that the class has no static initialiser. It has no state, so threads may race to it. */
    private static @Nullable FloatOrder instance;

    private FloatOrder() {}

    private static FloatOrder instance() {
        FloatOrder made = instance;
        if (made == null) {
            made = new FloatOrder();
            instance = made;
        }
        return made;
    }

    static void sort(FloatSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        FloatKeys.INSTANCE.sort(s.chunk, offset, to - from);
    }

    static void sort(FloatSlice s, FloatSlice.Comparator order) {
        FloatQuicksort.sort(instance(), s, order, 0, Callbacks.begin(s, order));
    }

    static void sortStable(FloatSlice s, FloatSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        s.checkAccess();
        FloatMergeSort.sort(instance(), s, order, len, s.allocator());
    }

    static boolean isSorted(FloatSlice s, FloatSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        FloatOrder elements = instance();
        for (long i = 1; i < len; i++) {
            if (elements.compare(s, order, i, i - 1) < 0) {
                return false;
            }
        }
        return true;
    }

    static long binarySearch(FloatSlice s, float value, long from, long to) {
        s.checkRange(from, to);
        return BinarySearch.find(instance(), s, from, to, null, s, NaturalOrder.rank(value));
    }

    static long binarySearch(FloatSlice s, float target, FloatSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        return BinarySearch.find(instance(), s, 0, len, order, s, NaturalOrder.key(target));
    }

    /** The target is a key for a comparator, and a rank for the natural order, which is {@code null}. */
    @Override
    public int probe(
            FloatSlice s, long index, FloatSlice.@Nullable Comparator order, Slice unusedTargets, long target) {
        if (order == null) {
            return Long.compare(NaturalOrder.rank(s.at(index)), target);
        }
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.at(index), NaturalOrder.toFloat(target)));
    }

    @Override
    public int compare(FloatSlice s, FloatSlice.Comparator order, long i, long j) {
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.atRandom(i), s.atRandom(j)));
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
