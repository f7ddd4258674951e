package io.offslice.internal.hash;

import static io.offslice.internal.memory.ByteWords.QUAD;

import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;
import java.lang.foreign.MemorySegment;

/** Search and hashing of integers, a word at a time. */
public final class Words {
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
     * Returns how many leading elements are certainly not {@code value}. That is its index, or else {@code len}, unless
     * the elements are less than a word, which is left to the caller.
     *
     * @param size the size of an element: 1, 2 or 4
     */
    public static long skip(Chunk chunk, long offset, long len, int size, long value) {
        int bits = size * Byte.SIZE;
        long lows = inEveryLane(1, size);
        long highs = lows << (bits - 1);
        long pattern = inEveryLane(value, size);
        long bytes = len * size;
        if (bytes < Long.BYTES) {
            return 0;
        }
        // Most searches end in the first quad, and would not repay the start of a loop.
        int n = (int) Math.min(bytes, QUAD);
        try {
            long at = inQuad(chunk, offset, n, pattern, lows, highs);
            if (at == QUAD) {
                at = pastFirstQuad(chunk, offset, bytes, pattern, lows, highs);
            }
            return at >> Integer.numberOfTrailingZeros(size);
        } catch (RuntimeException e) {
            throw chunk.explain(e);
        }
    }

    private static long pastFirstQuad(Chunk chunk, long offset, long bytes, long pattern, long lows, long highs) {
        MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(chunk.segment());
        long at = QUAD;
        for (; at < bytes - QUAD; at += QUAD) {
            long any = borrows(memory.get(Chunk.LONG, offset + at) ^ pattern, lows)
                    | borrows(memory.get(Chunk.LONG, offset + at + Long.BYTES) ^ pattern, lows)
                    | borrows(memory.get(Chunk.LONG, offset + at + 2 * Long.BYTES) ^ pattern, lows)
                    | borrows(memory.get(Chunk.LONG, offset + at + 3 * Long.BYTES) ^ pattern, lows);
            if ((any & highs) != 0) {
                break;
            }
        }
        at = Math.min(at, bytes - QUAD);
        return at + inQuad(chunk, offset + at, QUAD, pattern, lows, highs);
    }

    /** The index of a byte of the first element that matches, or {@code n}. */
    private static int inQuad(Chunk chunk, long offset, int n, long pattern, long lows, long highs) {
        MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(chunk.segment());
        return ByteWords.firstByte(
                borrows(memory.get(Chunk.LONG, offset) ^ pattern, lows) & highs,
                borrows(memory.get(Chunk.LONG, offset + ByteWords.inQuad(1, n)) ^ pattern, lows) & highs,
                borrows(memory.get(Chunk.LONG, offset + ByteWords.inQuad(2, n)) ^ pattern, lows) & highs,
                borrows(memory.get(Chunk.LONG, offset + ByteWords.inQuad(3, n)) ^ pattern, lows) & highs,
                n);
    }

    /** A word with the low {@code size} bytes of a value in each of its lanes, for a size of 1, 2, 4 or 8. */
    public static long inEveryLane(long value, long size) {
        long lows = size == 1 ? 0x0101010101010101L : size == 2 ? 0x0001000100010001L : size == 4 ? 0x100000001L : 1;
        return (value & (-1L >>> (Long.SIZE - size * Byte.SIZE))) * lows;
    }

    /** Sets the high bit of the lowest lane that is zero, and of no lane below it. */
    private static long borrows(long word, long lows) {
        return (word - lows) & ~word;
    }
}
