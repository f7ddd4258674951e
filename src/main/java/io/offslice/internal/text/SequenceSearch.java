package io.offslice.internal.text;

import static io.offslice.internal.memory.ByteWords.LOW_BITS;

import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;

/**
 * Search for a sequence of bytes, which lies in any {@link ByteWords source}. A result counts from the offset, or is -1.
 *
 * <p>A filter tests two of the sequence's bytes at eight places at once, and needs no preparation. One is the last byte.
 * The other is the first, and then whichever refuted the latest candidate, so a run of near misses stops the filter
 * only once. Where candidates still come too thick, {@link TwoWay} takes over, which makes the worst case linear.
 */
public final class SequenceSearch {
    /** Bytes that {@link TwoWay} would pass in the time that a false candidate takes, for its mispredicted branch. */
    private static final int CANDIDATE_COST = 32;

    /** False candidates that cost as much as preparing {@link TwoWay}, for a sequence of a usual size. */
    private static final int FREE_CANDIDATES = 8;

    private SequenceSearch() {}

    public static long indexOf(Chunk chunk, long offset, long length, Object sought, long start, long size) {
        return size == 0 ? 0 : search(chunk, offset, length - size, sought, start, size, true);
    }

    public static long lastIndexOf(Chunk chunk, long offset, long length, Object sought, long start, long size) {
        return size == 0 ? length : search(chunk, offset, length - size, sought, start, size, false);
    }

    private static long search(
            Chunk chunk, long offset, long last, Object sought, long start, long size, boolean forward) {
        try {
            return filter(chunk, offset, last, sought, start, size, forward);
        } catch (RuntimeException e) {
            throw chunk.explain(e);
        }
    }

    /** Tries the places from 0 to {@code last}, in either direction. */
    private static long filter(
            Chunk chunk, long offset, long last, Object sought, long start, long size, boolean forward) {
        long end = size - 1;
        long endPattern = ByteWords.get(sought, start + end) * LOW_BITS;
        long low = 0;
        long high = last;
        long probe = 0;
        long wasted = 0;
        while (low <= high) {
            if (wasted > last - (high - low) + size + FREE_CANDIDATES * CANDIDATE_COST) {
                return TwoWay.search(chunk, offset, low, high, sought, start, size, forward);
            }
            long pattern = ByteWords.get(sought, start + probe) * LOW_BITS;
            long first = offset + low;
            long found = forward
                    ? PairScan.indexOf(chunk, first + probe, pattern, first + end, endPattern, high - low + 1)
                    : PairScan.lastIndexOf(chunk, first + probe, pattern, first + end, endPattern, high - low + 1);
            if (found < 0) {
                break;
            }
            long at = low + found;
            // The filter has seen all of a sequence of two.
            probe = size <= 2 ? size : Comparison.commonPrefix(chunk, offset + at, sought, start, size);
            if (probe == size) {
                return at;
            }
            wasted += CANDIDATE_COST + probe;
            low = forward ? at + 1 : low;
            high = forward ? high : at - 1;
        }
        return -1;
    }
}
