package io.offslice.internal.text;

import static io.offslice.internal.memory.ByteWords.HIGH_BITS;
import static io.offslice.internal.memory.ByteWords.LOW_BITS;

import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;

/** Compares bytes of a chunk with those of another source, as {@link ByteWords} defines it. */
public final class Comparison {
    /** Bytes. From here the JVM's vector comparison repays the call into it. */
    private static final int LONG_RANGE = 128;

    private Comparison() {}

    public static boolean equal(Chunk chunk, long offset, Object other, long otherOffset, long length) {
        return commonPrefix(chunk, offset, other, otherOffset, length) == length;
    }

    /** -1, 0 or 1, by unsigned bytes and then by length. */
    public static int compare(Chunk chunk, long offset, long length, Object other, long otherOffset, long otherLength) {
        long shorter = Math.min(length, otherLength);
        long same = commonPrefix(chunk, offset, other, otherOffset, shorter);
        return Long.signum(
                same == shorter
                        ? length - otherLength
                        : ByteWords.get(chunk, offset + same) - ByteWords.get(other, otherOffset + same));
    }

    /** How many bytes are the same before the first that differs. */
    static long commonPrefix(Chunk chunk, long offset, Object other, long otherOffset, long length) {
        if (length >= LONG_RANGE && other instanceof Chunk otherChunk) {
            long differs = Bulk.mismatch(chunk, offset, otherChunk, otherOffset, length);
            return differs < 0 ? length : differs;
        }
        for (long at = 0; at < length; at += Long.BYTES) {
            long difference = ByteWords.atLeast(chunk, offset + at, length - at)
                    ^ ByteWords.atLeast(other, otherOffset + at, length - at);
            if (difference != 0) {
                return Math.min(at + ByteWords.firstByte(difference), length);
            }
        }
        return length;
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
