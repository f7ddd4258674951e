package io.offslice.journal;

import io.offslice.internal.log.RunningSum;

/** The check of a record of words, which may be found half written or damaged. */
final class Checks {
    /** Keeps a record of zeroes from passing. */
    private static final long START = 1;

    private Checks() {}

    /** The check of the first {@code n} words. A change to any one of them changes it. */
    static long of(long[] words, int n) {
        long check = START;
        for (int i = 0; i < n; i++) {
            check = extend(check, words[i]);
        }
        return check;
    }

    static long of(long word) {
        return extend(START, word);
    }

    static long extend(long check, long word) {
        return RunningSum.mix(check + word);
    }
}
