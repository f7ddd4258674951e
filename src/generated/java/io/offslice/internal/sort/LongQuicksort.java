// Generated from DoubleQuicksort.java by ./run generate. Do not edit.
package io.offslice.internal.sort;

/**
 * The unstable sort by a comparator: quicksort, which hands a range that keeps splitting badly to heapsort. Each type
 * of slice has a copy of this class, so that the JIT meets one {@link Sequence} in it, and inlines that.
 *
 * <p>It only swaps, and no loop counts on the comparator to stop it. So one that throws, contradicts itself or changes
 * the slice loses nothing.
 */
public final class LongQuicksort {
    /** Elements. Up to this many, insertion beats partitioning and merging. */
    static final int SHORT_RANGE = 12;

    /** Elements. From this many, a pivot chosen among nine repays the extra comparisons. */
    private static final int LONG_RANGE = 128;

    private LongQuicksort() {}

    /** Sorts {@code [from, to)}. */
    public static <S, C> void sort(Sequence<S, C> how, S s, C order, long from, long to) {
        if (to - from <= SHORT_RANGE || !finishRun(how, s, order, from, to)) {
            quicksort(how, s, order, from, from, to, KeySort.bitsOf(to - from));
        }
    }

    static <S, C> boolean less(Sequence<S, C> how, S s, C order, long i, long j) {
        return how.compare(s, order, i, j) < 0;
    }

    /** Sorts a range that only rises or only falls, and gives up at the first sign that it does neither. */
    private static <S, C> boolean finishRun(Sequence<S, C> how, S s, C order, long from, long to) {
        boolean falls = less(how, s, order, to - 1, from);
        for (long i = from + 1; i < to; i++) {
            if (less(how, s, order, falls ? i - 1 : i, falls ? i : i - 1)) {
                return false;
            }
        }
        for (long i = from, j = to - 1; falls && i < j; i++, j--) {
            how.swap(s, order, i, j);
        }
        return true;
    }

    private static <S, C> void quicksort(
            Sequence<S, C> how, S s, C order, long first, long from, long to, int badSplitsLeft) {
        while (to - from > SHORT_RANGE) {
            long n = to - from;
            if (badSplitsLeft == 0) {
                heapsort(how, s, order, from, n);
                return;
            }
            how.swap(s, order, from, pivot(how, s, order, from, to));
            // Nothing here is less than the element before the range. If the pivot ties with that, so many may.
            boolean tied = from > first && !less(how, s, order, from - 1, from);
            long split = partition(how, s, order, from, to, tied ? 1 : 0);
            long left = split - from;
            long right = to - split - 1;
            if (left < n / 8 || (!tied && right < n / 8)) {
                badSplitsLeft--;
            }
            // Recursion takes the shorter side, so the stack stays shallow.
            if (tied) {
                from = split + 1;
            } else if (left < right) {
                quicksort(how, s, order, first, from, split, badSplitsLeft);
                from = split + 1;
            } else {
                quicksort(how, s, order, first, split + 1, to, badSplitsLeft);
                to = split;
            }
        }
        insertionSort(how, s, order, from, to);
    }

    private static <S, C> long pivot(Sequence<S, C> how, S s, C order, long from, long to) {
        long n = to - from;
        if (n < LONG_RANGE) {
            return median(how, s, order, from + n / 4, from + n / 2, to - 1 - n / 4);
        }
        long step = n / 9;
        long at = from + step / 2;
        long a = median(how, s, order, at, at + 3 * step, at + 6 * step);
        long b = median(how, s, order, at + step, at + 4 * step, at + 7 * step);
        long c = median(how, s, order, at + 2 * step, at + 5 * step, at + 8 * step);
        return median(how, s, order, a, b, c);
    }

    private static <S, C> long median(Sequence<S, C> how, S s, C order, long a, long b, long c) {
        boolean rises = less(how, s, order, a, b);
        if (rises == less(how, s, order, b, c)) {
            return b;
        }
        return rises == less(how, s, order, a, c) ? c : a;
    }

    /**
     * Moves the pivot from {@code from} to its place, which it returns. Before it go the elements whose comparison
     * with it is below {@code threshold}. A word from each end has a bit for every element that is on the wrong side,
     * so no branch depends on a comparison, and only those elements move.
     */
    private static <S, C> long partition(Sequence<S, C> how, S s, C order, long from, long to, long threshold) {
        long left = from + 1;
        long right = to;
        long leftStart = left;
        long leftStrays = 0;
        long rightStrays = 0;
        while (left < right) {
            if (leftStrays == 0) {
                int n = (int) Math.min(Long.SIZE, (right - left + 1) / 2);
                leftStart = left;
                leftStrays = below(how, s, order, from, threshold, left, n) ^ (-1L >>> -n);
                left += n;
            }
            if (rightStrays == 0) {
                int n = (int) Math.min(Long.SIZE, right - left);
                right -= n;
                rightStrays = below(how, s, order, from, threshold, right, n);
            }
            for (; leftStrays != 0 && rightStrays != 0; leftStrays &= leftStrays - 1) {
                how.swap(s, order, leftStart + Long.numberOfTrailingZeros(leftStrays), right + highest(rightStrays));
                rightStrays ^= 1L << highest(rightStrays);
            }
        }
        // The ends have met. One of them may still have strays, which gather at the boundary and then move it.
        for (; leftStrays != 0; leftStrays ^= 1L << highest(leftStrays)) {
            how.swap(s, order, leftStart + highest(leftStrays), --left);
        }
        for (; rightStrays != 0; rightStrays &= rightStrays - 1) {
            how.swap(s, order, right + Long.numberOfTrailingZeros(rightStrays), left++);
        }
        how.swap(s, order, from, left - 1);
        return left - 1;
    }

    private static <S, C> long below(Sequence<S, C> how, S s, C order, long pivot, long threshold, long from, int n) {
        long bits = 0;
        for (int i = 0; i < n; i++) {
            bits |= (how.compare(s, order, from + i, pivot) - threshold) >>> 63 << i;
        }
        return bits;
    }

    private static int highest(long bits) {
        return KeySort.bitsOf(bits) - 1;
    }

    /** Stable. */
    static <S, C> void insertionSort(Sequence<S, C> how, S s, C order, long from, long to) {
        for (long i = from + 1; i < to; i++) {
            for (long j = i; j > from && less(how, s, order, j, j - 1); j--) {
                how.swap(s, order, j, j - 1);
            }
        }
    }

    private static <S, C> void heapsort(Sequence<S, C> how, S s, C order, long base, long n) {
        for (long root = n / 2 - 1; root >= 0; root--) {
            sink(how, s, order, base, root, n);
        }
        for (long end = n - 1; end > 0; end--) {
            how.swap(s, order, base, base + end);
            sink(how, s, order, base, 0, end);
        }
    }

    private static <S, C> void sink(Sequence<S, C> how, S s, C order, long base, long root, long n) {
        for (long child = 2 * root + 1; child < n; root = child, child = 2 * root + 1) {
            if (child + 1 < n && less(how, s, order, base + child, base + child + 1)) {
                child++;
            }
            if (!less(how, s, order, base + root, base + child)) {
                return;
            }
            how.swap(s, order, base + root, base + child);
        }
    }
}
