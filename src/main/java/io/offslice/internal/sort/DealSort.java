package io.offslice.internal.sort;

import static io.offslice.internal.sort.KeySort.CAPACITY;
import static io.offslice.internal.sort.KeySort.bitsOf;
import static io.offslice.internal.sort.Moves.BATCH;

import io.offslice.internal.element.Field;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import java.util.Arrays;

/**
 * A stable radix sort of elements by a field, with a payload in step, through a copy of both.
 *
 * <p>A range is dealt to the other side, from the slices to the copy or back, in buckets by the leading bits of its ranks.
 * Each bucket is a range in its turn. One that {@link RankSort} can order is gathered while the cache holds it.
 */
final class DealSort {
    /** Elements. Dealing aims at buckets of this size, which fit {@link RankSort} even if they are uneven. */
    private static final int BUCKET = CAPACITY / 2;

    /** A deal uses up at least so many bits of the ranks, so the time is linear whatever the input. */
    private static final int LEAST_BITS = 4;

    /** More buckets would write to more pages at once than the processor keeps track of. */
    private static final int MOST_BITS = 8;

    /** Where one side has its elements and their payload. */
    private static final class Side {
        Chunk keys = Chunk.NONE;
        long keysAt;
        Chunk payload = Chunk.NONE;
        long payloadAt;

        void set(Chunk keys, long keysAt, Chunk payload, long payloadAt) {
            this.keys = keys;
            this.keysAt = keysAt;
            this.payload = payload;
            this.payloadAt = payloadAt;
        }
    }

    private final RankSort leaf;
    private final long[] ranks;
    private final KeyRange range = new KeyRange();
    private final Side slices = new Side();
    private final Side copy = new Side();

    /** For each depth of recursion and each bucket: a count, then where its next element goes, and so where it ends. */
    private final long[][] places = new long[Long.SIZE / LEAST_BITS][1 << MOST_BITS];

    /** Bytes in an element of the payload. */
    private long width;

    /** Where the copy's chunk has room for the indices of one move. */
    private long order;

    DealSort(KeySort leaf) {
        this.leaf = new RankSort(leaf);
        ranks = leaf.keys;
    }

    /** The bytes that the copy takes. */
    static long scratchBytes(Field key, long width, long n) {
        return orderBytes(n) + n * (key.elementSize() + width);
    }

    private static long orderBytes(long n) {
        return Math.min(n, CAPACITY) * Long.BYTES;
    }

    void sort(
            Field key,
            Chunk keys,
            long keysAt,
            Chunk payload,
            long payloadAt,
            long width,
            long n,
            Chunk scratch,
            long at) {
        this.width = width;
        order = at;
        slices.set(keys, keysAt, payload, payloadAt);
        copy.set(scratch, at + orderBytes(n), scratch, at + orderBytes(n) + n * key.elementSize());
        try {
            sort(key, slices, copy, 0, n, Long.MIN_VALUE, Long.MAX_VALUE, 0);
        } finally {
            // This object outlives arenas, and must not keep theirs reachable.
            slices.set(Chunk.NONE, 0, Chunk.NONE, 0);
            copy.set(Chunk.NONE, 0, Chunk.NONE, 0);
        }
    }

    /** Sorts the {@code n} elements from {@code start} that are on one side, and leaves them in the slices. */
    private void sort(Field key, Side from, Side to, long start, long n, long low, long high, int depth) {
        if (n > 1 && n <= CAPACITY) {
            gather(key, from, to, start, (int) n);
            return;
        }
        range.start(low, high);
        for (long done = 0; done < n && range.isOpen(); done += BATCH) {
            range.add(ranks, read(key, from, start + done, n - done));
        }
        long min = range.min;
        long max = range.max;
        // Only a data race can take the recursion deeper.
        if (min >= max || depth == places.length) {
            copy(from, slices, key.elementSize(), start, n);
            return;
        }
        int bits = Math.clamp(bitsOf(n / BUCKET), LEAST_BITS, MOST_BITS);
        int shift = range.shiftFor(bits);
        long[] ends = places[depth];
        deal(key, from, to, start, n, min, shift, ends);
        long done = 0;
        for (int bucket = 0; bucket < 1 << bits; bucket++) {
            long end = Math.clamp(ends[bucket], done, n);
            long least = min + ((long) bucket << shift);
            sort(key, to, from, start + done, end - done, least, KeyRange.last(least, shift, max), depth + 1);
            done = end;
        }
    }

    private void gather(Field key, Side from, Side to, long start, int n) {
        long size = key.elementSize();
        // Copying in order brings both sides into the cache far sooner than the gather's own misses would.
        copy(from, to, size, start, n);
        long keysAt = copy.keysAt + start * size;
        leaf.argsort(key, copy.keys, keysAt, n);
        LongKeys.INSTANCE.store(ranks, 0, n, copy.keys, order);
        Moves.gather(copy.keys, keysAt, n, size, copy.keys, order, n, slices.keys, slices.keysAt + start * size);
        long skip = start * width;
        Moves.gather(
                copy.payload,
                copy.payloadAt + skip,
                n,
                width,
                copy.keys,
                order,
                n,
                slices.payload,
                slices.payloadAt + skip);
    }

    @SuppressWarnings("ReferenceEquality") // A side is equal only to itself.
    private void copy(Side from, Side to, long size, long start, long n) {
        if (from != to) {
            Bulk.copy(from.keys, from.keysAt + start * size, to.keys, to.keysAt + start * size, n * size);
            Bulk.copy(
                    from.payload, from.payloadAt + start * width, to.payload, to.payloadAt + start * width, n * width);
        }
    }

    /** Reads the ranks of a batch, and returns its length. */
    private int read(Field key, Side side, long first, long left) {
        int length = (int) Math.min(BATCH, left);
        Ranks.load(key, side.keys, side.keysAt + first * key.elementSize(), ranks, length);
        return length;
    }

    private void deal(Field key, Side from, Side to, long start, long n, long min, int shift, long[] next) {
        Arrays.fill(next, 0);
        for (long done = 0; done < n; done += BATCH) {
            number(ranks, read(key, from, start + done, n - done), min, shift, next);
        }
        long place = 0;
        for (int bucket = 0; bucket < next.length; bucket++) {
            long count = next[bucket];
            next[bucket] = place;
            place += count;
        }
        long size = key.elementSize();
        for (long first = start; first < start + n; first += BATCH) {
            int length = read(key, from, first, start + n - first);
            number(ranks, length, min, shift, next);
            LongKeys.INSTANCE.store(ranks, 0, length, copy.keys, order);
            Moves.scatter(
                    from.keys,
                    from.keysAt + first * size,
                    length,
                    size,
                    copy.keys,
                    order,
                    n,
                    to.keys,
                    to.keysAt + start * size);
            Moves.scatter(
                    from.payload,
                    from.payloadAt + first * width,
                    length,
                    width,
                    copy.keys,
                    order,
                    n,
                    to.payload,
                    to.payloadAt + start * width);
        }
    }

    /** Replaces each rank by the next number of its bucket. */
    private static void number(long[] ranks, int n, long min, int shift, long[] next) {
        for (int i = 0; i < n; i++) {
            ranks[i] = next[(int) ((ranks[i] - min) >>> shift) & (next.length - 1)]++;
        }
    }
}
