package io.offslice.internal.text;

import static io.offslice.internal.memory.ByteWords.QUAD;

import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;
import java.lang.foreign.MemorySegment;

/**
 * {@link ByteScan} for two bytes at once. It finds an index below {@code length} at which the range from {@code a} holds
 * one byte and the range from {@code b} another, or gives -1. A pattern is such a byte in every lane of a word.
 * The caller has the chunk explain a failed access.
 */
final class PairScan {
    private PairScan() {}

    static long indexOf(Chunk chunk, long a, long aPattern, long b, long bPattern, long length) {
        if (length < Long.BYTES) {
            return ByteScan.within(ByteWords.firstByte(inWord(chunk, a, aPattern, b, bPattern, length)), length);
        }
        int n = (int) Math.min(length, QUAD);
        int index = inQuad(chunk, a, aPattern, b, bPattern, n);
        return index < n ? index : length == n ? -1 : pastFirstQuad(chunk, a, aPattern, b, bPattern, length);
    }

    private static long pastFirstQuad(Chunk chunk, long a, long aPattern, long b, long bPattern, long length) {
        MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(chunk.segment());
        long at = QUAD;
        while (at < length - QUAD
                && (match(memory, a, aPattern, b, bPattern, at)
                                | match(memory, a, aPattern, b, bPattern, at + Long.BYTES))
                        == 0) {
            at += 2 * Long.BYTES;
        }
        at = Math.min(at, length - QUAD);
        return ByteScan.within(at + inQuad(chunk, a + at, aPattern, b + at, bPattern, QUAD), length);
    }

    static long lastIndexOf(Chunk chunk, long a, long aPattern, long b, long bPattern, long length) {
        MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(chunk.segment());
        long end = length;
        while (end > Long.BYTES && match(memory, a, aPattern, b, bPattern, end - Long.BYTES) == 0) {
            end -= Long.BYTES;
        }
        long at = Math.max(end - Long.BYTES, 0);
        return at + ByteWords.lastByte(inWord(chunk, a + at, aPattern, b + at, bPattern, end - at));
    }

    private static int inQuad(Chunk chunk, long a, long aPattern, long b, long bPattern, int n) {
        MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(chunk.segment());
        return ByteWords.firstByte(
                match(memory, a, aPattern, b, bPattern, 0),
                match(memory, a, aPattern, b, bPattern, ByteWords.inQuad(1, n)),
                match(memory, a, aPattern, b, bPattern, ByteWords.inQuad(2, n)),
                match(memory, a, aPattern, b, bPattern, ByteWords.inQuad(3, n)),
                n);
    }

    /** Marks every match among 1 to 8 indices. */
    private static long inWord(Chunk chunk, long a, long aPattern, long b, long bPattern, long n) {
        return ByteWords.mask(n)
                & ByteWords.zeroBytes(
                        (ByteWords.atLeast(chunk, a, n) ^ aPattern) | (ByteWords.atLeast(chunk, b, n) ^ bPattern));
    }

    private static long match(MemorySegment memory, long a, long aPattern, long b, long bPattern, long at) {
        return ByteWords.firstZero(
                (memory.get(Chunk.LONG, a + at) ^ aPattern) | (memory.get(Chunk.LONG, b + at) ^ bPattern));
    }
}
