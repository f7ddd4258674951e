package io.offslice.internal.log;

import io.offslice.internal.memory.Chunk;

/**
 * The checksum of a log's first bytes: the sum of a hash of each 8-byte word and its position.
 *
 * <p>It does not depend on where one append ended and the next began, which the file does not record. It can be carried
 * on from any stored value, which the JDK's CRCs cannot, and they kill the JVM if the file is cut short under them.
 */
public final class RunningSum {
    /** 2<sup>64</sup> over the golden ratio, which spreads a position over all bits. */
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private RunningSum() {}

    /**
     * Given the sum of the first {@code from} bytes, returns that of the first {@code to}.
     *
     * @param memory holds every word that the range touches, whole
     * @param origin where byte 0 would be in {@code memory}
     */
    static long extend(long sum, Chunk memory, long origin, long from, long to) {
        long at = from & -Long.BYTES;
        if (at != from) {
            sum -= lastTerm(memory.getLong(origin + at), from);
        }
        long whole = to & -Long.BYTES;
        // The position's product is kept by adding, which leaves each word two multiplications in place of three.
        for (long spread = at * SPREAD; at < whole; at += Long.BYTES) {
            spread += SPREAD << 3; // For 8 bytes.
            sum += mix(memory.getLong(origin + at) ^ spread);
        }
        return whole == to ? sum : sum + lastTerm(memory.getLong(origin + whole), to);
    }

    /** The term of a word of which only the bytes before {@code end} count. */
    private static long lastTerm(long word, long end) {
        return mix((word & ~(-1L << (end % Long.BYTES * Byte.SIZE))) ^ (end * SPREAD));
    }

    /** SplitMix64's finaliser. It is one to one, so a change to a single word always changes the sum. */
    public static long mix(long x) {
        x = (x ^ (x >>> 30)) * 0xBF58476D1CE4E5B9L;
        x = (x ^ (x >>> 27)) * 0x94D049BB133111EBL;
        return x ^ (x >>> 31);
    }
}
