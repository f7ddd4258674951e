package io.offslice.internal.sort;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.LongArrays;

/**
 * Reads and writes the elements of one primitive type as {@linkplain NaturalOrder#key(double) keys}, a batch at a time.
 * The algorithms of the natural sort see only keys, so each is written once for all types.
 *
 * <p>Every loop runs over an array on the heap, which bulk copies fill and empty. Until the JIT has fully compiled it,
 * a loop over a segment is tens of times slower, and a program's first sorts would run at that speed.
 *
 * <p>An instance belongs to one {@link Sorter}. Positions are offsets in bytes, and {@code n} counts elements.
 */
abstract class KeyBuffer {
    /** Elements in a batch. So many repay the call of a bulk copy, and stay in the first-level cache. */
    static final int BATCH = 2048;

    /** Elements. Input in no order has shorter runs than this, so these are read singly and not by a bulk copy. */
    private static final int SHORT_RUN = 4;

    /** Each batch of a run is at most this many times what has been read, which bounds what is copied in vain. */
    private static final int READ_AHEAD = 32;

    /** Words at each end of a range. Fewer are reversed where they lie, which is quicker than four bulk copies. */
    private static final int FEW_WORDS = 64;

    final Keys type;

    /** Bytes in an element. */
    final long size;

    private final long[] words = new long[2 * BATCH];

    KeyBuffer(Keys type) {
        this.type = type;
        this.size = type.size;
    }

    /** Returns the length of the run that starts 1 or more elements, having reversed it if it fell. */
    final long takeRun(Chunk chunk, long offset, long n) {
        long length = runLength(chunk, offset, n, 0);
        if (length < n && (length == 1 || type.get(chunk, offset) == type.get(chunk, offset + (length - 1) * size))) {
            length += runLength(chunk, offset + length * size, n - length, -1);
            reverse(chunk, offset, length);
        }
        return length;
    }

    private long runLength(Chunk chunk, long offset, long n, long flip) {
        long last = type.get(chunk, offset) ^ flip;
        long length = 1;
        for (; length < Math.min(n, SHORT_RUN); length++) {
            long key = type.get(chunk, offset + length * size) ^ flip;
            if (key < last) {
                return length;
            }
            last = key;
        }
        while (length < n) {
            // A batch starts with the last element of the one before it.
            long first = length - 1;
            int batch = (int) Math.min(n - first, Math.min(BATCH, length * READ_AHEAD));
            read(chunk, offset + first * size, batch);
            int ordered = ordered(batch, flip);
            length = first + ordered;
            if (ordered < batch) {
                break;
            }
        }
        return length;
    }

    /** Exchanges a batch of words from each end at a time, until only a short middle is left. */
    private void reverse(Chunk chunk, long offset, long n) {
        long low = offset;
        long high = offset + n * size;
        while (high - low >= 2L * FEW_WORDS * Long.BYTES) {
            int each = (int) Math.min(BATCH, (high - low) / (2 * Long.BYTES));
            high -= (long) each * Long.BYTES;
            LongArrays.copyOut(chunk, low, words, 0, each);
            LongArrays.copyOut(chunk, high, words, each, each);
            reverseWords(words, 2 * each);
            LongArrays.copyIn(words, 0, chunk, low, each);
            LongArrays.copyIn(words, each, chunk, high, each);
            low += (long) each * Long.BYTES;
        }
        type.reverse(chunk, low, (high - low) / size);
    }

    /** Counts each key at its remainder by the array's length, which is a power of two. */
    final void count(Chunk chunk, long offset, long n, int[] counts) {
        for (long done = 0; done < n; done += BATCH) {
            int batch = (int) Math.min(BATCH, n - done);
            read(chunk, offset + done * size, batch);
            countBatch(batch, counts);
        }
    }

    /** Undoes {@link #count} for so many keys from the {@code first} up. */
    abstract void expand(int[] counts, long first, int values, Chunk chunk, long offset);

    /** Reads elements into {@code keys}, from index {@code at}. */
    abstract void load(Chunk chunk, long offset, long[] keys, int at, int n);

    /** Writes {@code keys}, from index {@code at}, as elements. */
    abstract void store(long[] keys, int at, int n, Chunk chunk, long offset);

    /** Writes a key {@code n} times, and returns where the next goes. */
    abstract long repeat(long key, long n, Chunk chunk, long offset);

    /** Copies up to {@link #BATCH} elements into the batch. */
    abstract void read(Chunk chunk, long offset, int n);

    /**
     * How many of the batch's first {@code n} elements, 1 or more, are in order. One loop serves both directions, so the
     * JIT has one to compile.
     *
     * @param flip 0 for a rising order, or all ones for a falling one
     */
    abstract int ordered(int n, long flip);

    abstract void countBatch(int n, int[] counts);

    /** Reverses the elements that fill an even number of words. */
    abstract void reverseWords(long[] array, int n);
}
