package io.offslice;

import io.offslice.internal.memory.Bulk;

/**
 * Introsort for structs. It changes the slice only by swapping elements, so whenever a comparator runs, the slice holds
 * each of them once. No scan relies on the comparator to stop it.
 */
final class StructSort {
    /** Elements. Up to this many are sorted by insertion. Low, since every step of it swaps two whole structs. */
    static final int SHORT_RANGE = 8;

    /** Elements. From this many on, the pivot is the median of nine. */
    private static final int LONG_RANGE = 128;

    private StructSort() {}

    static void sort(StructSlice slice, StructComparator comparator) {
        StructComparator order = prepare(slice, comparator);
        long len = slice.len;
        // Zero-size elements cannot differ, and may be too many to loop over.
        if (slice.type.size > 0) {
            quicksort(slice, order, 0, len, 2 * (Long.SIZE - Long.numberOfLeadingZeros(len)));
        }
    }

    /** Checks a slice and a comparator, and returns what to pass to {@link #compare}. */
    static StructComparator prepare(StructSlice slice, StructComparator comparator) {
        Callbacks.begin(slice, comparator);
        if (comparator instanceof StructField field) {
            FieldPlace place = FieldHandles.placeOf(field);
            place.check(slice);
            return place;
        }
        return comparator;
    }

    /** Compares two elements by a {@linkplain #prepare prepared} order. */
    static int compare(StructSlice slice, StructComparator order, long i, long j) {
        if (order instanceof FieldPlace field) {
            return Long.compare(field.key(slice, i), field.key(slice, j));
        }
        long len = slice.len;
        int result = order.compare(slice, i, slice, j);
        Callbacks.check(slice, len);
        return result;
    }

    static void swap(StructSlice slice, long i, long j) {
        if (i != j) {
            Bulk.swap(slice.chunk, slice.offsetOf(i), slice.offsetOf(j), slice.type.size);
        }
    }

    private static void quicksort(StructSlice slice, StructComparator order, long from, long to, int depth) {
        long low = from;
        long high = to;
        for (int left = depth; high - low > SHORT_RANGE; left--) {
            if (left == 0) {
                heapsort(slice, order, low, high);
                return;
            }
            swap(slice, low, pivot(slice, order, low, high));
            long split = partition(slice, order, low, high);
            if (split - low < high - split) {
                quicksort(slice, order, low, split, left - 1);
                low = split + 1;
            } else {
                quicksort(slice, order, split + 1, high, left - 1);
                high = split;
            }
        }
        insertionSort(slice, order, low, high);
    }

    private static long pivot(StructSlice slice, StructComparator order, long from, long to) {
        long quarter = (to - from) / 4;
        long a = from + quarter;
        long b = a + quarter;
        long c = b + quarter;
        if (to - from >= LONG_RANGE) {
            long step = quarter / 3;
            a = median(slice, order, a - step, a, a + step);
            b = median(slice, order, b - step, b, b + step);
            c = median(slice, order, c - step, c, c + step);
        }
        return median(slice, order, a, b, c);
    }

    private static long median(StructSlice slice, StructComparator order, long a, long b, long c) {
        boolean rising = compare(slice, order, a, b) < 0;
        if (rising == (compare(slice, order, b, c) < 0)) {
            return b;
        }
        return rising == (compare(slice, order, a, c) < 0) ? c : a;
    }

    /** Moves the pivot from {@code from} to its place. Both scans stop at its equals, which splits a run of them evenly. */
    private static long partition(StructSlice slice, StructComparator order, long from, long to) {
        long i = from + 1;
        long j = to - 1;
        while (true) {
            while (i <= j && compare(slice, order, i, from) < 0) {
                i++;
            }
            while (i <= j && compare(slice, order, j, from) > 0) {
                j--;
            }
            if (i >= j) {
                swap(slice, from, j);
                return j;
            }
            swap(slice, i++, j--);
        }
    }

    /** Stable. */
    static void insertionSort(StructSlice slice, StructComparator order, long from, long to) {
        for (long i = from + 1; i < to; i++) {
            for (long j = i; j > from && compare(slice, order, j, j - 1) < 0; j--) {
                swap(slice, j, j - 1);
            }
        }
    }

    private static void heapsort(StructSlice slice, StructComparator order, long from, long to) {
        long size = to - from;
        for (long root = size / 2 - 1; root >= 0; root--) {
            sink(slice, order, from, root, size);
        }
        while (--size > 0) {
            swap(slice, from, from + size);
            sink(slice, order, from, 0, size);
        }
    }

    private static void sink(StructSlice slice, StructComparator order, long base, long root, long size) {
        long parent = root;
        for (long child = 2 * parent + 1; child < size; child = 2 * parent + 1) {
            if (child + 1 < size && compare(slice, order, base + child, base + child + 1) < 0) {
                child++;
            }
            if (compare(slice, order, base + parent, base + child) >= 0) {
                return;
            }
            swap(slice, base + parent, base + child);
            parent = child;
        }
    }
}
