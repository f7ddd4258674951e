// Generated from DoubleKeys.java by ./run generate. Do not edit.
package io.offslice.internal.sort;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.hash.Words;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.LongAccess;
import java.lang.foreign.MemorySegment;

/** The {@link Keys} of {@code long}s. */
public final class LongKeys extends Keys {
    public static final LongKeys INSTANCE = new LongKeys();

    private static final long BYTES = Long.BYTES;

    private LongKeys() {
        super(BYTES, NaturalOrder.isFloating(long.class));
    }

    @Override
    public void sort(Chunk chunk, long offset, long n) {
        if (n < 2) {
            return;
        }
        if (!isShort(chunk, n)) {
            Sorters.sort(this, chunk, offset, n);
            return;
        }
        try {
            long sorted = takeShortRun(chunk, offset, n * BYTES);
            if (sorted < n * BYTES) {
                insertByFours(chunk, offset, sorted, n * BYTES - BYTES);
            }
        } catch (RuntimeException e) {
            throw chunk.explain(e);
        }
    }

    /** Returns how many of the first bytes are in order, having reversed them if they all fell. */
    private long takeShortRun(Chunk chunk, long start, long bytes) {
        MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(chunk.segment());
        long second = NaturalOrder.key(memory.get(Chunk.LONG, start + BYTES));
        long first = NaturalOrder.key(memory.get(Chunk.LONG, start));
        long drop = first - Math.min(first, second);
        // All ones if the run falls. A comparison would be a branch.
        long falls = (drop | -drop) >> (Long.SIZE - 1);
        long previous = second ^ falls;
        for (long at = start + 2 * BYTES; at < start + bytes; at += BYTES) {
            long key = NaturalOrder.key(memory.get(Chunk.LONG, at)) ^ falls;
            if (key < previous) {
                return ((at - start - BYTES) & ~falls) + BYTES;
            }
            previous = key;
        }
        if (falls != 0) {
            reverse(chunk, start, bytes / BYTES);
        }
        return bytes;
    }

    /**
     * Inserts the elements from {@code first} to {@code last} bytes in, four at a time, among those before them. It passes
     * them all, holding the least four so far in order, so there is no branch to guess. Writes that would lie past the four
     * go to the last of them, which gets its true value later.
     */
    private void insertByFours(Chunk chunk, long start, long first, long last) {
        MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(chunk.segment());
        // Going back over sorted elements is cheaper than taking the odd ones singly.
        long top = start + first + ((last - first) & (3 * BYTES));
        do {
            long a = NaturalOrder.key(memory.get(Chunk.LONG, top));
            long b = Long.MAX_VALUE;
            long c = Long.MAX_VALUE;
            long d = Long.MAX_VALUE;
            long at = top - BYTES;
            do {
                long key = NaturalOrder.key(memory.get(Chunk.LONG, at));
                memory.set(Chunk.LONG, Math.min(at + 4 * BYTES, top), NaturalOrder.toLong(Math.max(d, key)));
                d = Math.max(c, Math.min(d, key));
                c = Math.max(b, Math.min(c, key));
                b = Math.max(a, Math.min(b, key));
                a = Math.min(a, key);
                at -= BYTES;
            } while (at >= start);
            memory.set(Chunk.LONG, Math.min(start + 3 * BYTES, top), NaturalOrder.toLong(d));
            memory.set(Chunk.LONG, Math.min(start + 2 * BYTES, top), NaturalOrder.toLong(c));
            memory.set(Chunk.LONG, start + BYTES, NaturalOrder.toLong(b));
            memory.set(Chunk.LONG, start, NaturalOrder.toLong(a));
            top += 4 * BYTES;
        } while (top <= start + last);
    }

    @Override
    long get(Chunk chunk, long offset) {
        return NaturalOrder.key(chunk.getLong(offset));
    }

    private static void set(Chunk chunk, long offset, long key) {
        chunk.setLong(offset, NaturalOrder.toLong(key));
    }

    @Override
    KeyBuffer newBuffer() {
        return LongKeyBuffer.make();
    }

    @Override
    public void reverse(Chunk chunk, long offset, long n) {
        long words = n * BYTES / (2 * Long.BYTES);
        long lastWord = offset + n * BYTES - Long.BYTES;
        for (long i = 0; i < words; i++) {
            long low = offset + i * Long.BYTES;
            long high = lastWord - i * Long.BYTES;
            long word = LongAccess.get(chunk, low, true);
            LongAccess.set(chunk, low, reverseLanes(LongAccess.get(chunk, high, true)), true);
            LongAccess.set(chunk, high, reverseLanes(word), true);
        }
        long high = offset + (n - 1) * BYTES - words * Long.BYTES;
        for (long low = offset + words * Long.BYTES; low < high; low += BYTES, high -= BYTES) {
            long value = chunk.getLong(low);
            chunk.setLong(low, chunk.getLong(high));
            chunk.setLong(high, value);
        }
    }

    /** Reverses the elements that fill a word. */
    static long reverseLanes(long word) {
        if (BYTES >= Integer.BYTES) {
            return BYTES == Long.BYTES ? word : Long.rotateLeft(word, Integer.SIZE);
        }
        long bytes = Long.reverseBytes(word);
        long even = Words.inEveryLane(0xFF, Short.BYTES);
        return BYTES == Byte.BYTES ? bytes : (bytes & even) << Byte.SIZE | (bytes >>> Byte.SIZE & even);
    }

    @Override
    void gather(
            Chunk source,
            long from,
            long len,
            long width,
            Chunk order,
            long at,
            boolean ints,
            int n,
            Chunk target,
            long to) {
        MemorySegment in = Chunk.NATIVE_SEGMENT.cast(source.segment());
        MemorySegment indices = Chunk.NATIVE_SEGMENT.cast(order.segment());
        MemorySegment out = Chunk.NATIVE_SEGMENT.cast(target.segment());
        for (int i = 0; i < n; i++) {
            long index = ints
                    ? indices.get(Chunk.INT, at + (long) i * Integer.BYTES)
                    : indices.get(Chunk.LONG, at + (long) i * Long.BYTES);
            // With a constant width, the JIT lifts the checks of the stores out of the loop.
            if (width == BYTES) {
                out.set(Chunk.LONG, to + i * BYTES, in.get(Chunk.LONG, from + Moves.checked(index, len) * BYTES));
            } else {
                out.set(Chunk.LONG, to + i * width, in.get(Chunk.LONG, from + Moves.checked(index, len) * width));
            }
        }
    }

    @Override
    void scatter(Chunk source, long from, int n, long width, Chunk order, long at, long len, Chunk target, long to) {
        MemorySegment in = Chunk.NATIVE_SEGMENT.cast(source.segment());
        MemorySegment indices = Chunk.NATIVE_SEGMENT.cast(order.segment());
        MemorySegment out = Chunk.NATIVE_SEGMENT.cast(target.segment());
        for (int i = 0; i < n; i++) {
            long index = Moves.checked(indices.get(Chunk.LONG, at + (long) i * Long.BYTES), len);
            out.set(Chunk.LONG, to + index * width, in.get(Chunk.LONG, from + i * width));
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
