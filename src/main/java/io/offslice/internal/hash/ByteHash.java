package io.offslice.internal.hash;

import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;

/**
 * A seeded hash of bytes, the same in a chunk as in an array. Any of its bits may serve as an index.
 *
 * <p>Each step multiplies two words of input, and folds the product's halves together. Both factors are masked by
 * values that depend on the seed, so whoever does not know it can neither make one zero nor exchange them.
 */
public final class ByteHash {
    /** The first bits of the fraction of the square root of 3: a seed of 0 must not leave a factor of 0. */
    private static final long START = 0xBB67AE8584CAA73BL;

    private ByteHash() {}

    public static long of(Chunk chunk, long offset, long length, long seed) {
        return hash(chunk, offset, length, seed);
    }

    public static long of(byte[] array, int offset, int length, long seed) {
        return hash(array, offset, length, seed);
    }

    private static long hash(Object source, long offset, long length, long seed) {
        long key = Words.mix(seed, 0);
        long state = seed ^ START;
        long at = offset;
        long left = length;
        for (; left > 2 * Long.BYTES; left -= 2 * Long.BYTES, at += 2 * Long.BYTES) {
            state = fold(ByteWords.word(source, at) ^ key, ByteWords.word(source, at + Long.BYTES) ^ state);
        }
        if (left > 0) {
            // The first and the last word of what is left, which overlap, or are the same few bytes.
            long n = Math.min(left, Long.BYTES);
            long first = ByteWords.atLeast(source, at, n) & ByteWords.mask(n);
            long last = ByteWords.atLeast(source, at + left - n, n) & ByteWords.mask(n);
            state = fold(first ^ key, last ^ state);
        }
        return Words.mix(state + key, length);
    }

    private static long fold(long a, long b) {
        return a * b ^ Math.unsignedMultiplyHigh(a, b);
    }
}
