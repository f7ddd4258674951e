// Generated from DoubleOrder.java by ./run generate. Do not edit.
package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.sort.BinarySearch;
import io.offslice.internal.sort.LongKeys;
import io.offslice.internal.sort.LongMergeSort;
import io.offslice.internal.sort.LongQuicksort;
import io.offslice.internal.sort.Sequence;

/** Hands a {@link LongSlice} to the sorts and to binary search. It keeps the rule of {@link Callbacks}. */
final class LongOrder implements Sequence.Contiguous<LongSlice, LongSlice.Comparator> {
    private static final LongOrder INSTANCE = new LongOrder();

    private LongOrder() {}

    static void sort(LongSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        LongKeys.INSTANCE.sort(s.chunk, offset, to - from);
    }

    static void sort(LongSlice s, LongSlice.Comparator order) {
        LongQuicksort.sort(INSTANCE, s, order, 0, Callbacks.begin(s, order));
    }

    static void sortStable(LongSlice s, LongSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        s.checkAccess();
        LongMergeSort.sort(INSTANCE, s, order, len, s.allocator());
    }

    static boolean isSorted(LongSlice s, LongSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        for (long i = 1; i < len; i++) {
            if (INSTANCE.compare(s, order, i, i - 1) < 0) {
                return false;
            }
        }
        return true;
    }

    static long binarySearch(LongSlice s, long value, long from, long to) {
        s.checkRange(from, to);
        return BinarySearch.find(LongOrder::probeNatural, s, from, to, s, s, NaturalOrder.rank(value));
    }

    private static int probeNatural(LongSlice s, long index, Slice unusedOrder, Slice unusedTargets, long rank) {
        return Long.compare(NaturalOrder.rank(s.at(index)), rank);
    }

    static long binarySearch(LongSlice s, long target, LongSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        return BinarySearch.find(LongOrder::probe, s, 0, len, order, s, NaturalOrder.key(target));
    }

    private static int probe(LongSlice s, long index, LongSlice.Comparator order, Slice unusedTargets, long key) {
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.at(index), NaturalOrder.toLong(key)));
    }

    @Override
    public int compare(LongSlice s, LongSlice.Comparator order, long i, long j) {
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.at(i), s.at(j)));
    }

    @Override
    public void swap(LongSlice s, LongSlice.Comparator order, long i, long j) {
        LongEdit.exchange(s, i, j);
    }

    @Override
    public Chunk chunk(LongSlice s) {
        return s.chunk;
    }

    @Override
    public long offset(LongSlice s, long index) {
        return s.offsetOf(index);
    }

    @Override
    public long size(LongSlice s) {
        return Long.BYTES;
    }
}
