// Generated from DoubleSort.java by ./run generate. Do not edit.
package io.offslice;

import static io.offslice.ByteEdit.exchange;

import io.offslice.internal.element.NaturalOrder;

/**
 * The unstable sort by a comparator: quicksort, which hands a range that keeps splitting badly to heapsort.
 *
 * <p>No element is out of the slice while the comparator runs, and no loop counts on the comparator to stop it. So
 * one that throws, contradicts itself or changes the slice loses nothing. See also {@link Callbacks}.
 */
final class ByteSort {
    /** Elements. Up to this many, insertion beats partitioning and merging. */
    static final int SHORT_RANGE = 12;

    /** Elements. From this many, a pivot chosen among nine repays the extra comparisons. */
    private static final int LONG_RANGE = 128;

    private static final ByteSlice.Comparator NATURAL = NaturalOrder::compare;

    private ByteSort() {}

    /** The natural sort, which is {@link RadixSort}'s unless the slice is short or one run, or no sorter is free. */
    static void sort(ByteSlice s, boolean parallel) {
        long len = s.len();
        if (len > SHORT_RANGE && finishRun(s, len, NATURAL)) {
            return;
        }
        if (parallel && Sorters.suitsParallel(s)) {
            Sorters.parallelSort(Keys.BYTE, s.chunk, s.offset, len);
        } else if (len <= SHORT_RANGE || !Sorters.trySort(Keys.BYTE, s.chunk, s.offset, len)) {
            sort(s, NATURAL);
        }
    }

    static void sort(ByteSlice s, ByteSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        if (len <= SHORT_RANGE || !finishRun(s, len, order)) {
            quicksort(s, len, order, 0, len, Long.SIZE - Long.numberOfLeadingZeros(len));
        }
    }

    static boolean less(ByteSlice s, long len, ByteSlice.Comparator order, byte a, byte b) {
        int sign = order.compare(a, b);
        Callbacks.check(s, len);
        return sign < 0;
    }

    private static boolean lessAt(ByteSlice s, long len, ByteSlice.Comparator order, long i, long j) {
        return less(s, len, order, s.at(i), s.at(j));
    }

    /** Sorts a slice that only rises or only falls, and gives up at the first sign that it does neither. */
    private static boolean finishRun(ByteSlice s, long len, ByteSlice.Comparator order) {
        boolean falls = lessAt(s, len, order, len - 1, 0);
        for (long i = 1; i < len; i++) {
            if (falls ? lessAt(s, len, order, i - 1, i) : lessAt(s, len, order, i, i - 1)) {
                return false;
            }
        }
        if (falls) {
            ByteEdit.reverse(s, 0, len);
        }
        return true;
    }

    private static void quicksort(
            ByteSlice s, long len, ByteSlice.Comparator order, long from, long to, int badSplitsLeft) {
        while (to - from > SHORT_RANGE) {
            if (badSplitsLeft == 0) {
                heapsort(s, len, order, from, to - from);
                return;
            }
            long n = to - from;
            exchange(s, from, pivot(s, len, order, from, to));
            // Nothing here is less than the element before the range. If the pivot ties with that, so many may.
            boolean tied = from > 0 && !lessAt(s, len, order, from - 1, from);
            long split = partition(s, len, order, from, to, tied);
            long left = split - from;
            long right = to - split - 1;
            if (tied) {
                badSplitsLeft -= left < n / 8 ? 1 : 0;
                from = split + 1;
                continue;
            }
            if (Math.min(left, right) < n / 8) {
                badSplitsLeft--;
            }
            // Recursion takes the shorter side, so the stack stays shallow.
            if (left < right) {
                quicksort(s, len, order, from, split, badSplitsLeft);
                from = split + 1;
            } else {
                quicksort(s, len, order, split + 1, to, badSplitsLeft);
                to = split;
            }
        }
        insertionSort(s, len, order, from, to);
    }

    private static long pivot(ByteSlice s, long len, ByteSlice.Comparator order, long from, long to) {
        long n = to - from;
        if (n < LONG_RANGE) {
            return median(s, len, order, from + n / 4, from + n / 2, to - 1 - n / 4);
        }
        long step = n / 9;
        long at = from + step / 2;
        return median(
                s,
                len,
                order,
                median(s, len, order, at, at + 3 * step, at + 6 * step),
                median(s, len, order, at + step, at + 4 * step, at + 7 * step),
                median(s, len, order, at + 2 * step, at + 5 * step, at + 8 * step));
    }

    private static long median(ByteSlice s, long len, ByteSlice.Comparator order, long a, long b, long c) {
        boolean rises = lessAt(s, len, order, a, b);
        if (rises == lessAt(s, len, order, b, c)) {
            return b;
        }
        return rises == lessAt(s, len, order, a, c) ? c : a;
    }

    /**
     * Moves the pivot from {@code from} to its place, which it returns. Before it go the lesser elements, and its ties
     * if {@code withTies}. Every element is exchanged, so that no branch depends on a comparison.
     */
    private static long partition(
            ByteSlice s, long len, ByteSlice.Comparator order, long from, long to, boolean withTies) {
        byte pivot = s.at(from);
        long threshold = withTies ? 1 : 0;
        long next = from + 1;
        for (long i = from + 1; i < to; i++) {
            long sign = order.compare(s.at(i), pivot);
            Callbacks.check(s, len);
            exchange(s, i, next);
            next += (sign - threshold) >>> 63;
        }
        exchange(s, from, next - 1);
        return next - 1;
    }

    /** Stable. */
    static void insertionSort(ByteSlice s, long len, ByteSlice.Comparator order, long from, long to) {
        for (long i = from + 1; i < to; i++) {
            for (long j = i; j > from && lessAt(s, len, order, j, j - 1); j--) {
                exchange(s, j, j - 1);
            }
        }
    }

    private static void heapsort(ByteSlice s, long len, ByteSlice.Comparator order, long base, long n) {
        for (long root = n / 2 - 1; root >= 0; root--) {
            sink(s, len, order, base, root, n);
        }
        for (long end = n - 1; end > 0; end--) {
            exchange(s, base, base + end);
            sink(s, len, order, base, 0, end);
        }
    }

    private static void sink(ByteSlice s, long len, ByteSlice.Comparator order, long base, long root, long n) {
        for (long child = 2 * root + 1; child < n; root = child, child = 2 * root + 1) {
            if (child + 1 < n && lessAt(s, len, order, base + child, base + child + 1)) {
                child++;
            }
            if (!lessAt(s, len, order, base + root, base + child)) {
                return;
            }
            exchange(s, base + root, base + child);
        }
    }
}
