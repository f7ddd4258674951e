// Generated from DoubleOrder.java by ./run generate. Do not edit.
package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.sort.BinarySearch;
import io.offslice.internal.sort.ByteKeys;
import io.offslice.internal.sort.ByteMergeSort;
import io.offslice.internal.sort.ByteQuicksort;
import io.offslice.internal.sort.Sequence;

/** Hands a {@link ByteSlice} to the sorts and to binary search. It keeps the rule of {@link Callbacks}. */
final class ByteOrder implements Sequence.Contiguous<ByteSlice, ByteSlice.Comparator> {
    private static final ByteOrder INSTANCE = new ByteOrder();

    private ByteOrder() {}

    static void sort(ByteSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        ByteKeys.INSTANCE.sort(s.chunk, offset, to - from);
    }

    static void sort(ByteSlice s, ByteSlice.Comparator order) {
        ByteQuicksort.sort(INSTANCE, s, order, 0, Callbacks.begin(s, order));
    }

    static void sortStable(ByteSlice s, ByteSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        s.checkAccess();
        ByteMergeSort.sort(INSTANCE, s, order, len, s.allocator());
    }

    static boolean isSorted(ByteSlice s, ByteSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        for (long i = 1; i < len; i++) {
            if (INSTANCE.compare(s, order, i, i - 1) < 0) {
                return false;
            }
        }
        return true;
    }

    static long binarySearch(ByteSlice s, byte value, long from, long to) {
        s.checkRange(from, to);
        return BinarySearch.find(ByteOrder::probeNatural, s, from, to, s, s, NaturalOrder.rank(value));
    }

    private static int probeNatural(ByteSlice s, long index, Slice unusedOrder, Slice unusedTargets, long rank) {
        return Long.compare(NaturalOrder.rank(s.at(index)), rank);
    }

    static long binarySearch(ByteSlice s, byte target, ByteSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        return BinarySearch.find(ByteOrder::probe, s, 0, len, order, s, NaturalOrder.key(target));
    }

    private static int probe(ByteSlice s, long index, ByteSlice.Comparator order, Slice unusedTargets, long key) {
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.at(index), NaturalOrder.toByte(key)));
    }

    @Override
    public int compare(ByteSlice s, ByteSlice.Comparator order, long i, long j) {
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.at(i), s.at(j)));
    }

    @Override
    public void swap(ByteSlice s, ByteSlice.Comparator order, long i, long j) {
        ByteEdit.exchange(s, i, j);
    }

    @Override
    public Chunk chunk(ByteSlice s) {
        return s.chunk;
    }

    @Override
    public long offset(ByteSlice s, long index) {
        return s.offsetOf(index);
    }

    @Override
    public long size(ByteSlice s) {
        return Byte.BYTES;
    }
}
