package io.offslice.internal.sort;

import io.offslice.internal.go.Panics;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.scan.Lanes;

/**
 * Reorders elements of any size. An order is indices at the offset {@code at} of a chunk. They are {@code long}s, unless
 * {@code ints} is set.
 */
public final class Moves {
    /** Elements that are moved a part at a time, in one pass for each part. Their lines stay in the first-level cache. */
    static final int BATCH = 256;

    /** Bytes. Beyond a cache line, one bulk copy of an element beats the passes. */
    private static final int WIDE = 64;

    private Moves() {}

    /** The widest integer of which an element is a whole number. */
    private static Keys unitOf(long size) {
        return switch (Long.numberOfTrailingZeros(size)) {
            case 0 -> ByteKeys.INSTANCE;
            case 1 -> ShortKeys.INSTANCE;
            case 2 -> IntKeys.INSTANCE;
            default -> LongKeys.INSTANCE;
        };
    }

    /** Index {@code i} of an order. It is checked at every reading, since a race may have written there. */
    static long index(Chunk order, long at, long i, long len) {
        return checked(order.getLong(at + i * Long.BYTES), len);
    }

    static long checked(long index, long len) {
        if (Long.compareUnsigned(index, len) >= 0) {
            throw Panics.index(index, len);
        }
        return index;
    }

    private static long indexOfEitherSize(Chunk order, long at, boolean ints, long i, long len) {
        return ints ? checked(order.getInt(at + i * Integer.BYTES), len) : index(order, at, i, len);
    }

    /** Checks that {@code n} indices are all within a length. */
    public static void checkOrder(Chunk order, long at, boolean ints, long n, long len) {
        if (!Lanes.allBelow(order, at, ints, n, len)) {
            for (long i = 0; i < n; i++) {
                indexOfEitherSize(order, at, ints, i, len);
            }
        }
    }

    /** Copies the {@code n} elements that an order names, out of {@code len}, to a range that overlaps neither. */
    public static void gather(
            Chunk source,
            long from,
            long len,
            long size,
            Chunk order,
            long at,
            boolean ints,
            long n,
            Chunk target,
            long to) {
        Keys unit = unitOf(size);
        try {
            // An element that is moved in one pass needs no batch.
            int batch = size == unit.size ? Integer.MAX_VALUE : BATCH;
            for (long done = 0; done < n; done += batch) {
                int length = (int) Math.min(batch, n - done);
                long indices = at + done * (ints ? Integer.BYTES : Long.BYTES);
                long out = to + done * size;
                if (size > WIDE) {
                    for (int i = 0; i < length; i++) {
                        long index = indexOfEitherSize(order, indices, ints, i, len);
                        Bulk.copy(source, from + index * size, target, out + i * size, size);
                    }
                } else {
                    for (long part = 0; part < size; part += unit.size) {
                        unit.gather(source, from + part, len, size, order, indices, ints, length, target, out + part);
                    }
                }
            }
        } catch (RuntimeException e) {
            throw target.explain(source.explain(order.explain(e)));
        }
    }

    /** The reverse of {@link #gather}, for a batch: copies {@code n} elements to the places that an order gives. */
    static void scatter(
            Chunk source, long from, int n, long size, Chunk order, long at, long len, Chunk target, long to) {
        Keys unit = unitOf(size);
        try {
            if (size > WIDE) {
                for (int i = 0; i < n; i++) {
                    Bulk.copy(source, from + i * size, target, to + index(order, at, i, len) * size, size);
                }
            } else {
                for (long part = 0; part < size; part += unit.size) {
                    unit.scatter(source, from + part, n, size, order, at, len, target, to + part);
                }
            }
        } catch (RuntimeException e) {
            throw target.explain(source.explain(order.explain(e)));
        }
    }

    /**
     * Swaps {@code n} elements into an order that names each once. An index is complemented once its element is in
     * place, and restored when the scan passes it.
     */
    static void permute(Chunk chunk, long offset, long n, long size, Chunk order, long at) {
        for (long start = 0; start < n && size > 0; start++) {
            for (long hole = start; order.getLong(at + hole * Long.BYTES) >= 0; ) {
                long source = index(order, at, hole, n);
                order.setLong(at + hole * Long.BYTES, ~source);
                if (source != start) {
                    Bulk.swap(chunk, offset + hole * size, offset + source * size, size);
                }
                hole = source;
            }
            order.setLong(at + start * Long.BYTES, ~order.getLong(at + start * Long.BYTES));
        }
    }

    /** The bytes that {@link #interleave} needs for the halves of {@code len} elements. */
    static long interleaveScratch(long len, long size) {
        return bitBytes(len) + len / 2 * size;
    }

    private static long bitBytes(long steps) {
        return (steps / Long.SIZE + 1) * Long.BYTES;
    }

    /**
     * Merges the {@code n} elements at {@code offset} with those that follow. The scratch starts with a bit for each
     * step, which is set if that takes from the second run.
     */
    static void interleave(Chunk chunk, long offset, long size, long n, long steps, Chunk scratch, long bits) {
        long left = bits + bitBytes(steps);
        Bulk.copy(chunk, offset, scratch, left, n * size);
        long rest = unitOf(size).interleave(chunk, offset, offset + n * size, size, steps, scratch, bits, left);
        Bulk.copy(scratch, rest, chunk, offset + steps * size, left + n * size - rest);
    }
}
