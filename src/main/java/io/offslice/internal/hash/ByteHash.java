package io.offslice.internal.hash;

import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;
import java.lang.foreign.MemorySegment;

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
        if (length >= Long.BYTES) {
            // The odd bytes go first. If they are under a word, the next quad repeats some.
            long odd = ((length - 1) & (ByteWords.QUAD - 1)) + 1;
            state = addQuad(state, key, source, offset, Math.max((int) odd, Long.BYTES));
            if (odd != length) {
                state = addQuads(state, key, source, offset + odd, offset + length);
            }
        } else if (length > 0) {
            state = fold((ByteWords.atLeast(source, offset, length) & ByteWords.mask(length)) ^ key, state);
        }
        return Words.mix(state + key, length);
    }

    private static long addQuads(long start, long key, Object source, long from, long to) {
        long state = start;
        for (long at = from; at < to; at += ByteWords.QUAD) {
            state = addQuad(state, key, source, at, ByteWords.QUAD);
        }
        return state;
    }

    private static long addQuad(long state, long key, Object source, long offset, int n) {
        long second = offset + ByteWords.inQuad(1, n);
        long third = offset + ByteWords.inQuad(2, n);
        long fourth = offset + ByteWords.inQuad(3, n);
        if (!(source instanceof Chunk chunk)) {
            long half = fold(ByteWords.word(source, offset) ^ key, ByteWords.word(source, second) ^ state);
            return fold(ByteWords.word(source, third) ^ key, ByteWords.word(source, fourth) ^ half);
        }
        MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(chunk.segment());
        try {
            long half = fold(memory.get(Chunk.LONG, offset) ^ key, memory.get(Chunk.LONG, second) ^ state);
            return fold(memory.get(Chunk.LONG, third) ^ key, memory.get(Chunk.LONG, fourth) ^ half);
        } catch (RuntimeException e) {
            throw chunk.explain(e);
        }
    }

    private static long fold(long a, long b) {
        return a * b ^ Math.unsignedMultiplyHigh(a, b);
    }
}
