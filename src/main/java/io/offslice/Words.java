package io.offslice;

import io.offslice.internal.memory.Chunk;

/** Search among integers narrower than a word, a word at a time. */
final class Words {
    /** Bytes. Four words share one branch. */
    private static final int STRIDE = 4 * Long.BYTES;

    private Words() {}

    /**
     * Returns how many leading elements are certainly not {@code value}. That is its index if it lies in a whole word,
     * so the caller has at most a word left to look through.
     *
     * @param size the size of an element: 1, 2 or 4
     */
    static long skip(Chunk chunk, long offset, long len, int size, long value) {
        int bits = size * Byte.SIZE;
        long lows = size == 1 ? 0x0101010101010101L : size == 2 ? 0x0001000100010001L : 0x0000000100000001L;
        long highs = lows << (bits - 1);
        long pattern = (value & ((1L << bits) - 1)) * lows;
        long bytes = len * size;
        long at = 0;
        for (; at < bytes - (STRIDE - 1); at += STRIDE) {
            long any = borrows(chunk.getLong(offset + at) ^ pattern, lows)
                    | borrows(chunk.getLong(offset + at + Long.BYTES) ^ pattern, lows)
                    | borrows(chunk.getLong(offset + at + 2 * Long.BYTES) ^ pattern, lows)
                    | borrows(chunk.getLong(offset + at + 3 * Long.BYTES) ^ pattern, lows);
            if ((any & highs) != 0) {
                break;
            }
        }
        for (; at <= bytes - Long.BYTES; at += Long.BYTES) {
            long found = borrows(chunk.getLong(offset + at) ^ pattern, lows) & highs;
            if (found != 0) {
                at += Long.numberOfTrailingZeros(found) / Byte.SIZE;
                break;
            }
        }
        return at >> Integer.numberOfTrailingZeros(size);
    }

    /** Sets the high bit of the lowest lane that is zero, and of no lane below it. */
    private static long borrows(long word, long lows) {
        return (word - lows) & ~word;
    }
}
