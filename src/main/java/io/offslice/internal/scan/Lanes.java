package io.offslice.internal.scan;

import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.IntAccess;
import io.offslice.internal.memory.LongAccess;

/**
 * The loops of scans, in forms that the JIT turns into vector instructions: each has no exit, and changes each value
 * before it adds it up. Narrow elements are read as the lanes of a word.
 */
public final class Lanes {
    private static final long EVEN_BYTES = 0x00FF_00FF_00FF_00FFL;
    private static final long EVEN_SHORTS = 0x0000_FFFF_0000_FFFFL;
    private static final long SHORT_SIGNS = 0x8000_8000_8000_8000L;
    private static final long INT_SIGNS = 0x8000_0000_8000_0000L;

    private Lanes() {}

    /**
     * Whether any lane of {@code n} words matches the pattern's.
     *
     * @param ignored bits that may differ, as the signs of two zeroes do
     * @param tops the top bit of each lane
     * @param lows the lowest bit of each lane
     */
    static boolean anyMatch(Chunk chunk, long offset, int n, long pattern, long ignored, long tops, long lows) {
        long borrows = 0;
        for (int i = 0; i < n; i++) {
            long differs = (LongAccess.get(chunk, offset + (long) i * Long.BYTES, true) ^ pattern) & ~ignored;
            borrows |= (differs - lows) & ~differs;
        }
        return (borrows & tops) != 0;
    }

    /** Whether {@code n} ints, or else longs, are all from 0 up to but not including a limit. */
    public static boolean allBelow(Chunk chunk, long offset, boolean ints, long n, long limit) {
        if (ints) {
            int last = (int) Math.min(limit - 1, Integer.MAX_VALUE);
            int signs = 0;
            for (long i = 0; i < n; i++) {
                int value = IntAccess.get(chunk, offset + i * Integer.BYTES, true);
                signs |= value | (last - value);
            }
            return signs >= 0;
        }
        long signs = 0;
        for (long i = 0; i < n; i++) {
            long value = LongAccess.get(chunk, offset + i * Long.BYTES, true);
            signs |= value | (limit - 1 - value);
        }
        return signs >= 0;
    }

    /** The least of {@code n} ints, each xor-ed with {@code flip}. */
    static int leastInt(Chunk chunk, long offset, long n, int flip) {
        int least = Integer.MAX_VALUE;
        for (long i = 0; i < n; i++) {
            least = Math.min(least, IntAccess.get(chunk, offset + i * Integer.BYTES, true) ^ flip);
        }
        return least;
    }

    /** The sum of the integers of {@code size} bytes in {@code n} words. */
    static long sum(Chunk chunk, long offset, long n, long size) {
        if (size >= Integer.BYTES) {
            return size == Long.BYTES ? sumOfLongs(chunk, offset, n) : sumOfInts(chunk, offset, n);
        }
        return size == Short.BYTES ? sumOfShorts(chunk, offset, n) : sumOfBytes(chunk, offset, n);
    }

    private static long sumOfLongs(Chunk chunk, long offset, long n) {
        long sum = 0;
        for (long i = 0; i < n; i++) {
            sum += LongAccess.get(chunk, offset + i * Long.BYTES, true) ^ Long.MIN_VALUE;
        }
        return sum + n * Long.MIN_VALUE;
    }

    /** The sum of the signed ints in {@code n} words. */
    private static long sumOfInts(Chunk chunk, long offset, long n) {
        long sum = 0;
        for (long i = 0; i < n; i++) {
            long word = LongAccess.get(chunk, offset + i * Long.BYTES, true) ^ INT_SIGNS;
            sum += (word & 0xFFFF_FFFFL) + (word >>> Integer.SIZE);
        }
        return sum + n * (Long.BYTES / Integer.BYTES) * Integer.MIN_VALUE;
    }

    /** The sum of the signed shorts in {@code n} words. */
    private static long sumOfShorts(Chunk chunk, long offset, long n) {
        long sum = 0;
        for (long i = 0; i < n; i++) {
            sum += addShorts(LongAccess.get(chunk, offset + i * Long.BYTES, true) ^ SHORT_SIGNS);
        }
        return sum + n * (Long.BYTES / Short.BYTES) * Short.MIN_VALUE;
    }

    /** The sum of the unsigned bytes in {@code n} words. */
    private static long sumOfBytes(Chunk chunk, long offset, long n) {
        long sum = 0;
        for (long i = 0; i < n; i++) {
            long word = LongAccess.get(chunk, offset + i * Long.BYTES, true);
            sum += addShorts((word & EVEN_BYTES) + (word >>> Byte.SIZE & EVEN_BYTES));
        }
        return sum;
    }

    private static long addShorts(long word) {
        long pairs = (word & EVEN_SHORTS) + (word >>> Short.SIZE & EVEN_SHORTS);
        return (pairs + (pairs << Integer.SIZE)) >>> Integer.SIZE;
    }
}
