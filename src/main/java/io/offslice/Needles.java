package io.offslice;

import io.offslice.internal.go.Panics;
import io.offslice.internal.hash.Words;
import io.offslice.internal.memory.Chunk;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Search in a slice of bytes for a byte or a <em>needle</em>, which is a {@code byte[]} or a {@link Slice}.
 *
 * <p>The first byte is sought a word at a time, and the rest compared. Input that makes many long partial matches is
 * handed to Rabin and Karp's rolling hash, so the expected time is linear whatever the input.
 */
final class Needles {
    /** Bytes compared in vain, for each byte passed, at which the rolling hash becomes the cheaper way. */
    private static final int MOST_WASTE = 4;

    private static final long PRIME = (1L << 61) - 1;

    /** Random, so that no input can be prepared to collide. Results do not depend on it. */
    private static final long BASE = ThreadLocalRandom.current().nextLong(256, PRIME);

    private Needles() {}

    static long indexOf(Slice slice, byte value, long from) {
        Panics.checkSlice(from, slice.len());
        return scan(slice, value, from, slice.len);
    }

    static long indexOf(Slice slice, Object needle, long size, long from) {
        Panics.checkSlice(from, slice.len());
        if (size == 0) {
            return from;
        }
        long end = slice.len - size + 1;
        byte first = at(needle, 0);
        long wasted = 0;
        for (long i = from; i < end && (i = scan(slice, first, i, end)) >= 0; i++) {
            long same = commonPrefix(slice, i, needle, size);
            if (same == size) {
                return i;
            }
            wasted += same;
            if (wasted > MOST_WASTE * (i - from + size)) {
                return rollHash(slice, needle, size, i);
            }
        }
        return -1;
    }

    private static long scan(Slice slice, byte value, long from, long to) {
        Chunk chunk = slice.chunk;
        long offset = slice.offset;
        for (long i = from + Words.skip(chunk, offset + from, to - from, Byte.BYTES, value); i < to; i++) {
            if (chunk.getByte(offset + i) == value) {
                return i;
            }
        }
        return -1;
    }

    private static long rollHash(Slice slice, Object needle, long size, long from) {
        long wanted = 0;
        long hash = 0;
        long weight = 1;
        for (long i = 0; i < size; i++) {
            wanted = push(wanted, at(needle, i));
            hash = push(hash, at(slice, from + i));
            weight = multiply(weight, BASE);
        }
        for (long i = from; ; i++) {
            if (hash == wanted && commonPrefix(slice, i, needle, size) == size) {
                return i;
            }
            if (i + size >= slice.len) {
                return -1;
            }
            hash = reduce(push(hash, at(slice, i + size)) + PRIME - multiply(weight, at(slice, i) & 0xFF));
        }
    }

    private static long push(long hash, byte next) {
        return reduce(multiply(hash, BASE) + (next & 0xFF));
    }

    /** 2<sup>61</sup> is 1 modulo the prime, so the product's bits from there up are added to those below. */
    private static long multiply(long a, long b) {
        long low = a * b;
        return reduce(((Math.multiplyHigh(a, b) << 3) | (low >>> 61)) + (low & PRIME));
    }

    private static long reduce(long belowTwoPrimes) {
        return belowTwoPrimes >= PRIME ? belowTwoPrimes - PRIME : belowTwoPrimes;
    }

    private static long commonPrefix(Slice slice, long index, Object needle, long size) {
        long same = 0;
        while (same < size && at(slice, index + same) == at(needle, same)) {
            same++;
        }
        return same;
    }

    private static byte at(Object needle, long index) {
        return needle instanceof byte[] array ? array[(int) index] : at((Slice) needle, index);
    }

    private static byte at(Slice slice, long index) {
        return slice.chunk.getByte(slice.offset + index);
    }
}
