// Generated from DoubleOrder.java by ./run generate. Do not edit.
package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.sort.BinarySearch;
import io.offslice.internal.sort.ShortKeys;
import io.offslice.internal.sort.ShortMergeSort;
import io.offslice.internal.sort.ShortQuicksort;
import io.offslice.internal.sort.Sequence;

/** Hands a {@link ShortSlice} to the sorts and to binary search. It keeps the rule of {@link Callbacks}. */
final class ShortOrder implements Sequence.Contiguous<ShortSlice, ShortSlice.Comparator> {
    private static final ShortOrder INSTANCE = new ShortOrder();

    private ShortOrder() {}

    static void sort(ShortSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        ShortKeys.INSTANCE.sort(s.chunk, offset, to - from);
    }

    static void sort(ShortSlice s, ShortSlice.Comparator order) {
        ShortQuicksort.sort(INSTANCE, s, order, 0, Callbacks.begin(s, order));
    }

    static void sortStable(ShortSlice s, ShortSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        s.checkAccess();
        ShortMergeSort.sort(INSTANCE, s, order, len, s.allocator());
    }

    static boolean isSorted(ShortSlice s, ShortSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        for (long i = 1; i < len; i++) {
            if (INSTANCE.compare(s, order, i, i - 1) < 0) {
                return false;
            }
        }
        return true;
    }

    static long binarySearch(ShortSlice s, short value, long from, long to) {
        s.checkRange(from, to);
        return BinarySearch.find(ShortOrder::probeNatural, s, from, to, s, s, NaturalOrder.rank(value));
    }

    private static int probeNatural(ShortSlice s, long index, Slice unusedOrder, Slice unusedTargets, long rank) {
        return Long.compare(NaturalOrder.rank(s.at(index)), rank);
    }

    static long binarySearch(ShortSlice s, short target, ShortSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        return BinarySearch.find(ShortOrder::probe, s, 0, len, order, s, NaturalOrder.key(target));
    }

    private static int probe(ShortSlice s, long index, ShortSlice.Comparator order, Slice unusedTargets, long key) {
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.at(index), NaturalOrder.toShort(key)));
    }

    @Override
    public int compare(ShortSlice s, ShortSlice.Comparator order, long i, long j) {
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.at(i), s.at(j)));
    }

    @Override
    public void swap(ShortSlice s, ShortSlice.Comparator order, long i, long j) {
        ShortEdit.exchange(s, i, j);
    }

    @Override
    public Chunk chunk(ShortSlice s) {
        return s.chunk;
    }

    @Override
    public long offset(ShortSlice s, long index) {
        return s.offsetOf(index);
    }

    @Override
    public long size(ShortSlice s) {
        return Short.BYTES;
    }
}
