package io.offslice.internal.sort;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.memory.Chunk;

/**
 * The loops that touch the elements of one primitive type. The algorithms see only {@linkplain NaturalOrder#key(double)
 * keys} and call these a batch at a time, so each is written once, and no loop is compiled for two types.
 *
 * <p>Positions are offsets in bytes, and {@code n} counts elements.
 */
public abstract class Keys {
    /** Elements. Up to this many, insertion beats clearing and summing a radix sort's counters. */
    private static final int SHORT_RANGE = 40;

    /** Bytes in an element. */
    final long size;

    Keys(long size) {
        this.size = size;
    }

    /** The least key. Those of bytes are unsigned, and all others fill a signed integer of their size. */
    final long least() {
        return size == Byte.BYTES ? 0 : -1L << (size * Byte.SIZE - 1);
    }

    final long greatest() {
        return least() + (-1L >>> (Long.SIZE - size * Byte.SIZE));
    }

    /** Whether {@link #sort} needs no scratch. Its short way skips the accessors' care for files that are cut short. */
    static boolean isShort(Chunk chunk, long n) {
        return n <= SHORT_RANGE && !chunk.isWrapped();
    }

    /** Sorts in the natural order, in place. */
    public abstract void sort(Chunk chunk, long offset, long n);

    /** Reverses the elements. */
    public abstract void reverse(Chunk chunk, long offset, long n);

    abstract long get(Chunk chunk, long offset);

    /** Reads elements into {@code keys}, from index {@code at}. */
    abstract void load(Chunk chunk, long offset, long[] keys, int at, int n);

    abstract void store(long[] keys, int at, int n, Chunk chunk, long offset);

    /** Returns the length of the run that starts 1 or more elements, having reversed it if it fell. */
    abstract long takeRun(Chunk chunk, long offset, long n);

    /** Counts each key at its remainder by the array's length, which is a power of two. */
    abstract void count(Chunk chunk, long offset, int n, int[] counts);

    /**
     * Undoes {@link #count} for so many keys from the {@code first} up, and returns where the next goes. It may write
     * further, but not past {@code end}.
     */
    abstract long expand(int[] counts, long first, int values, Chunk chunk, long offset, long end);

    /** Writes a key {@code n} times, and returns where the next goes. */
    abstract long repeat(long key, long n, Chunk chunk, long offset);

    /** A pass of {@link Moves#gather}: moves one value of this type out of each element of {@code width} bytes. */
    abstract void gather(
            Chunk source, long from, long len, long width, Chunk order, long at, int n, Chunk target, long to);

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
