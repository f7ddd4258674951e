package io.offslice.internal.map;

import java.util.concurrent.ThreadLocalRandom;

/**
 * The hash function of one map. A key of bytes is taken in <em>pairs</em> of little-endian words, the last filled up
 * with zeroes, so that text can be hashed as it is encoded.
 *
 * @param seed where every hash starts
 * @param spread the last step's multiplier; tests give 0, which makes every key collide
 */
public record Hasher(long seed, long spread) {
    /** Bytes. */
    static final int PAIR = 2 * Long.BYTES;

    /** Odd, with its bits well spread: 2<sup>64</sup> over the golden ratio. */
    private static final long SPREAD = 0x9E37_79B9_7F4A_7C15L;

    public static Hasher random() {
        return new Hasher(ThreadLocalRandom.current().nextLong(), SPREAD);
    }

    /** One fold alone would leave keys that differ by a fixed step in a pattern too. */
    long of(long key) {
        long hash = fold(key ^ seed, spread) * spread;
        return hash ^ hash >>> Integer.SIZE;
    }

    /** Adds a pair to a state that began as the seed. Both factors depend on it, so no key can make one zero at will. */
    static long add(long state, long low, long high) {
        return fold(low ^ state, high + Long.rotateLeft(state, 29));
    }

    long finish(long state, long len) {
        return fold(state ^ len, spread);
    }

    private static long fold(long a, long b) {
        return a * b ^ Math.multiplyHigh(a, b);
    }
}
