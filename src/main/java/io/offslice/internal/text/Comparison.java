package io.offslice.internal.text;

import static io.offslice.internal.memory.ByteWords.HIGH_BITS;
import static io.offslice.internal.memory.ByteWords.LOW_BITS;
import static io.offslice.internal.memory.ByteWords.QUAD;

import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;
import java.lang.foreign.MemorySegment;

/** Compares bytes of a chunk with those of another source, as {@link ByteWords} defines it. */
public final class Comparison {
    /** Bytes. From here the JVM's vector comparison repays the call into it. */
    private static final int LONG_RANGE = 128;

    private Comparison() {}

    public static boolean equal(Chunk chunk, long offset, Object other, long otherOffset, long length) {
        return difference(chunk, offset, other, otherOffset, length) == 0;
    }

    public static boolean equal(
            Chunk chunk, long offset, long length, Object other, long otherOffset, long otherLength) {
        // One test of an int, which the JIT merges with the caller's branch.
        long compared = length == otherLength ? length : 0;
        return (difference(chunk, offset, other, otherOffset, compared) | Long.signum(length - otherLength)) == 0;
    }

    /** -1, 0 or 1, by unsigned bytes and then by length. */
    public static int compare(Chunk chunk, long offset, long length, Object other, long otherOffset, long otherLength) {
        int difference = difference(chunk, offset, other, otherOffset, Math.min(length, otherLength));
        return Integer.signum(2 * difference + Long.signum(length - otherLength));
    }

    /** How many bytes are the same before the first that differs. */
    static long commonPrefix(Chunk chunk, long offset, Object other, long otherOffset, long length) {
        for (long at = 0; at < length; at += Long.BYTES) {
            long changed = ByteWords.atLeast(chunk, offset + at, length - at)
                    ^ ByteWords.atLeast(other, otherOffset + at, length - at);
            if (changed != 0) {
                return Math.min(at + ByteWords.firstByte(changed), length);
            }
        }
        return length;
    }

    /** The chunk's byte less the other's, where they first differ, or 0. */
    private static int difference(Chunk chunk, long offset, Object other, long otherOffset, long length) {
        if (length > QUAD) {
            return inLongRange(chunk, offset, other, otherOffset, length);
        }
        return length >= Long.BYTES
                ? inQuad(chunk, offset, other, otherOffset, (int) length)
                : inShortRange(chunk, offset, other, otherOffset, length);
    }

    private static int inShortRange(Chunk chunk, long offset, Object other, long otherOffset, long length) {
        if (length <= 0) {
            return 0;
        }
        long word = ByteWords.atLeast(chunk, offset, length);
        return inWord(word, (word ^ ByteWords.atLeast(other, otherOffset, length)) & ByteWords.mask(length));
    }

    private static int inLongRange(Chunk chunk, long offset, Object other, long otherOffset, long length) {
        if (length >= LONG_RANGE && other instanceof Chunk otherChunk) {
            long at = Bulk.mismatch(chunk, offset, otherChunk, otherOffset, length);
            return at < 0 ? 0 : ByteWords.get(chunk, offset + at) - ByteWords.get(other, otherOffset + at);
        }
        for (long at = 0; ; at = Math.min(at + QUAD, length - QUAD)) {
            int difference = inQuad(chunk, offset + at, other, otherOffset + at, QUAD);
            if (difference != 0 || at + QUAD == length) {
                return difference;
            }
        }
    }

    private static int inQuad(Chunk chunk, long offset, Object other, long otherOffset, int n) {
        int second = ByteWords.inQuad(1, n);
        int third = ByteWords.inQuad(2, n);
        int fourth = ByteWords.inQuad(3, n);
        MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(chunk.segment());
        try {
            long word0 = memory.get(Chunk.LONG, offset);
            long word1 = memory.get(Chunk.LONG, offset + second);
            long word2 = memory.get(Chunk.LONG, offset + third);
            long word3 = memory.get(Chunk.LONG, offset + fourth);
            if (other instanceof Chunk otherChunk) {
                MemorySegment otherMemory = Chunk.NATIVE_SEGMENT.cast(otherChunk.segment());
                return inWords(
                        word0, otherMemory.get(Chunk.LONG, otherOffset),
                        word1, otherMemory.get(Chunk.LONG, otherOffset + second),
                        word2, otherMemory.get(Chunk.LONG, otherOffset + third),
                        word3, otherMemory.get(Chunk.LONG, otherOffset + fourth));
            }
            return inWords(
                    word0, ByteWords.word(other, otherOffset),
                    word1, ByteWords.word(other, otherOffset + second),
                    word2, ByteWords.word(other, otherOffset + third),
                    word3, ByteWords.word(other, otherOffset + fourth));
        } catch (RuntimeException e) {
            throw chunk.explain(other instanceof Chunk otherChunk ? otherChunk.explain(e) : e);
        }
    }

    /** Picks the first pair that differs, by masks. */
    private static int inWords(long a0, long b0, long a1, long b1, long a2, long b2, long a3, long b3) {
        long same0 = onesIfEqual(a0, b0);
        long same1 = onesIfEqual(a1, b1);
        long same2 = onesIfEqual(a2, b2);
        long a = pick(same0, pick(same1, pick(same2, a3, a2), a1), a0);
        return inWord(a, (a0 ^ b0) | (same0 & ((a1 ^ b1) | (same1 & ((a2 ^ b2) | (same2 & (a3 ^ b3)))))));
    }

    private static long pick(long mask, long ifOnes, long ifZero) {
        return ifZero ^ (mask & (ifZero ^ ifOnes));
    }

    private static long onesIfEqual(long a, long b) {
        return -(long) (Long.numberOfTrailingZeros(a ^ b) >>> 6);
    }

    /** Takes the chunk's word, and the bits in which the other's differs. */
    private static int inWord(long word, long changed) {
        int shift = Long.numberOfTrailingZeros(changed) & -Byte.SIZE;
        return (int) ((word >>> shift & 0xFF) - ((word ^ changed) >>> shift & 0xFF));
    }

    public static boolean equalFoldAscii(Chunk chunk, long offset, Object other, long otherOffset, long length) {
        for (long at = 0; at < length; at += Long.BYTES) {
            long difference = toLowerCase(ByteWords.atLeast(chunk, offset + at, length - at))
                    ^ toLowerCase(ByteWords.atLeast(other, otherOffset + at, length - at));
            if (difference != 0) {
                return at + ByteWords.firstByte(difference) >= length;
            }
        }
        return true;
    }

    /** Each sum carries into a byte's high bit from its letter upwards, and a quarter of that bit is the case bit. */
    private static long toLowerCase(long word) {
        long ascii = word & ~HIGH_BITS;
        long fromA = ascii + (0x80 - 'A') * LOW_BITS;
        long pastZ = ascii + (0x7F - 'Z') * LOW_BITS;
        return word | (fromA & ~pastZ & ~word & HIGH_BITS) >>> 2;
    }
}
