// Generated from DoubleOrder.java by ./run generate. Do not edit.
package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.sort.BinarySearch;
import io.offslice.internal.sort.IntKeys;
import io.offslice.internal.sort.IntMergeSort;
import io.offslice.internal.sort.IntQuicksort;
import io.offslice.internal.sort.Sequence;
import org.jspecify.annotations.Nullable;

/** Hands a {@link IntSlice} to the sorts and to binary search. It keeps the rule of {@link Callbacks}. */
final class IntOrder
        implements Sequence.Contiguous<IntSlice, IntSlice.Comparator>,
                BinarySearch.Probe<IntSlice, IntSlice.@Nullable Comparator, Slice> {
    /** Made on first use, so that the class has no static initialiser. It has no state, so threads may race to it. */
    private static @Nullable IntOrder instance;

    private IntOrder() {}

    private static IntOrder instance() {
        IntOrder made = instance;
        if (made == null) {
            made = new IntOrder();
            instance = made;
        }
        return made;
    }

    static void sort(IntSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        IntKeys.INSTANCE.sort(s.chunk, offset, to - from);
    }

    static void sort(IntSlice s, IntSlice.Comparator order) {
        IntQuicksort.sort(instance(), s, order, 0, Callbacks.begin(s, order));
    }

    static void sortStable(IntSlice s, IntSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        s.checkAccess();
        IntMergeSort.sort(instance(), s, order, len, s.allocator());
    }

    static boolean isSorted(IntSlice s, IntSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        IntOrder elements = instance();
        for (long i = 1; i < len; i++) {
            if (elements.compare(s, order, i, i - 1) < 0) {
                return false;
            }
        }
        return true;
    }

    static long binarySearch(IntSlice s, int value, long from, long to) {
        s.checkRange(from, to);
        return BinarySearch.find(instance(), s, from, to, null, s, NaturalOrder.rank(value));
    }

    static long binarySearch(IntSlice s, int target, IntSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        return BinarySearch.find(instance(), s, 0, len, order, s, NaturalOrder.key(target));
    }

    /** The target is a key for a comparator, and a rank for the natural order, which is {@code null}. */
    @Override
    public int probe(IntSlice s, long index, IntSlice.@Nullable Comparator order, Slice unusedTargets, long target) {
        if (order == null) {
            return Long.compare(NaturalOrder.rank(s.at(index)), target);
        }
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.at(index), NaturalOrder.toInt(target)));
    }

    @Override
    public int compare(IntSlice s, IntSlice.Comparator order, long i, long j) {
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.atRandom(i), s.atRandom(j)));
    }

    @Override
    public void swap(IntSlice s, IntSlice.Comparator order, long i, long j) {
        IntEdit.exchange(s, i, j);
    }

    @Override
    public Chunk chunk(IntSlice s) {
        return s.chunk;
    }

    @Override
    public long offset(IntSlice s, long index) {
        return s.offsetOf(index);
    }

    @Override
    public long size(IntSlice s) {
        return Integer.BYTES;
    }
}
