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
    static final int SHORT_RANGE = 40;

    /** Bytes in an element. */
    final long size;

    Keys(long size) {
        this.size = size;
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

    /** Counts each key at its distance from {@code min}. The array's length is a power of two. */
    abstract void count(Chunk chunk, long offset, int n, long min, int[] counts);

    /** Undoes {@link #count}, in order: the first {@code values} counters fill {@code [offset, end)}. */
    abstract void expand(int[] counts, int values, long min, Chunk chunk, long offset, long end);

    /** Writes a key {@code n} times, and perhaps further, but not past {@code end}. Returns where the next goes. */
    abstract long repeat(long key, long n, Chunk chunk, long offset, long end);

    /** {@link Moves#gather}, for elements that are a whole number of this type's. */
    abstract void gather(
            Chunk source, long from, long len, long width, Chunk order, long at, long n, Chunk target, long to);

    /** {@link Moves#scatter}, likewise. */
    abstract void scatter(Chunk source, long from, long n, long width, Chunk places, long at, Chunk target, long to);

    /** The loop of {@link Moves#interleave}, likewise. Returns where the rest of the left run starts. */
    abstract long interleave(
            Chunk chunk, long out, long right, long width, long steps, Chunk scratch, long bits, long left);
}
