package io.offslice.internal.memory;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * Bytes as little-endian words, so that the first byte is the lowest.
 *
 * <p>A <em>source</em> is a {@link Chunk} or a {@code byte[]}. One algorithm then serves both, with no wrapper to
 * allocate, and the JIT drops the test wherever it knows the type.
 *
 * <p>A <em>quad</em> is 8 to 32 bytes read as four words, which overlap if there are fewer than 32. A mispredicted
 * branch takes longer than four loads, so this beats a loop wherever the length or the outcome varies.
 */
public final class ByteWords {
    /** The lowest bit of each byte. Multiplying a byte by this repeats it. */
    public static final long LOW_BITS = 0x0101010101010101L;

    /** The highest bit of each byte. */
    public static final long HIGH_BITS = 0x8080808080808080L;

    /** The most bytes in a quad. */
    public static final int QUAD = 4 * Long.BYTES;

    /** Bytes. Every system's page is a multiple of this, and so is the position at which a log's chunk starts. */
    private static final int PAGE = 4096;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, LITTLE_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, LITTLE_ENDIAN);

    private ByteWords() {}

    /** One byte, unsigned. */
    public static int get(Object source, long offset) {
        return (source instanceof byte[] array ? array[(int) offset] : ((Chunk) source).getByte(offset)) & 0xFF;
    }

    /** Eight bytes. */
    public static long word(Object source, long offset) {
        return source instanceof byte[] array
                ? (long) LONGS.get(array, (int) offset)
                : ((Chunk) source).getLong(offset);
    }

    /**
     * A word whose first {@code n} bytes, 1 or more, are the source's. The rest may be whatever follows them, which the
     * caller must ignore: reading on costs less than a branch on a length that varies. It never leaves the source.
     */
    public static long atLeast(Object source, long offset, long n) {
        if (source instanceof byte[] array) {
            return offset <= array.length - Long.BYTES ? word(array, offset) : inPieces(array, offset, n);
        }
        return atLeast((Chunk) source, offset, n);
    }

    /** The same, apart so that it stays small enough to inline in a JVM that also reads short arrays. */
    public static long atLeast(Chunk chunk, long offset, long n) {
        return canReadOn(chunk, offset, Long.BYTES) ? chunk.getLong(offset) : inPieces(chunk, offset, n);
    }

    /**
     * Whether {@code n} bytes can be read, of which only the first is known to be in a slice. A mapped file may end
     * before its mapping does, as a log does once its writer has closed, so in wrapped memory they must be in one page.
     * An arena's chunk pays nothing for that, since the access that follows makes the same test of it.
     */
    public static boolean canReadOn(Chunk chunk, long offset, int n) {
        return offset <= chunk.base + chunk.size - n && (chunk.hasQuickSegment() || isInOnePage(offset, n));
    }

    private static boolean isInOnePage(long offset, int n) {
        return (offset & (PAGE - 1)) <= PAGE - n;
    }

    private static long inPieces(Object source, long offset, long n) {
        int last = (int) Math.min(n, Long.BYTES) - 1;
        if (last >= Integer.BYTES - 1) {
            int second = last - (Integer.BYTES - 1);
            return halfWord(source, offset) | halfWord(source, offset + second) << (second * Byte.SIZE);
        }
        int middle = last >> 1;
        return get(source, offset)
                | (long) get(source, offset + middle) << (middle * Byte.SIZE)
                | (long) get(source, offset + last) << (last * Byte.SIZE);
    }

    private static long halfWord(Object source, long offset) {
        return Integer.toUnsignedLong(
                source instanceof byte[] array ? (int) INTS.get(array, (int) offset) : ((Chunk) source).getInt(offset));
    }

    /** Where word 0, 1, 2 or 3 starts in a quad of {@code n} bytes. */
    public static int inQuad(int word, int n) {
        return Math.min(word * Long.BYTES, n - Long.BYTES);
    }

    /** The index of the first byte that is not zero in a quad of {@code n} bytes, or {@code n}. */
    public static int firstByte(long word0, long word1, long word2, long word3, int n) {
        int index = firstByte(word0, firstByte(word1, firstByte(word2, firstByte(word3))));
        int word = Math.min(index >>> 3, 3);
        return inQuad(word, n) + index - word * Long.BYTES;
    }

    /** Counts on by {@code later} if the word is zero. */
    private static int firstByte(long word, int later) {
        int index = firstByte(word);
        return index + (later & -(index >>> 3));
    }

    /** Ones in the first {@code n} bytes, 1 to 8. */
    public static long mask(long n) {
        return -1L >>> (-(int) n * Byte.SIZE);
    }

    /** The index of the first byte that is not zero, or 8. */
    public static int firstByte(long word) {
        return Long.numberOfTrailingZeros(word) >>> 3;
    }

    /** The index of the last byte that is not zero, or -1. */
    public static int lastByte(long word) {
        return Long.BYTES - 1 - (Long.numberOfLeadingZeros(word) >>> 3);
    }

    /** The high bit of each byte that is zero, and no other bit. */
    public static long zeroBytes(long word) {
        return ~(((word & ~HIGH_BITS) + ~HIGH_BITS) | word) & HIGH_BITS;
    }

    /** A cheaper {@link #zeroBytes}, which may also mark bytes after the first that is zero. */
    public static long firstZero(long word) {
        return (word - LOW_BITS) & ~word & HIGH_BITS;
    }

    /** Writes the first {@code n} bytes of a word, 1 to 8, and touches no others. */
    public static void put(Chunk chunk, long offset, long word, int n) {
        if (n >= Integer.BYTES) {
            int second = n - Integer.BYTES;
            chunk.setInt(offset, (int) word);
            chunk.setInt(offset + second, (int) (word >>> (second * Byte.SIZE)));
        } else {
            chunk.setByte(offset, (byte) word);
            chunk.setByte(offset + (n >> 1), (byte) (word >>> ((n >> 1) * Byte.SIZE)));
            chunk.setByte(offset + n - 1, (byte) (word >>> ((n - 1) * Byte.SIZE)));
        }
    }
}
