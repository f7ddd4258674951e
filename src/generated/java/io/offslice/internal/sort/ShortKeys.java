// Generated from DoubleKeys.java by ./run generate. Do not edit.
package io.offslice.internal.sort;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.hash.Words;
import io.offslice.internal.memory.Chunk;

/**
 * The {@link Keys} of {@code short}s. A loop of few turns steps by the field {@code size} and not by the constant: C2
 * then does not count it, and spares it the set-up that long loops repay.
 */
public final class ShortKeys extends Keys {
    public static final ShortKeys INSTANCE = new ShortKeys();

    private static final long BYTES = Short.BYTES;

    /** Bytes that {@link #repeat} writes at a time. Most values of a counting sort then take one turn of its loop. */
    private static final long BURST = 4 * Long.BYTES;

    private ShortKeys() {
        super(BYTES);
    }

    @Override
    public void sort(Chunk chunk, long offset, long n) {
        if (n > SHORT_RANGE) {
            Sorters.sort(this, chunk, offset, n);
            return;
        }
        long end = offset + n * BYTES;
        long at = firstDescent(chunk, offset, end);
        if (at == offset + BYTES && at < end && fall(chunk, at, n - 1) == n - 1) {
            reverse(chunk, offset, n);
            return;
        }
        // Going back over sorted elements is cheaper than taking the odd ones singly.
        at = end - ((end - at + 3 * BYTES) & -(4 * BYTES));
        if (at < offset) {
            for (at = offset + BYTES; ((end - at) & (4 * BYTES - 1)) != 0; at += size) {
                insertOne(chunk, offset, at);
            }
        }
        for (; at < end; at += 4 * size) {
            insertFour(chunk, offset, at);
        }
    }

    private long firstDescent(Chunk chunk, long offset, long end) {
        long last = Long.MIN_VALUE;
        for (long at = offset; at < end; at += size) {
            long key = get(chunk, at);
            if (key < last) {
                return at;
            }
            last = key;
        }
        return end;
    }

    /** Inserts the element at {@code end} among those before it. It passes them all, so there is no branch to guess. */
    private void insertOne(Chunk chunk, long offset, long end) {
        long held = get(chunk, end);
        for (long at = end; at > offset; at -= size) {
            long key = get(chunk, at - BYTES);
            set(chunk, at, Math.max(held, key));
            held = Math.min(held, key);
        }
        set(chunk, offset, held);
    }

    /** As {@link #insertOne}, holding the least four so far in order, which takes a quarter of the reads and writes. */
    private void insertFour(Chunk chunk, long offset, long end) {
        long a = Long.MAX_VALUE;
        long b = Long.MAX_VALUE;
        long c = Long.MAX_VALUE;
        long d = Long.MAX_VALUE;
        for (long at = end + 3 * BYTES; at >= offset; at -= size) {
            long key = get(chunk, at);
            if (at < end) {
                set(chunk, at + 4 * BYTES, Math.max(d, key));
            }
            d = Math.max(c, Math.min(d, key));
            c = Math.max(b, Math.min(c, key));
            b = Math.max(a, Math.min(b, key));
            a = Math.min(a, key);
        }
        set(chunk, offset, a);
        set(chunk, offset + BYTES, b);
        set(chunk, offset + 2 * BYTES, c);
        set(chunk, offset + 3 * BYTES, d);
    }

    @Override
    long get(Chunk chunk, long offset) {
        return NaturalOrder.key(chunk.getShort(offset));
    }

    private static void set(Chunk chunk, long offset, long key) {
        chunk.setShort(offset, NaturalOrder.toShort(key));
    }

    @Override
    void load(Chunk chunk, long offset, long[] keys, int at, int n) {
        for (int i = 0; i < n; i++) {
            keys[at + i] = get(chunk, offset + i * BYTES);
        }
    }

    @Override
    void store(long[] keys, int at, int n, Chunk chunk, long offset) {
        for (int i = 0; i < n; i++) {
            set(chunk, offset + i * BYTES, keys[at + i]);
        }
    }

    @Override
    long takeRun(Chunk chunk, long offset, long n) {
        long length = rise(chunk, offset, n);
        if (length < n && get(chunk, offset) == get(chunk, offset + (length - 1) * BYTES)) {
            length += fall(chunk, offset + length * BYTES, n - length);
            reverse(chunk, offset, length);
        }
        return length;
    }

