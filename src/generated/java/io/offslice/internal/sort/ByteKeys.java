// Generated from DoubleKeys.java by ./run generate. Do not edit.
package io.offslice.internal.sort;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.memory.Chunk;

/** The {@link Keys} of {@code byte}s. */
public final class ByteKeys extends Keys {
    public static final ByteKeys INSTANCE = new ByteKeys();

    private static final long BYTES = Byte.BYTES;

    /** The bits of a word that its first element takes. */
    private static final long LANE = -1L >>> (Long.SIZE - BYTES * Byte.SIZE);

    /** An element's bits times this fill a word with it. */
    private static final long EVERY_LANE = Long.divideUnsigned(-1L, LANE);

    /** Bytes that {@link #repeat} writes at a time. Most values of a counting sort then take one turn of its loop. */
    private static final long BURST = 4 * Long.BYTES;

    private ByteKeys() {
        super(BYTES);
    }

    @Override
    public void sort(Chunk chunk, long offset, long n) {
        if (n > Networks.LONGEST) {
            Sorters.sort(this, chunk, offset, n);
        } else if (n > 1 && takeRun(chunk, offset, n) < n) {
            sortByNetwork(chunk, offset, Networks.of((int) n));
        }
    }

    private void sortByNetwork(Chunk chunk, long offset, char[] pairs) {
        for (char pair : pairs) {
            long low = offset + Networks.low(pair) * BYTES;
            long high = offset + Networks.high(pair) * BYTES;
            long a = get(chunk, low);
            long b = get(chunk, high);
            set(chunk, low, Math.min(a, b));
            set(chunk, high, Math.max(a, b));
        }
    }

    @Override
    long get(Chunk chunk, long offset) {
        return NaturalOrder.key(chunk.getByte(offset));
    }

    private static void set(Chunk chunk, long offset, long key) {
        chunk.setByte(offset, NaturalOrder.toByte(key));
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
        long last = offset + (n - 1) * BYTES;
        for (long i = 0; i < n / 2; i++) {
            byte value = chunk.getByte(offset + i * BYTES);
            chunk.setByte(offset + i * BYTES, chunk.getByte(last - i * BYTES));
            chunk.setByte(last - i * BYTES, value);
        }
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
            at = repeat(min + value, counts[value], chunk, at, end);
        }
    }

    @Override
    long repeat(long key, long n, Chunk chunk, long offset, long end) {
        long word = (NaturalOrder.rawBits(NaturalOrder.toByte(key)) & LANE) * EVERY_LANE;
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
        if (width == BYTES) {
            for (long i = 0; i < n; i++) {
                long index = Moves.index(order, at, i, len);
                target.setByte(to + i * BYTES, source.getByte(from + index * BYTES));
            }
            return;
        }
        for (long i = 0; i < n; i++) {
            long element = from + Moves.index(order, at, i, len) * width;
            // The step is a field so that C2 does not count the loop: its set-up would cost more than the few turns.
            for (long part = 0; part < width; part += size) {
                target.setByte(to + i * width + part, source.getByte(element + part));
            }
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
