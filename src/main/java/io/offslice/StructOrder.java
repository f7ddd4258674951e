package io.offslice;

import io.offslice.internal.memory.Chunk;
import io.offslice.internal.sort.BinarySearch;
import io.offslice.internal.sort.Sequence;
import io.offslice.internal.sort.StructMergeSort;
import io.offslice.internal.sort.StructQuicksort;

/** Hands a {@link StructSlice} to the sorts and to binary search. It keeps the rule of {@link Callbacks}. */
final class StructOrder implements Sequence.Contiguous<StructSlice, StructComparator> {
    static final StructOrder INSTANCE = new StructOrder();

    private static final BinarySearch.Probe<StructSlice, StructProbe, Slice> BY_PROBE = new BinarySearch.Probe<>() {
        @Override
        public int probe(StructSlice s, long index, StructProbe probe, Slice unusedTargets, long target) {
            long len = s.length();
            return Callbacks.checked(s, len, probe.compare(s, index, target));
        }
    };

    private static final BinarySearch.Probe<StructSlice, StructComparator, StructSlice> BY_ELEMENT =
            new BinarySearch.Probe<>() {
                @Override
                public int probe(StructSlice s, long index, StructComparator order, StructSlice targets, long at) {
                    long len = s.length();
                    return Callbacks.checked(s, len, order.compare(s, index, targets, at));
                }
            };

    private StructOrder() {}

    static void sort(StructSlice s, StructComparator comparator, boolean stable) {
        StructComparator order = prepare(s, comparator);
        s.checkAccess();
        long len = distinct(s);
        if (order instanceof FieldPlace place && Columns.trySortByRadix(s, place.field(), s)) {
            return;
        }
        if (stable) {
            StructMergeSort.sort(INSTANCE, s, order, len, s.allocator());
        } else {
            StructQuicksort.sort(INSTANCE, s, order, 0, len);
        }
    }

    /** Checks a slice and a comparator, and returns what to pass to {@link #compare}. */
    static StructComparator prepare(StructSlice s, StructComparator comparator) {
        Callbacks.begin(s, comparator);
        if (comparator instanceof StructField field) {
            FieldPlace place = FieldHandles.placeOf(field);
            place.check(s);
            return place.field().hasRank() ? place : comparator;
        }
        return comparator;
    }

    /** How many elements an order must look at. Zero-size ones cannot differ, and may be too many to loop over. */
    static long distinct(StructSlice s) {
        return s.type.size == 0 ? 0 : s.length();
    }

    static long binarySearch(StructSlice s, long target, StructProbe probe) {
        return BinarySearch.find(BY_PROBE, s, 0, Callbacks.begin(s, probe), probe, s, target);
    }

    static long binarySearch(StructSlice s, StructSlice targets, long index, StructComparator order) {
        long len = Callbacks.begin(s, order);
        targets.checkOpen();
        return BinarySearch.find(BY_ELEMENT, s, 0, len, order, targets, targets.checkIndex(index));
    }

    @Override
    public int compare(StructSlice s, StructComparator order, long i, long j) {
        if (order instanceof FieldPlace place) {
            return Long.compare(place.rank(s, i), place.rank(s, j));
        }
        long len = s.length();
        return Callbacks.checked(s, len, order.compare(s, i, s, j));
    }

    @Override
    public void swap(StructSlice s, StructComparator order, long i, long j) {
        StructEdit.exchange(s, i, j);
    }

    @Override
    public Chunk chunk(StructSlice s) {
        return s.chunk;
    }

    @Override
    public long offset(StructSlice s, long index) {
        return s.offsetOf(index);
    }

    @Override
    public long size(StructSlice s) {
        return s.type.size;
    }
}
