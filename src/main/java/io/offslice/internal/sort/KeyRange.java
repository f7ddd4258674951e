package io.offslice.internal.sort;

import static io.offslice.internal.sort.KeySort.bitsOf;

/**
 * Finds bounds on keys, a batch at a time, so that a split wastes no bit on values that do not occur. It starts from
 * bounds that are known to hold, and settles for those once the keys have shown that none narrower would save a bit.
 */
final class KeyRange {
    long min;
    long max;

    private long low;
    private long high;

    /** The last key of the bucket that starts at {@code first} and takes {@code bits} bits, and no more than {@code max}. */
    static long last(long first, int bits, long max) {
        return bitsOf(max - first) <= bits ? max : first + (1L << bits) - 1;
    }

    /** Forgets all keys. Those to come lie in {@code [low, high]}. */
    void start(long low, long high) {
        this.low = low;
        this.high = high;
        min = Long.MAX_VALUE;
        max = Long.MIN_VALUE;
    }

    /** Whether more keys could change the bounds. */
    boolean isOpen() {
        return min != low || max != high;
    }

    /** The shift that leaves no more than {@code bits} bits of a key's distance from {@link #min}. */
    int shiftFor(int bits) {
        return Math.max(0, bitsOf(max - min) - bits);
    }

    void add(long[] keys, int n) {
        long least = min;
        long greatest = max;
        for (int i = 0; i < n; i++) {
            least = Math.min(least, keys[i]);
            greatest = Math.max(greatest, keys[i]);
        }
        min = least;
        max = greatest;
        if (bitsOf(max - min) == bitsOf(high - low)) {
            min = low;
            max = high;
        }
    }
}
