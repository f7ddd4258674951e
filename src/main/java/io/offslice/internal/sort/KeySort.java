package io.offslice.internal.sort;

import java.util.Arrays;

/**
 * Sorts as many keys as fit the processor's cache, on the heap.
 *
 * <p>Two counting passes order them by enough of their leading bits that few still tie. Each group that does, and is
 * out of order, is then sorted on its own, in the same way if it is long. Keys that crowd into few leading digits, as
 * floating-point numbers do, get a third pass.
 */
final class KeySort {
    /** The most keys it takes. With the scratch half that is 256 KiB, which a second-level cache holds. */
    static final int CAPACITY = 1 << 14;

    /** Keys. Up to this many, insertion beats counting. */
    private static final int SHORT_RANGE = 20;

    /** Bits sorted beyond those that would tell evenly spread keys apart. With these, about one key in 16 ties. */
    private static final int EXTRA_BITS = 4;

    /** What {@link #CAPACITY} keys need for one of their two digits. */
    private static final int MOST_DIGITS = 1 << 9;

    /** Keys crowd if a leading digit has this many times its share, which uses up most of {@link #EXTRA_BITS}. */
    private static final int CROWDED = 8;

    /** The keys, from index 0, and as much scratch behind them. */
    final long[] keys = new long[2 * CAPACITY];

    private final int[] lowStarts = new int[MOST_DIGITS];
    private final int[] highStarts = new int[MOST_DIGITS];
    private final int[] extraStarts = new int[MOST_DIGITS];

    void sort(int from, int to) {
        long[] a = keys;
        if (to - from <= SHORT_RANGE) {
            insertionSort(a, from, to);
            return;
        }
        long min = a[from];
        long max = min;
        for (int i = from; i < to; i++) {
            min = Math.min(min, a[i]);
            max = Math.max(max, a[i]);
        }
        if (min == max) {
            return;
        }
        int width = bitsOf(max - min);
        int bits = (Math.min(width, bitsOf(to - from - 1) + EXTRA_BITS) + 1) / 2;
        int shift = Math.max(0, width - 2 * bits);
        int crowd = count(from, to, min, shift, bits);
        int extra = crowd > CROWDED * (((to - from) >>> bits) + 1)
                ? Math.min(shift, bitsOf(Math.min(to - from, MOST_DIGITS) - 1))
                : 0;
        if (extra > 0) {
            sortByDigit(from, to, min, shift - extra, extra);
        }
        scatter(a, from, to, lowStarts, min, shift, (1 << bits) - 1);
        scatter(a, CAPACITY + from, CAPACITY + to, highStarts, min, shift + bits, (1 << bits) - 1);
        if (shift > extra) {
            sortTies(from, to, min, shift - extra);
        }
    }

    /** How many bits an unsigned number needs. */
    static int bitsOf(long value) {
        return Long.SIZE - Long.numberOfLeadingZeros(value);
    }

    private void sortByDigit(int from, int to, long min, int shift, int bits) {
        long[] a = keys;
        int[] starts = extraStarts;
        int mask = (1 << bits) - 1;
        Arrays.fill(starts, 0, mask + 1, 0);
        for (int i = from; i < to; i++) {
            starts[(int) ((a[i] - min) >>> shift) & mask]++;
        }
        accumulate(starts, mask + 1, CAPACITY + from);
        scatter(a, from, to, starts, min, shift, mask);
        System.arraycopy(a, CAPACITY + from, a, from, to - from);
    }

    /** Turns counts into where each digit's keys start, and returns the greatest count. */
    private static int accumulate(int[] counts, int digits, int start) {
        int most = 0;
        for (int digit = 0, next = start; digit < digits; digit++) {
            int count = counts[digit];
            counts[digit] = next;
            next += count;
            most = Math.max(most, count);
        }
        return most;
    }

    /**
     * Finds where each low digit's keys go in the scratch half, and where each high digit's go on the way back. Returns
     * the most keys that share a high digit.
     */
    private int count(int from, int to, long min, int shift, int bits) {
        long[] a = keys;
        int[] low = lowStarts;
        int[] high = highStarts;
        int digits = 1 << bits;
        Arrays.fill(low, 0, digits, 0);
        Arrays.fill(high, 0, digits, 0);
        for (int i = from; i < to; i++) {
            int prefix = (int) ((a[i] - min) >>> shift);
            low[prefix & (digits - 1)]++;
            high[prefix >>> bits]++;
        }
        accumulate(low, digits, CAPACITY + from);
        return accumulate(high, digits, from);
    }

    private static void scatter(long[] a, int from, int to, int[] starts, long min, int shift, int mask) {
        for (int i = from; i < to; i++) {
            long key = a[i];
            a[starts[(int) ((key - min) >>> shift) & mask]++] = key;
        }
    }

    private void sortTies(int from, int to, long min, int shift) {
        long[] a = keys;
        int i = nextDescent(a, from + 1, to);
        while (i < to) {
            long prefix = (a[i] - min) >>> shift;
            int start = i - 1;
            while (start > from && (a[start - 1] - min) >>> shift == prefix) {
                start--;
            }
            int end = i + 1;
            while (end < to && (a[end] - min) >>> shift == prefix) {
                end++;
            }
            sort(start, end);
            i = nextDescent(a, end + 1, to);
        }
    }

    private static int nextDescent(long[] a, int from, int to) {
        for (int i = from; i < to; i++) {
            if (a[i] < a[i - 1]) {
                return i;
            }
        }
        return to;
    }

    private static void insertionSort(long[] a, int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long key = a[i];
            int j = i;
            for (; j > from && key < a[j - 1]; j--) {
                a[j] = a[j - 1];
            }
            a[j] = key;
        }
    }
}
