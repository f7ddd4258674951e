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
        int signAtHigh = 1;
        while (low < high) {
            long middle = (low + high) >>> 1;
            int sign = probe.probe(s, middle, order, targets, target);
            if (sign < 0) {
                low = middle + 1;
            } else {
                high = middle;
                signAtHigh = sign;
            }
        }
        return signAtHigh == 0 ? low : -low - 1;
    }
}
