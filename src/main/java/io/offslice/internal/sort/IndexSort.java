package io.offslice.internal.sort;

import static io.offslice.internal.sort.KeySort.bitsOf;

import io.offslice.internal.element.Field;
import io.offslice.internal.memory.Chunk;

/**
 * Sorts the indices of elements by a field, stably and with no scratch but the natural sort's.
 *
 * <p>The bits that an index leaves free in its {@code long} take the leading bits of its element's rank, and those
 * {@code long}s are sorted as numbers. Any that then tie in all but the index go round again, with the next bits.
 *
 * <p>The {@code len} elements are at {@code offset} in {@code chunk}, and the indices at {@code at} in {@code order}.
 */
public final class IndexSort {
    private static final long INDEX = Long.BYTES;

    // What a rank is xor-ed with.
    private static final long RISING = 0;
    private static final long FALLING = -1;

    private IndexSort() {}

    /** Writes the indices that sort the elements. */
    public static void argsort(Field field, Chunk chunk, long offset, long len, Chunk order, long at) {
        number(order, at, len);
        sort(field, RISING, chunk, offset, len, order, at, len);
    }

    /** Writes the indices of the {@code k} largest of at least as many elements: largest first, ties by index. */
    public static void topK(Field field, Chunk chunk, long offset, long len, Chunk order, long at, long k) {
        number(order, at, k);
        if (k > 0 && k < len) {
            select(field, chunk, offset, len, order, at, k);
        }
        sort(field, FALLING, chunk, offset, len, order, at, k);
    }

    private static void number(Chunk order, long at, long n) {
        for (long i = 0; i < n; i++) {
            order.setLong(at + i * INDEX, i);
        }
    }

    /** Keeps the best {@code k} so far in a heap, with the worst of them on top. */
    private static void select(Field field, Chunk chunk, long offset, long len, Chunk heap, long at, long k) {
        for (long root = k / 2 - 1; root >= 0; root--) {
            sink(field, chunk, offset, heap, at, k, root, root);
        }
        for (long i = k; ; i++) {
            i = nextAbove(field, chunk, offset, i, len, field.rank(chunk, offset, heap.getLong(at)));
            if (i == len) {
                return;
            }
            sink(field, chunk, offset, heap, at, k, 0, i);
        }
    }

    private static long nextAbove(Field field, Chunk chunk, long offset, long from, long len, long rank) {
        for (long i = from; i < len; i++) {
            if (field.rank(chunk, offset, i) > rank) {
                return i;
            }
        }
        return len;
    }

    /** Puts an index at {@code hole} or as far below it as it belongs. */
    private static void sink(
            Field field, Chunk chunk, long offset, Chunk heap, long at, long k, long hole, long index) {
        for (long child = 2 * hole + 1; child < k; hole = child, child = 2 * hole + 1) {
            long worse = heap.getLong(at + child * INDEX);
            if (child + 1 < k && isWorse(field, chunk, offset, heap.getLong(at + (child + 1) * INDEX), worse)) {
                worse = heap.getLong(at + ++child * INDEX);
            }
            if (!isWorse(field, chunk, offset, worse, index)) {
                break;
            }
            heap.setLong(at + hole * INDEX, worse);
        }
        heap.setLong(at + hole * INDEX, index);
    }

    private static boolean isWorse(Field field, Chunk chunk, long offset, long i, long j) {
        long a = field.rank(chunk, offset, i);
        long b = field.rank(chunk, offset, j);
        return a < b || (a == b && i > j);
    }

    private static void sort(Field field, long flip, Chunk chunk, long offset, long len, Chunk order, long at, long n) {
        if (n < 2) {
            return;
        }
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (long i = 0; i < n; i++) {
            long rank = field.rank(chunk, offset, order.getLong(at + i * INDEX)) ^ flip;
            min = Math.min(min, rank);
            max = Math.max(max, rank);
        }
        int indexBits = bitsOf(len - 1);
        int dropped = Math.max(0, bitsOf(max - min) + indexBits - (Long.SIZE - 1));
        pack(field, flip, chunk, offset, order, at, n, min, dropped, indexBits);
        LongKeys.INSTANCE.sort(order, at, n);
        long start = 0;
        while ((start = unpackUntilTie(order, at, start, n, indexBits, dropped > 0)) < n) {
            long end = unpackTies(order, at, start, n, indexBits);
            // The least and the greatest rank never tie, unless a race has changed them.
            if (end - start < n) {
                sort(field, flip, chunk, offset, len, order, at + start * INDEX, end - start);
            }
            start = end;
        }
    }

    private static void pack(
            Field field,
            long flip,
            Chunk chunk,
            long offset,
            Chunk order,
            long at,
            long n,
            long min,
            int dropped,
            int indexBits) {
        for (long i = 0; i < n; i++) {
            long index = order.getLong(at + i * INDEX);
            long lead = ((field.rank(chunk, offset, index) ^ flip) - min) >>> dropped;
            order.setLong(at + i * INDEX, lead << indexBits | index);
        }
    }

    /** Leaves bare indices up to the first that ties with the next, if ties matter, and returns where that is. */
    private static long unpackUntilTie(Chunk order, long at, long from, long n, int indexBits, boolean tiesMatter) {
        long mask = (1L << indexBits) - 1;
        for (long i = from; i < n; i++) {
            long packed = order.getLong(at + i * INDEX);
            if (tiesMatter && i + 1 < n && (packed ^ order.getLong(at + (i + 1) * INDEX)) <= mask) {
                return i;
            }
            order.setLong(at + i * INDEX, packed & mask);
        }
        return n;
    }

    /** Leaves bare indices from {@code from} for as long as they tie, and returns where they end. */
    private static long unpackTies(Chunk order, long at, long from, long n, int indexBits) {
        long first = order.getLong(at + from * INDEX);
        long lead = first >>> indexBits << indexBits;
        order.setLong(at + from * INDEX, first ^ lead);
        for (long i = from + 1; i < n; i++) {
            long index = order.getLong(at + i * INDEX) ^ lead;
            if (index >>> indexBits != 0) {
                return i;
            }
            order.setLong(at + i * INDEX, index);
        }
        return n;
    }
}
