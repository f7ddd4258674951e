package io.offslice.internal.text;

import static io.offslice.internal.memory.ByteWords.HIGH_BITS;

import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;

/** Unsigned integers at seven bits to a byte, lowest first. Every byte but the last has its high bit set. */
public final class Varint {
    /** Bytes. Nine hold 63 bits, so the tenth may hold only one. */
    private static final int LONGEST = 10;

    /** The bits of a value that one word holds. */
    private static final int WORD_BITS = 7 * Long.BYTES;

    private Varint() {}

    public static int sizeOf(long value) {
        return (Long.SIZE + 6 - Long.numberOfLeadingZeros(value | 1)) / 7;
    }

    /** Writes a value in its {@link #sizeOf} bytes. */
    public static void write(Chunk chunk, long offset, int size, long value) {
        if (size <= Long.BYTES) {
            ByteWords.put(chunk, offset, spread(value) | (HIGH_BITS & (ByteWords.mask(size) >>> Byte.SIZE)), size);
        } else {
            chunk.setLong(offset, spread(value) | HIGH_BITS);
            // The value's top bit is the tenth byte, and also says that there is one.
            chunk.setByte(offset + size - 1, (byte) 1);
            chunk.setByte(offset + Long.BYTES, (byte) (value >>> WORD_BITS));
        }
    }

    /** The size of the value that starts a range, or 0 if the range ends first. */
    public static int sizeAt(Chunk chunk, long offset, long length) {
        if (length <= 0) {
            return 0;
        }
        int size = ByteWords.firstByte(~ByteWords.atLeast(chunk, offset, length) & HIGH_BITS) + 1;
        return size > length ? 0 : size <= Long.BYTES ? size : longSizeAt(chunk, offset, length);
    }

    private static int longSizeAt(Chunk chunk, long offset, long length) {
        if (chunk.getByte(offset + Long.BYTES) >= 0) {
            return LONGEST - 1;
        }
        if (length < LONGEST) {
            return 0;
        }
        byte tenth = chunk.getByte(offset + LONGEST - 1);
        if (tenth < 0 && length == LONGEST) {
            return 0;
        }
        if (tenth >>> 1 != 0) {
            throw new IllegalArgumentException("varint overflows a 64-bit integer");
        }
        return LONGEST;
    }

    /** Reads a value of a size that {@link #sizeAt} gave. */
    public static long read(Chunk chunk, long offset, int size) {
        long word = ByteWords.atLeast(chunk, offset, size);
        if (size <= Long.BYTES) {
            return gather(word & ByteWords.mask(size));
        }
        long top = size == LONGEST ? (long) chunk.getByte(offset + LONGEST - 1) << (Long.SIZE - 1) : 0;
        return gather(word) | (chunk.getByte(offset + Long.BYTES) & 0x7FL) << WORD_BITS | top;
    }

    /** Gives each seven bits a byte, by halves. {@code Long.expand} is slow on processors with no such instruction. */
    private static long spread(long value) {
        long halves = (value & 0x000000000FFFFFFFL) | (value & 0x00FFFFFFF0000000L) << 4;
        long quarters = (halves & 0x00003FFF00003FFFL) | (halves & 0x0FFFC0000FFFC000L) << 2;
        return (quarters & 0x007F007F007F007FL) | (quarters & 0x3F803F803F803F80L) << 1;
    }

    /** Undoes {@link #spread}, and drops each byte's high bit. */
    private static long gather(long word) {
        long quarters = (word & 0x007F007F007F007FL) | (word & 0x7F007F007F007F00L) >>> 1;
        long halves = (quarters & 0x00003FFF00003FFFL) | (quarters & 0x3FFF00003FFF0000L) >>> 2;
        return (halves & 0x000000000FFFFFFFL) | (halves & 0x0FFFFFFF00000000L) >>> 4;
    }
}
