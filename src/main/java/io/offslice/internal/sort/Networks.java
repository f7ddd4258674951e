package io.offslice.internal.sort;

/**
 * Sorting networks: for each short length, pairs of indices whose elements, put in order one pair after another, end up
 * sorted. The pairs do not depend on the data, so there is no branch to guess.
 */
final class Networks {
    /** Elements. Up to this many, a network beats clearing and summing a radix sort's counters. */
    static final int LONGEST = 32;

    private static final char[][] PAIRS = new char[LONGEST + 1][];

    static {
        for (int n = 0; n <= LONGEST; n++) {
            PAIRS[n] = oddEvenMerges(n);
        }
    }

    private Networks() {}

    static char[] of(int n) {
        return PAIRS[n];
    }

    static int low(char pair) {
        return pair & 0xFF;
    }

    static int high(char pair) {
        return pair >>> Byte.SIZE;
    }

    /** Batcher's network for the next power of two, less the pairs that reach past the end. */
    private static char[] oddEvenMerges(int n) {
        StringBuilder pairs = new StringBuilder();
        for (int run = 1; run < n; run *= 2) {
            for (int gap = run; gap > 0; gap /= 2) {
                for (int low = 0; low + gap < n; low++) {
                    boolean sameMerge = low / (2 * run) == (low + gap) / (2 * run);
                    if (sameMerge && (low / gap % 2 == 0) == (gap == run)) {
                        pairs.append((char) ((low + gap) << Byte.SIZE | low));
                    }
                }
            }
        }
        return pairs.toString().toCharArray();
    }
}
