package io.offslice.internal.sort;

import static io.offslice.internal.sort.KeySort.CAPACITY;
import static io.offslice.internal.sort.KeySort.bitsOf;
import static io.offslice.internal.sort.Moves.BATCH;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.element.Field;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.LongArrays;
import java.util.Arrays;

/**
 * Sorts elements stably by a field, and moves a payload in step with them.
 *
 * <p>{@link IndexSort} finds the order, and the elements are gathered in it from a copy. A long range would miss the
 * cache at every element, so it is first split into buckets by the leading bits of its {@linkplain Field#rank ranks}.
 * A split moves the range from the slices to the copy or back, and each bucket is then a range in its turn.
 *
 * <p>If the arena cannot lend a copy, the elements are swapped into order where they lie.
 */
public final class PayloadSort {
    /** Elements. Up to this many, comparing and swapping beat borrowing a block. */
    private static final int SHORT_RANGE = 8;

    /** Elements. A split aims at buckets of this size, which {@link KeySort} takes whole even if they are uneven. */
    private static final int BUCKET = CAPACITY / 2;

    /** A split uses up at least so many bits of the ranks, so the time is linear whatever the input. */
    private static final int LEAST_BITS = 4;

    /** More buckets would write to more pages at once than the processor keeps track of. */
    private static final int MOST_BITS = 8;

    /** Where the slices, or their copy, have the elements and the payload. */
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

    private final long[] ranks = new long[BATCH];
    private final KeyRange range = new KeyRange();
    private final Side slices = new Side();
    private final Side copy = new Side();

    /** For each depth of recursion and each bucket: a count, then where its next element goes, and so where it ends. */
    private final long[][] places = new long[Long.SIZE / LEAST_BITS][1 << MOST_BITS];

    /** Bytes in an element of the payload. */
    private long width;

    /** The offset, in the copy's chunk, of the indices of one move. */
    private long order;

    private PayloadSort() {}

    /**
     * Returns false, having changed nothing, if there are few elements or the arena cannot lend even their indices.
     *
     * @param width bytes in an element of the payload, and 0 if there is none
     */
    public static boolean trySort(
            Field key, Chunk keys, long keysAt, Chunk payload, long payloadAt, long width, long n, Allocator arena) {
        if (n <= SHORT_RANGE) {
            return false;
        }
        long orderBytes = Math.min(n, CAPACITY) * Long.BYTES;
        long keyBytes = n * key.elementSize();
        long copy = Scratch.tryBorrow(arena, orderBytes + keyBytes + n * width);
        long block = copy != Scratch.NONE ? copy : Scratch.tryBorrow(arena, n * Long.BYTES);
        if (block == Scratch.NONE) {
            return false;
        }
        try {
            Chunk scratch = Scratch.chunk(arena, block);
            long at = Scratch.offset(arena, block);
            if (copy == Scratch.NONE) {
                IndexSort.argsort(key, keys, keysAt, n, scratch, at);
                Moves.permute(keys, keysAt, n, key.elementSize(), scratch, at);
                Moves.permute(payload, payloadAt, n, width, scratch, at);
                return true;
            }
            PayloadSort idle = Sorters.PAYLOAD_SORTS.poll();
            PayloadSort sort = idle != null ? idle : new PayloadSort();
            sort.width = width;
            sort.order = at;
            sort.slices.set(keys, keysAt, payload, payloadAt);
            sort.copy.set(scratch, at + orderBytes, scratch, at + orderBytes + keyBytes);
            sort.sort(key, sort.slices, sort.copy, 0, n, Long.MIN_VALUE, Long.MAX_VALUE, 0);
            // The pool outlives arenas, and must not keep their chunks reachable.
            sort.slices.set(Chunk.NONE, 0, Chunk.NONE, 0);
            sort.copy.set(Chunk.NONE, 0, Chunk.NONE, 0);
            Sorters.PAYLOAD_SORTS.offer(sort);
            return true;
        } finally {
            Scratch.giveBack(arena, block);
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
        split(key, from, to, start, n, min, shift, ends);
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
        IndexSort.argsort(key, copy.keys, keysAt, n, copy.keys, order);
        Moves.gather(copy.keys, keysAt, n, size, copy.keys, order, false, n, slices.keys, slices.keysAt + start * size);
        long skip = start * width;
        Moves.gather(
                copy.payload,
                copy.payloadAt + skip,
                n,
                width,
                copy.keys,
                order,
                false,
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
        Chunk chunk = side.keys;
        long offset = side.keysAt + first * key.elementSize();
        for (int i = 0; i < length; i++) {
            ranks[i] = key.rank(chunk, offset, i);
        }
        return length;
    }

    private void split(Field key, Side from, Side to, long start, long n, long min, int shift, long[] next) {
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
            LongArrays.copyIn(ranks, 0, copy.keys, order, length);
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
