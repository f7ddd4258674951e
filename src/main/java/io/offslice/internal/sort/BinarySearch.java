package io.offslice.internal.sort;

import org.jspecify.annotations.Nullable;

/** Binary search of anything. Keep it small enough to inline, with its probe. */
public final class BinarySearch {
    /** Compares an element with a target, which it is given as two objects and a number, so as to capture nothing. */
    public interface Probe<S, C extends @Nullable Object, T> {
        int probe(S s, long index, C order, T targets, long target);
    }

    private BinarySearch() {}

    /** The first index in {@code [from, to)} that ties with the target, or {@code -i - 1} if that belongs at {@code i}. */
    public static <S, C extends @Nullable Object, T> long find(
            Probe<S, C, T> probe, S s, long from, long to, C order, T targets, long target) {
        long low = from;
        long high = to;
        long signAtHigh = 1;
        while (low < high) {
            long middle = (low + high) >>> 1;
            long sign = probe.probe(s, middle, order, targets, target);
            // All ones if the element is less. A branch on it would be guessed wrong every other time.
            long less = sign >> 63;
            low += (middle + 1 - low) & less;
            high = middle + ((high - middle) & less);
            signAtHigh = sign + ((signAtHigh - sign) & less);
        }
        return signAtHigh == 0 ? low : -low - 1;
    }
}
