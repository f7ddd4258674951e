package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.sort.BinarySearch;
import io.offslice.internal.sort.DoubleKeys;
import io.offslice.internal.sort.DoubleMergeSort;
import io.offslice.internal.sort.DoubleQuicksort;
import io.offslice.internal.sort.Sequence;
import org.jspecify.annotations.Nullable;

/** Hands a {@link DoubleSlice} to the sorts and to binary search. It keeps the rule of {@link Callbacks}. */
final class DoubleOrder
        implements Sequence.Contiguous<DoubleSlice, DoubleSlice.Comparator>,
                BinarySearch.Probe<DoubleSlice, DoubleSlice.@Nullable Comparator, Slice> {
    /** Made on first use, so that the class has no static initialiser. It has no state, so threads may race to it. */
    private static @Nullable DoubleOrder instance;

    private DoubleOrder() {}

    private static DoubleOrder instance() {
        DoubleOrder made = instance;
        if (made == null) {
            made = new DoubleOrder();
            instance = made;
        }
        return made;
    }

    static void sort(DoubleSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        DoubleKeys.INSTANCE.sort(s.chunk, offset, to - from);
    }

    static void sort(DoubleSlice s, DoubleSlice.Comparator order) {
        DoubleQuicksort.sort(instance(), s, order, 0, Callbacks.begin(s, order));
    }

    static void sortStable(DoubleSlice s, DoubleSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        s.checkAccess();
        DoubleMergeSort.sort(instance(), s, order, len, s.allocator());
    }

    static boolean isSorted(DoubleSlice s, DoubleSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        DoubleOrder elements = instance();
        for (long i = 1; i < len; i++) {
            if (elements.compare(s, order, i, i - 1) < 0) {
                return false;
            }
        }
        return true;
    }

    static long binarySearch(DoubleSlice s, double value, long from, long to) {
        s.checkRange(from, to);
        return BinarySearch.find(instance(), s, from, to, null, s, NaturalOrder.rank(value));
    }

    static long binarySearch(DoubleSlice s, double target, DoubleSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        return BinarySearch.find(instance(), s, 0, len, order, s, NaturalOrder.key(target));
    }

    /** The target is a key for a comparator, and a rank for the natural order, which is {@code null}. */
    @Override
    public int probe(
            DoubleSlice s, long index, DoubleSlice.@Nullable Comparator order, Slice unusedTargets, long target) {
        if (order == null) {
            return Long.compare(NaturalOrder.rank(s.at(index)), target);
        }
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.at(index), NaturalOrder.toDouble(target)));
    }

    @Override
    public int compare(DoubleSlice s, DoubleSlice.Comparator order, long i, long j) {
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.atRandom(i), s.atRandom(j)));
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
