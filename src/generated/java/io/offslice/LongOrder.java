// Generated from DoubleOrder.java by ./run generate. Do not edit.
package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.sort.BinarySearch;
import io.offslice.internal.sort.LongKeys;
import io.offslice.internal.sort.LongMergeSort;
import io.offslice.internal.sort.LongQuicksort;
import io.offslice.internal.sort.Sequence;
import org.jspecify.annotations.Nullable;

/** Hands a {@link LongSlice} to the sorts and to binary search. It keeps the rule of {@link Callbacks}. */
final class LongOrder
        implements Sequence.Contiguous<LongSlice, LongSlice.Comparator>,
                BinarySearch.Probe<LongSlice, LongSlice.@Nullable Comparator, Slice> {
    /** Made on first use, so that the class has no static initialiser. It has no state, so threads may race to it. */
    private static @Nullable LongOrder instance;

    private LongOrder() {}

    private static LongOrder instance() {
        LongOrder made = instance;
        if (made == null) {
            made = new LongOrder();
            instance = made;
        }
        return made;
    }

    static void sort(LongSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        LongKeys.INSTANCE.sort(s.chunk, offset, to - from);
    }

    static void sort(LongSlice s, LongSlice.Comparator order) {
        LongQuicksort.sort(instance(), s, order, 0, Callbacks.begin(s, order));
    }

    static void sortStable(LongSlice s, LongSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        s.checkAccess();
        LongMergeSort.sort(instance(), s, order, len, s.allocator());
    }

    static boolean isSorted(LongSlice s, LongSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        LongOrder elements = instance();
        for (long i = 1; i < len; i++) {
            if (elements.compare(s, order, i, i - 1) < 0) {
                return false;
            }
        }
        return true;
    }

    static long binarySearch(LongSlice s, long value, long from, long to) {
        s.checkRange(from, to);
        return BinarySearch.find(instance(), s, from, to, null, s, NaturalOrder.rank(value));
    }

    static long binarySearch(LongSlice s, long target, LongSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        return BinarySearch.find(instance(), s, 0, len, order, s, NaturalOrder.key(target));
    }

    /** The target is a key for a comparator, and a rank for the natural order, which is {@code null}. */
    @Override
    public int probe(LongSlice s, long index, LongSlice.@Nullable Comparator order, Slice unusedTargets, long target) {
        if (order == null) {
            return Long.compare(NaturalOrder.rank(s.at(index)), target);
        }
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.at(index), NaturalOrder.toLong(target)));
    }

    @Override
    public int compare(LongSlice s, LongSlice.Comparator order, long i, long j) {
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.atRandom(i), s.atRandom(j)));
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
