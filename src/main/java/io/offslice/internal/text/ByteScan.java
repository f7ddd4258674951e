package io.offslice.internal.text;

import static io.offslice.internal.memory.ByteWords.LOW_BITS;

import io.offslice.internal.hash.Words;
import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;

/** Search for single bytes. A result counts from the offset, or is -1. */
public final class ByteScan {
    private ByteScan() {}

    public static long indexOf(Chunk chunk, long offset, long length, byte value) {
        if (length >= Long.BYTES) {
            return within(Words.skip(chunk, offset, length, Byte.BYTES, value), length);
        }
        if (length <= 0) {
            return -1;
        }
        long found = ByteWords.firstZero(ByteWords.atLeast(chunk, offset, length) ^ (value & 0xFF) * LOW_BITS);
        return within(ByteWords.firstByte(found), length);
    }

    static long within(long index, long length) {
        return index < length ? index : -1;
    }

    public static long lastIndexOf(Chunk chunk, long offset, long length, byte value) {
        long pattern = (value & 0xFF) * LOW_BITS;
        // A stride that is no constant keeps C2 from preparing for a long loop, which most searches would not repay.
        for (long end = length, n; end > 0; end -= n) {
            n = Math.min(end, Long.BYTES);
            long found =
                    ByteWords.zeroBytes(ByteWords.atLeast(chunk, offset + end - n, n) ^ pattern) & ByteWords.mask(n);
            if (found != 0) {
                return end - n + ByteWords.lastByte(found);
            }
        }
        return -1;
    }

    public static long count(Chunk chunk, long offset, long length, byte value) {
        long pattern = (value & 0xFF) * LOW_BITS;
        long count = 0;
        for (long at = 0; at < length; at += Long.BYTES) {
            long n = Math.min(length - at, Long.BYTES);
            count += Long.bitCount(
                    ByteWords.zeroBytes(ByteWords.atLeast(chunk, offset + at, n) ^ pattern) & ByteWords.mask(n));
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
