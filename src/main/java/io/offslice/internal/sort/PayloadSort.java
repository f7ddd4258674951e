package io.offslice.internal.sort;

import static io.offslice.internal.sort.KeySort.bitsOf;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.element.Field;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.Zeroes;

/**
 * Sorts elements stably by a field, and a payload in step with them. It deals both out to a copy, in buckets by the
 * leading bits of their rank. Then {@link IndexSort} orders each bucket, which is gathered back while the cache holds it.
 *
 * <p>The copy and a {@code long} for each element come from the arena. With no room for the copy, it sorts all the
 * indices at once, and swaps the elements into place.
 */
public final class PayloadSort {
    /** Elements. Up to this many, comparing and swapping beat borrowing two blocks. */
    private static final int SHORT_RANGE = 8;

    /** Elements. Dealing aims at buckets of this size, which fit {@link KeySort} even if they are uneven. */
    private static final int BUCKET = KeySort.CAPACITY / 2;

    /** More buckets than this many bits' would write to more pages at once than the processor keeps track of. */
    private static final int MOST_BITS = 10;

    private static final long WORD = Long.BYTES;

    private PayloadSort() {}

    /**
     * Returns false, having changed nothing, if there are few elements or the arena has no room for their indices.
     *
     * @param width bytes in an element of the payload, and 0 if there is none
     */
    public static boolean trySort(
            Field key, Chunk keys, long keysAt, Chunk payload, long payloadAt, long width, long n, Allocator arena) {
        int bits = n <= KeySort.CAPACITY ? 0 : Math.min(bitsOf(n / BUCKET), MOST_BITS);
        long indices = n > SHORT_RANGE ? Scratch.tryBorrow(arena, (n + (1L << bits)) * WORD) : Scratch.NONE;
        if (indices == Scratch.NONE) {
            return false;
        }
        long copies = Scratch.NONE;
        try {
            long size = key.elementSize();
            Chunk order = Scratch.chunk(arena, indices);
            long at = Scratch.offset(arena, indices);
            copies = Scratch.tryBorrow(arena, n * (size + width));
            if (copies == Scratch.NONE) {
                IndexSort.argsort(key, keys, keysAt, n, order, at);
                Moves.permute(keys, keysAt, n, size, order, at);
                Moves.permute(payload, payloadAt, n, width, order, at);
                return true;
            }
            Chunk copy = Scratch.chunk(arena, copies);
            long keysCopy = Scratch.offset(arena, copies);
            long payloadCopy = keysCopy + n * size;
            long ends = at + n * WORD;
            if (bits == 0) {
                order.setLong(ends, n);
                Bulk.copy(keys, keysAt, copy, keysCopy, n * size);
                Bulk.copy(payload, payloadAt, copy, payloadCopy, n * width);
            } else {
                deal(key, keys, keysAt, n, bits, order, at, ends);
                Moves.scatter(keys, keysAt, n, size, order, at, copy, keysCopy);
                Moves.scatter(payload, payloadAt, n, width, order, at, copy, payloadCopy);
            }
            long from = 0;
            for (long bucket = 0; bucket < 1L << bits; bucket++) {
                long m = Moves.index(order, ends, bucket, n + 1) - from;
                IndexSort.argsort(key, copy, keysCopy + from * size, m, order, at);
                Moves.gather(copy, keysCopy + from * size, m, size, order, at, m, keys, keysAt + from * size);
                Moves.gather(
                        copy, payloadCopy + from * width, m, width, order, at, m, payload, payloadAt + from * width);
                from += m;
            }
            return true;
        } finally {
            Scratch.giveBack(arena, copies);
            Scratch.giveBack(arena, indices);
        }
    }

    /** Writes each element's place in the copy at {@code at}, and where each bucket ends at {@code ends}. */
    private static void deal(Field key, Chunk keys, long keysAt, long n, int bits, Chunk order, long at, long ends) {
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        // A sample is enough, since a rank beyond its range just goes in the first or last bucket.
        for (long i = 0; i < n; i += n / BUCKET) {
            long rank = key.rank(keys, keysAt, i);
            min = Math.min(min, rank);
            max = Math.max(max, rank);
        }
        Zeroes.fill(order, ends, WORD << bits);
        count(key, keys, keysAt, n, min, max, Math.max(0, bitsOf(max - min) - bits), order, at, ends);
        long start = 0;
        for (long counter = ends; counter < ends + (WORD << bits); counter += WORD) {
            long count = order.getLong(counter);
            order.setLong(counter, start);
            start += count;
        }
        place(order, at, n, ends, 1L << bits);
    }

    /** Writes each element's bucket, and counts it. */
    private static void count(
            Field key,
            Chunk keys,
            long keysAt,
            long n,
            long min,
            long max,
            int shift,
            Chunk order,
            long at,
            long ends) {
        for (long i = 0; i < n; i++) {
            long bucket = (Math.max(min, Math.min(key.rank(keys, keysAt, i), max)) - min) >>> shift;
            order.setLong(at + i * WORD, bucket);
            order.setLong(ends + bucket * WORD, order.getLong(ends + bucket * WORD) + 1);
        }
    }

    private static void place(Chunk order, long at, long n, long ends, long buckets) {
        for (long i = 0; i < n; i++) {
            long counter = ends + Moves.index(order, at, i, buckets) * WORD;
            long place = order.getLong(counter);
            order.setLong(at + i * WORD, place);
            order.setLong(counter, place + 1);
        }
    }
}
