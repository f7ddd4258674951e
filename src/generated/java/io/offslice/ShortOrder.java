// Generated from DoubleOrder.java by ./run generate. Do not edit.
package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.sort.BinarySearch;
import io.offslice.internal.sort.Sequence;
import io.offslice.internal.sort.ShortKeys;
import io.offslice.internal.sort.ShortMergeSort;
import io.offslice.internal.sort.ShortQuicksort;
import org.jspecify.annotations.Nullable;

/** Hands a {@link ShortSlice} to the sorts and to binary search. It keeps the rule of {@link Callbacks}. */
final class ShortOrder
        implements Sequence.Contiguous<ShortSlice, ShortSlice.Comparator>,
                BinarySearch.Probe<ShortSlice, ShortSlice.@Nullable Comparator, Slice> {
    /** Made on first use, so that the class has no static initialiser. It has no state, so threads may race to it. */
    private static @Nullable ShortOrder instance;

    private ShortOrder() {}

    private static ShortOrder instance() {
        ShortOrder made = instance;
        if (made == null) {
            made = new ShortOrder();
            instance = made;
        }
        return made;
    }

    static void sort(ShortSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        ShortKeys.INSTANCE.sort(s.chunk, offset, to - from);
    }

    static void sort(ShortSlice s, ShortSlice.Comparator order) {
        ShortQuicksort.sort(instance(), s, order, 0, Callbacks.begin(s, order));
    }

    static void sortStable(ShortSlice s, ShortSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        s.checkAccess();
        ShortMergeSort.sort(instance(), s, order, len, s.allocator());
    }

    static boolean isSorted(ShortSlice s, ShortSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        ShortOrder elements = instance();
        for (long i = 1; i < len; i++) {
            if (elements.compare(s, order, i, i - 1) < 0) {
                return false;
            }
        }
        return true;
    }

    static long binarySearch(ShortSlice s, short value, long from, long to) {
        s.checkRange(from, to);
        return BinarySearch.find(instance(), s, from, to, null, s, NaturalOrder.rank(value));
    }

    static long binarySearch(ShortSlice s, short target, ShortSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        return BinarySearch.find(instance(), s, 0, len, order, s, NaturalOrder.key(target));
    }

    /** The target is a key for a comparator, and a rank for the natural order, which is {@code null}. */
    @Override
    public int probe(
            ShortSlice s, long index, ShortSlice.@Nullable Comparator order, Slice unusedTargets, long target) {
        if (order == null) {
            return Long.compare(NaturalOrder.rank(s.at(index)), target);
        }
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.at(index), NaturalOrder.toShort(target)));
    }

    @Override
    public int compare(ShortSlice s, ShortSlice.Comparator order, long i, long j) {
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.atRandom(i), s.atRandom(j)));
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
