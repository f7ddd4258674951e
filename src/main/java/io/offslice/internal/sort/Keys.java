package io.offslice.internal.sort;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.memory.Chunk;

/**
 * One primitive type, for the sorts: its {@linkplain NaturalOrder#key(double) keys}, and the loops that work on its
 * elements where they lie. Longer sorts go through a {@link KeyBuffer}.
 *
 * <p>Positions are offsets in bytes, and {@code n} counts elements.
 */
public abstract class Keys {
    /** Elements. Up to this many, insertion beats clearing and summing a radix sort's counters. */
    private static final int SHORT_RANGE = 40;

    /** How many types there are: four sizes of integer, and two of floating-point number. */
    static final int TYPES = 6;

    /** Bytes in an element. */
    final long size;

    /** The type's number, below {@link #TYPES}. */
    final int index;

    Keys(long size, boolean floating) {
        this.size = size;
        this.index = Long.numberOfTrailingZeros(size) + (floating ? 2 : 0);
    }

    /** The least key. Those of bytes are unsigned, and all others fill a signed integer of their size. */
    final long least() {
        return size == Byte.BYTES ? 0 : -1L << (size * Byte.SIZE - 1);
    }

    final long greatest() {
        return least() + (-1L >>> (Long.SIZE - size * Byte.SIZE));
    }

    /** Whether {@link #sort} needs no scratch. It then reads the segment directly, which is unsafe in a truncated file. */
    static boolean isShort(Chunk chunk, long n) {
        return n <= SHORT_RANGE && !chunk.isWrapped();
    }

    /** Sorts in the natural order, in place. */
    public abstract void sort(Chunk chunk, long offset, long n);

    /** Reverses the elements. */
    public abstract void reverse(Chunk chunk, long offset, long n);

    abstract long get(Chunk chunk, long offset);

    abstract KeyBuffer newBuffer();

    /** A pass of {@link Moves#gather}: moves one value of this type out of each element of {@code width} bytes. */
    abstract void gather(
            Chunk source,
            long from,
            long len,
            long width,
            Chunk order,
            long at,
            boolean ints,
            int n,
            Chunk target,
            long to);

    /** A pass of {@link Moves#scatter}, likewise. */
    abstract void scatter(
            Chunk source, long from, int n, long width, Chunk order, long at, long len, Chunk target, long to);

    /**
     * The loop of {@link Moves#interleave}, for elements that are a whole number of this type's. Returns where the rest
     * of the left run starts.
     */
    abstract long interleave(
            Chunk chunk, long out, long right, long width, long steps, Chunk scratch, long bits, long left);
}
