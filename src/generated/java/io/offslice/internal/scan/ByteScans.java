// Generated from DoubleScans.java by ./run generate. Do not edit.
package io.offslice.internal.scan;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.hash.Words;
import io.offslice.internal.memory.ByteAccess;
import io.offslice.internal.memory.Chunk;

/** The scans of {@code n} {@code byte}s. Every test of the element's type is a constant. */
public final class ByteScans {
    private static final long BYTES = Byte.BYTES;

    /** Words that a search rules out at a time. Fewer would not repay the start and end of a vector loop. */
    private static final int BLOCK_WORDS = 2048;

    /** Elements. So many are searched one by one. A block with a match is read twice, which only a long search repays. */
    private static final int FIRST = 1024;

    private static final int PER_WORD = (int) (Long.BYTES / BYTES);

    private ByteScans() {}

    /** A method, since a field would need a static initialiser. */
    private static boolean isFloating() {
        return NaturalOrder.isFloating(byte.class);
    }

    /** The first index whose element is {@code == value}, or -1. */
    public static long indexOf(Chunk chunk, long offset, long n, byte value) {
        long lows = Words.inEveryLane(1, BYTES);
        long tops = lows << (BYTES * Byte.SIZE - 1);
        long pattern = Words.inEveryLane(NaturalOrder.rawBits(value), BYTES);
        long from = 0;
        while (from < n) {
            long at = offset + from * BYTES;
            int words = from == 0 || n - from < FIRST ? 0 : (int) Math.min(BLOCK_WORDS, (n - from) / PER_WORD);
            int length = words == 0 ? (int) Math.min(FIRST, n - from) : words * PER_WORD;
            if (words == 0 || Lanes.anyMatch(chunk, at, words, pattern, isFloating() ? tops : 0, tops, lows)) {
                int index = find(chunk, at, length, value);
                if (index >= 0) {
                    return from + index;
                }
            }
            from += length;
        }
        return -1;
    }

    private static int find(Chunk chunk, long offset, int n, byte value) {
        long start =
                isFloating() || PER_WORD == 1 ? 0 : Words.skip(chunk, offset, n, (int) BYTES, NaturalOrder.bits(value));
        for (int i = (int) start; i < n; i++) {
            if (ByteAccess.get(chunk, offset + i * BYTES, true) == value) {
                return i;
            }
        }
        return -1;
    }

    /** The least of 1 or more elements. */
    public static byte min(Chunk chunk, long offset, long n) {
        if (!isFloating()) {
            return NaturalOrder.toByte(leastKey(chunk, offset, n, 0));
        }
        byte least = ByteAccess.get(chunk, offset, true);
        for (long i = 0; i < n; i++) {
            byte value = ByteAccess.get(chunk, offset + i * BYTES, true);
            // Only a new least, a tie or a NaN takes the steps that Math.min needs for zeros and NaNs.
            if (!(value > least)) {
                least = NaturalOrder.min(least, value);
            }
        }
        return least;
    }

    /** The greatest of 1 or more elements. */
    public static byte max(Chunk chunk, long offset, long n) {
        if (!isFloating()) {
            return NaturalOrder.toByte(~leastKey(chunk, offset, n, -1));
        }
        byte most = ByteAccess.get(chunk, offset, true);
        for (long i = 0; i < n; i++) {
            byte value = ByteAccess.get(chunk, offset + i * BYTES, true);
            if (!(value < most)) {
                most = NaturalOrder.max(most, value);
            }
        }
        return most;
    }

    private static long leastKey(Chunk chunk, long offset, long n, int flip) {
        if (BYTES == Integer.BYTES) {
            return Lanes.leastInt(chunk, offset, n, flip);
        }
        long least = Long.MAX_VALUE;
        for (long i = 0; i < n; i++) {
            long key = NaturalOrder.key(ByteAccess.get(chunk, offset + i * BYTES, true)) ^ flip;
            // A branch that is seldom taken beats Math.min, each of which waits for the last.
            if (key < least) {
                least = key;
            }
        }
        return least;
    }

    /** Floating-point elements are added in order, since any other would round differently. */
    public static long sum(Chunk chunk, long offset, long n) {
        long sum = isFloating() ? 0 : Lanes.sum(chunk, offset, n / PER_WORD, BYTES);
        for (long i = isFloating() ? 0 : n - n % PER_WORD; i < n; i++) {
            sum += NaturalOrder.widen(ByteAccess.get(chunk, offset + i * BYTES, true));
        }
        return sum;
    }
}
