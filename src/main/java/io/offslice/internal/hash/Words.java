package io.offslice.internal.hash;

import io.offslice.internal.memory.Chunk;

/** Search and hashing of integers, a word at a time. */
public final class Words {
    /** Bytes. Four words share one branch. */
    private static final int STRIDE = 4 * Long.BYTES;

    /** 2<sup>64</sup> over the golden ratio: odd, and with its bits well spread. */
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private Words() {}

    /** Adds a range of bytes to a hash. */
    public static long hash(long hash, Chunk chunk, long offset, long bytes) {
        long at = 0;
        for (; at <= bytes - Long.BYTES; at += Long.BYTES) {
            hash = mix(hash, chunk.getLong(offset + at));
        }
        long tail = 0;
        for (; at < bytes; at++) {
            tail = tail << Byte.SIZE | Byte.toUnsignedInt(chunk.getByte(offset + at));
        }
        return mix(hash, tail);
    }

    /** Adds a word to a hash. The product's high half carries the word's high bits down. */
    public static long mix(long hash, long word) {
        long sum = (hash ^ word) + MULTIPLIER;
        return sum * MULTIPLIER ^ Math.unsignedMultiplyHigh(sum, MULTIPLIER);
    }

    /**
     * Returns how many leading elements are certainly not {@code value}. That is its index if it lies in a whole word,
     * so the caller has at most a word left to look through.
     *
     * @param size the size of an element: 1, 2 or 4
     */
    public static long skip(Chunk chunk, long offset, long len, int size, long value) {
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
