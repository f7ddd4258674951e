// Generated from DoubleOrder.java by ./run generate. Do not edit.
package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.sort.BinarySearch;
import io.offslice.internal.sort.ByteKeys;
import io.offslice.internal.sort.ByteMergeSort;
import io.offslice.internal.sort.ByteQuicksort;
import io.offslice.internal.sort.Sequence;
import org.jspecify.annotations.Nullable;

/** Hands a {@link ByteSlice} to the sorts and to binary search. It keeps the rule of {@link Callbacks}. */
final class ByteOrder
        implements Sequence.Contiguous<ByteSlice, ByteSlice.Comparator>,
                BinarySearch.Probe<ByteSlice, ByteSlice.@Nullable Comparator, Slice> {
    /** Made on first use, so that the class has no static initialiser. It has no state, so threads may race to it. */
    private static @Nullable ByteOrder instance;

    private ByteOrder() {}

    private static ByteOrder instance() {
        ByteOrder made = instance;
        if (made == null) {
            made = new ByteOrder();
            instance = made;
        }
        return made;
    }

    static void sort(ByteSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        ByteKeys.INSTANCE.sort(s.chunk, offset, to - from);
    }

    static void sort(ByteSlice s, ByteSlice.Comparator order) {
        ByteQuicksort.sort(instance(), s, order, 0, Callbacks.begin(s, order));
    }

    static void sortStable(ByteSlice s, ByteSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        s.checkAccess();
        ByteMergeSort.sort(instance(), s, order, len, s.allocator());
    }

    static boolean isSorted(ByteSlice s, ByteSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        ByteOrder elements = instance();
        for (long i = 1; i < len; i++) {
            if (elements.compare(s, order, i, i - 1) < 0) {
                return false;
            }
        }
        return true;
    }

    static long binarySearch(ByteSlice s, byte value, long from, long to) {
        s.checkRange(from, to);
        return BinarySearch.find(instance(), s, from, to, null, s, NaturalOrder.rank(value));
    }

    static long binarySearch(ByteSlice s, byte target, ByteSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        return BinarySearch.find(instance(), s, 0, len, order, s, NaturalOrder.key(target));
    }

    /** The target is a key for a comparator, and a rank for the natural order, which is {@code null}. */
    @Override
    public int probe(ByteSlice s, long index, ByteSlice.@Nullable Comparator order, Slice unusedTargets, long target) {
        if (order == null) {
            return Long.compare(NaturalOrder.rank(s.at(index)), target);
        }
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.at(index), NaturalOrder.toByte(target)));
    }

    @Override
    public int compare(ByteSlice s, ByteSlice.Comparator order, long i, long j) {
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s.atRandom(i), s.atRandom(j)));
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
