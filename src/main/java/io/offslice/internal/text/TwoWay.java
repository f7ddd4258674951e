package io.offslice.internal.text;

import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;
import java.lang.foreign.MemorySegment;

/**
 * Crochemore and Perrin's two-way search, which takes linear time and no memory.
 *
 * <p>The sequence is cut in two at a <em>critical</em> point. Its right part is compared first, and a mismatch there
 * moves the search on by as many bytes as were compared. A mismatch on the left moves it on by the sequence's period,
 * or by more than half its size. Since only one match is wanted, nothing need be remembered from place to place.
 *
 * <p>A backward search is the mirror image. Byte {@code i} of the sequence is the one at {@code origin + i * step}.
 */
final class TwoWay {
    private TwoWay() {}

    /** The first or last place from {@code low} to {@code high} at which the sequence starts, or -1. */
    static long search(
            Chunk chunk, long offset, long low, long high, Object sought, long start, long size, boolean forward) {
        long step = forward ? 1 : -1;
        long first = forward ? 0 : size - 1;
        long origin = start + first;
        long cut =
                Math.max(greatestSuffix(sought, origin, step, size, 1), greatestSuffix(sought, origin, step, size, -1));
        long shift = shift(sought, origin, step, size, cut);

        // Places are first sifted by one word of the sequence, the one that starts the right part if that is long
        // enough.
        long n = Math.min(size, Long.BYTES);
        long window = forward ? Math.min(cut, size - n) : Math.max(size - cut - n, 0);
        long word = ByteWords.atLeast(sought, start + window, n);
        long mask = ByteWords.mask(n);
        long lastSifted = high - (Long.BYTES - n);

        long at = forward ? low : high;
        while (low <= at && at <= high) {
            if (at <= lastSifted) {
                at = forward
                        ? next(chunk, offset + window, at, lastSifted, word, mask)
                        : previous(chunk, offset + window, low, at, word, mask);
            }
            long i = cut;
            while (i < size
                    && ByteWords.get(chunk, offset + at + first + i * step)
                            == ByteWords.get(sought, origin + i * step)) {
                i++;
            }
            if (i == size && Comparison.equal(chunk, offset + at, sought, start, size)) {
                return at;
            }
            at += step * (i < size ? i - cut + 1 : shift);
        }
        return -1;
    }

    /** The first place that holds the word, or else {@code high}. */
    private static long next(Chunk chunk, long offset, long low, long high, long word, long mask) {
        MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(chunk.segment());
        long at = low;
        while (at < high && ((memory.get(Chunk.LONG, offset + at) ^ word) & mask) != 0) {
            at++;
        }
        return at;
    }

    /** The last place that holds the word, or else {@code low}. */
    private static long previous(Chunk chunk, long offset, long low, long high, long word, long mask) {
        MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(chunk.segment());
        long at = high;
        while (at > low && ((memory.get(Chunk.LONG, offset + at) ^ word) & mask) != 0) {
            at--;
        }
        return at;
    }

    /** Where the suffix starts that sorts last, with bytes in rising order for an order of 1, or falling for -1. */
    private static long greatestSuffix(Object sought, long origin, long step, long size, int order) {
        long best = 0;
        long rival = 1;
        long same = 0;
        while (rival + same < size) {
            int lead = order
                    * (ByteWords.get(sought, origin + (rival + same) * step)
                            - ByteWords.get(sought, origin + (best + same) * step));
            if (lead == 0) {
                same++;
                continue;
            }
            // No suffix that starts within the loser's matched bytes can win either.
            if (lead < 0) {
                rival += same + 1;
            } else {
                best = Math.max(best + same + 1, rival);
                rival = best + 1;
            }
            same = 0;
        }
        return best;
    }

    /** How far to move on when only the left part differs. */
    private static long shift(Object sought, long origin, long step, long size, long cut) {
        // The right part is a greatest suffix, so a byte that breaks its period makes all of it so far the new one.
        long period = 1;
        for (long i = cut + 1; i < size; i++) {
            if (!repeats(sought, origin, step, i - period, period)) {
                period = i - cut + 1;
            }
        }
        for (long i = 0; i < cut; i++) {
            if (!repeats(sought, origin, step, i, period)) {
                return Math.max(cut, size - cut) + 1;
            }
        }
        return period;
    }

    private static boolean repeats(Object sought, long origin, long step, long i, long period) {
        return ByteWords.get(sought, origin + i * step) == ByteWords.get(sought, origin + (i + period) * step);
    }
}
