package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.sort.BinarySearch;
import io.offslice.internal.sort.DoubleKeys;
import io.offslice.internal.sort.DoubleMergeSort;
import io.offslice.internal.sort.DoubleQuicksort;
import io.offslice.internal.sort.Sequence;

/** Hands a {@link DoubleSlice} to the sorts and to binary search. It keeps the rule of {@link Callbacks}. */
final class DoubleOrder implements Sequence.Contiguous<DoubleSlice, DoubleSlice.Comparator> {
    private static final DoubleOrder INSTANCE = new DoubleOrder();

    private DoubleOrder() {}

    static void sort(DoubleSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        DoubleKeys.INSTANCE.sort(s.chunk, offset, to - from);
    }

    static void sort(DoubleSlice s, DoubleSlice.Comparator order) {
        DoubleQuicksort.sort(INSTANCE, s, order, 0, Callbacks.begin(s, order));
    }

    static void sortStable(DoubleSlice s, DoubleSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        s.checkAccess();
        DoubleMergeSort.sort(INSTANCE, s, order, len, s.allocator());
    }

    static boolean isSorted(DoubleSlice s, DoubleSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        for (long i = 1; i < len; i++) {
            if (INSTANCE.compare(s, order, i, i - 1) < 0) {
                return false;
            }
        }
        return true;
    }

    static long binarySearch(DoubleSlice s, double value, long from, long to) {
        s.checkRange(from, to);
        return BinarySearch.find(DoubleOrder::probeNatural, s, from, to, s, s, NaturalOrder.rank(value));
    }

    private static int probeNatural(DoubleSlice s, long index, Slice unusedOrder, Slice unusedTargets, long rank) {
        return Long.compare(NaturalOrder.rank(s.at(index)), rank);
    }

    static long binarySearch(DoubleSlice s, double target, DoubleSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        return BinarySearch.find(DoubleOrder::probe, s, 0, len, order, s, NaturalOrder.key(target));
    }

    private static int probe(DoubleSlice s, long index, DoubleSlice.Comparator order, Slice unusedTargets, long key) {
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.at(index), NaturalOrder.toDouble(key)));
    }

    @Override
    public int compare(DoubleSlice s, DoubleSlice.Comparator order, long i, long j) {
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.at(i), s.at(j)));
    }

    @Override
    public void swap(DoubleSlice s, DoubleSlice.Comparator order, long i, long j) {
        DoubleEdit.exchange(s, i, j);
    }

    @Override
    public Chunk chunk(DoubleSlice s) {
        return s.chunk;
    }

    @Override
    public long offset(DoubleSlice s, long index) {
        return s.offsetOf(index);
    }

    @Override
    public long size(DoubleSlice s) {
        return Double.BYTES;
    }
}
