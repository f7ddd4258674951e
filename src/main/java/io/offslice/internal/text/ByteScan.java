package io.offslice.internal.text;

import static io.offslice.internal.memory.ByteWords.LOW_BITS;

import io.offslice.internal.hash.Words;
import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;

/** Search for single bytes. A result counts from the offset, or is -1. */
public final class ByteScan {
    private ByteScan() {}

    /** Most searches of text end within two words, and most others within four. Neither would repay the start of a loop. */
    public static long indexOf(Chunk chunk, long offset, long length, byte value) {
        long pattern = (value & 0xFF) * LOW_BITS;
        if (length < Long.BYTES) {
            return length <= 0 ? -1 : within(ByteWords.firstByte(inPart(chunk, offset, length, pattern)), length);
        }
        long index = inTwoWords(chunk, offset, length, pattern);
        return index >= 0 || length <= 2 * Long.BYTES ? index : pastTwoWords(chunk, offset, length, pattern);
    }

    /** Searches the first 8 to 16 bytes of a range, with no branch between its two words, which may overlap. */
    private static long inTwoWords(Chunk chunk, long offset, long length, long pattern) {
        long secondAt = Math.min(length - Long.BYTES, Long.BYTES);
        long first = ByteWords.firstZero(chunk.getLong(offset) ^ pattern);
        long second = ByteWords.firstZero(chunk.getLong(offset + secondAt) ^ pattern);
        if ((first | second) == 0) {
            return -1;
        }
        int index = ByteWords.firstByte(first);
        // The index is 8 if the first word has no match, and the mask is then all ones.
        return index + ((secondAt - Long.BYTES + ByteWords.firstByte(second)) & -(index >>> 3));
    }

    private static long pastTwoWords(Chunk chunk, long offset, long length, long pattern) {
        long from = Math.min(2 * Long.BYTES, length - Long.BYTES);
        long index = inTwoWords(chunk, offset + from, length - from, pattern);
        if (index >= 0) {
            return from + index;
        }
        from = Math.min(4 * Long.BYTES, length - Long.BYTES);
        return within(from + Words.skip(chunk, offset + from, length - from, Byte.BYTES, pattern), length);
    }

    static long within(long index, long length) {
        return index < length ? index : -1;
    }

    public static long lastIndexOf(Chunk chunk, long offset, long length, byte value) {
        long pattern = (value & 0xFF) * LOW_BITS;
        if (length < Long.BYTES) {
            return length <= 0 ? -1 : ByteWords.lastByte(inPart(chunk, offset, length, pattern));
        }
        long last = length - Long.BYTES;
        long found = ByteWords.zeroBytes(chunk.getLong(offset + last) ^ pattern);
        return found != 0 ? last + ByteWords.lastByte(found) : beforeWord(chunk, offset, last, pattern);
    }

    /** Searches backwards from a word that has no match. The range's first word may overlap the one after it. */
    private static long beforeWord(Chunk chunk, long offset, long wordAt, long pattern) {
        for (long at = wordAt; at > 0; ) {
            at -= Math.min(at, Long.BYTES);
            long found = ByteWords.zeroBytes(chunk.getLong(offset + at) ^ pattern);
            if (found != 0) {
                return at + ByteWords.lastByte(found);
            }
        }
        return -1;
    }

    /** Marks each of 1 to 8 bytes that is the pattern's. */
    private static long inPart(Chunk chunk, long offset, long n, long pattern) {
        return ByteWords.zeroBytes(ByteWords.atLeast(chunk, offset, n) ^ pattern) & ByteWords.mask(n);
    }

    public static long count(Chunk chunk, long offset, long length, byte value) {
        long pattern = (value & 0xFF) * LOW_BITS;
        long count = 0;
        for (long at = 0; at < length; at += Long.BYTES) {
            count += Long.bitCount(inPart(chunk, offset + at, Math.min(length - at, Long.BYTES), pattern));
        }
        return count;
    }

    public static long indexOfAny(Chunk chunk, long offset, long length, byte[] values) {
        for (long at = 0; at < length; at += Long.BYTES) {
            long word = ByteWords.atLeast(chunk, offset + at, length - at);
            long found = 0;
            for (byte value : values) {
                found |= ByteWords.firstZero(word ^ (value & 0xFF) * LOW_BITS);
            }
            if (found != 0) {
                return within(at + ByteWords.firstByte(found), length);
            }
        }
        return -1;
    }
}
