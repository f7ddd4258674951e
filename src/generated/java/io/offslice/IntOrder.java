// Generated from DoubleOrder.java by ./run generate. Do not edit.
package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.sort.BinarySearch;
import io.offslice.internal.sort.IntKeys;
import io.offslice.internal.sort.IntMergeSort;
import io.offslice.internal.sort.IntQuicksort;
import io.offslice.internal.sort.Sequence;

/** Hands a {@link IntSlice} to the sorts and to binary search. It keeps the rule of {@link Callbacks}. */
final class IntOrder implements Sequence.Contiguous<IntSlice, IntSlice.Comparator> {
    private static final IntOrder INSTANCE = new IntOrder();

    private IntOrder() {}

    static void sort(IntSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        IntKeys.INSTANCE.sort(s.chunk, offset, to - from);
    }

    static void sort(IntSlice s, IntSlice.Comparator order) {
        IntQuicksort.sort(INSTANCE, s, order, 0, Callbacks.begin(s, order));
    }

    static void sortStable(IntSlice s, IntSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        s.checkAccess();
        IntMergeSort.sort(INSTANCE, s, order, len, s.allocator());
    }

    static boolean isSorted(IntSlice s, IntSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        for (long i = 1; i < len; i++) {
            if (INSTANCE.compare(s, order, i, i - 1) < 0) {
                return false;
            }
        }
        return true;
    }

    static long binarySearch(IntSlice s, int value, long from, long to) {
        s.checkRange(from, to);
        return BinarySearch.find(IntOrder::probeNatural, s, from, to, s, s, NaturalOrder.rank(value));
    }

    private static int probeNatural(IntSlice s, long index, Slice unusedOrder, Slice unusedTargets, long rank) {
        return Long.compare(NaturalOrder.rank(s.at(index)), rank);
    }

    static long binarySearch(IntSlice s, int target, IntSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        return BinarySearch.find(IntOrder::probe, s, 0, len, order, s, NaturalOrder.key(target));
    }

    private static int probe(IntSlice s, long index, IntSlice.Comparator order, Slice unusedTargets, long key) {
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.at(index), NaturalOrder.toInt(key)));
    }

    @Override
    public int compare(IntSlice s, IntSlice.Comparator order, long i, long j) {
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.at(i), s.at(j)));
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