    private long rise(Chunk chunk, long offset, long n) {
        long last = Long.MIN_VALUE;
        for (long i = 0; i < n; i++) {
            long key = get(chunk, offset + i * BYTES);
            if (key < last) {
                return i;
            }
            last = key;
        }
        return n;
    }

    private long fall(Chunk chunk, long offset, long n) {
        long last = Long.MAX_VALUE;
        for (long i = 0; i < n; i++) {
            long key = get(chunk, offset + i * BYTES);
            if (key > last) {
                return i;
            }
            last = key;
        }
        return n;
    }

    @Override
    public void reverse(Chunk chunk, long offset, long n) {
        long words = n * BYTES / (2 * Long.BYTES);
        long lastWord = offset + n * BYTES - Long.BYTES;
        for (long i = 0; i < words; i++) {
            long word = chunk.getLong(offset + i * Long.BYTES);
            chunk.setLong(offset + i * Long.BYTES, reverseLanes(chunk.getLong(lastWord - i * Long.BYTES)));
            chunk.setLong(lastWord - i * Long.BYTES, reverseLanes(word));
        }
        long high = offset + (n - 1) * BYTES - words * Long.BYTES;
        for (long low = offset + words * Long.BYTES; low < high; low += size, high -= size) {
            short value = chunk.getShort(low);
            chunk.setShort(low, chunk.getShort(high));
            chunk.setShort(high, value);
        }
    }

    private static long reverseLanes(long word) {
        if (BYTES >= Integer.BYTES) {
            return BYTES == Long.BYTES ? word : Long.rotateLeft(word, Integer.SIZE);
        }
        long bytes = Long.reverseBytes(word);
        long even = Words.inEveryLane(0xFF, Short.BYTES);
        return BYTES == Byte.BYTES ? bytes : (bytes & even) << Byte.SIZE | (bytes >>> Byte.SIZE & even);
    }

    @Override
    void count(Chunk chunk, long offset, int n, long min, int[] counts) {
        for (int i = 0; i < n; i++) {
            counts[((int) get(chunk, offset + i * BYTES) - (int) min) & (counts.length - 1)]++;
        }
    }

    @Override
    void expand(int[] counts, int values, long min, Chunk chunk, long offset, long end) {
        long at = offset;
        for (int value = 0; value < values; value++) {
            if (counts[value] != 0) {
                at = repeat(min + value, counts[value], chunk, at, end);
            }
        }
    }

    @Override
    long repeat(long key, long n, Chunk chunk, long offset, long end) {
        long word = Words.inEveryLane(NaturalOrder.rawBits(NaturalOrder.toShort(key)), BYTES);
        long stop = offset + n * BYTES;
        long at = offset;
        while (at <= end - BURST) {
            chunk.setLong(at, word);
            chunk.setLong(at + Long.BYTES, word);
            chunk.setLong(at + 2 * Long.BYTES, word);
            chunk.setLong(at + 3 * Long.BYTES, word);
            at += BURST;
            if (at >= stop) {
                return stop;
            }
        }
        for (; at < stop; at += BYTES) {
            set(chunk, at, key);
        }
        return stop;
    }

    @Override
    void gather(Chunk source, long from, long len, long width, Chunk order, long at, long n, Chunk target, long to) {
        for (long i = 0; i < n; i++) {
            copy(source, from + Moves.index(order, at, i, len) * width, target, to + i * width, width);
        }
    }

    @Override
    void scatter(Chunk source, long from, long n, long width, Chunk places, long at, Chunk target, long to) {
        for (long i = 0; i < n; i++) {
            copy(source, from + i * width, target, to + Moves.index(places, at, i, n) * width, width);
        }
    }

    private void copy(Chunk source, long from, Chunk target, long to, long width) {
        target.setShort(to, source.getShort(from));
        for (long part = BYTES; part < width; part += size) {
            target.setShort(to + part, source.getShort(from + part));
        }
    }

    @Override
    long interleave(Chunk chunk, long out, long right, long width, long steps, Chunk scratch, long bits, long left) {
        for (long step = 0; step < steps; step++, out += width) {
            long takesRight = scratch.getLong(bits + (step >>> 6) * Long.BYTES) >>> step & 1;
            for (long part = 0; part < width; part += size) {
                long ofLeft = get(scratch, left + part);
                set(chunk, out + part, ofLeft ^ ((ofLeft ^ get(chunk, right + part)) & -takesRight));
            }
            right += width & -takesRight;
            left += width & (takesRight - 1);
        }
        return left;
    }
}
