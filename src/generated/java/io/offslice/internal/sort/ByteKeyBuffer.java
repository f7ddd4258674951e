// Generated from DoubleKeyBuffer.java by ./run generate. Do not edit.
package io.offslice.internal.sort;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.ByteArrays;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.LongArrays;
import java.util.Arrays;

/** The {@link KeyBuffer} of {@code byte}s. Each loop is a small method, so that the JIT compiles it early. */
final class ByteKeyBuffer extends KeyBuffer {
    private static final long BYTES = Byte.BYTES;

    /** Copies of a key that {@link #fill} writes at a time. Most keys of a counting sort then need no second turn. */
    private static final int BURST = 8;

    /** Elements. So many copies of a key are written singly, and any more by copying those. */
    private static final int SEED = 64;

    private final byte[] batch = new byte[BATCH + BURST];

    /** How many elements the last {@link #fill} left in the batch. */
    private int filled;

    private ByteKeyBuffer() {
        super(ByteKeys.INSTANCE);
    }

    /** Its type spares the JVM loading this class to verify {@link ByteKeys}, which every program initialises. */
    static KeyBuffer make() {
        return new ByteKeyBuffer();
    }

    @Override
    void read(Chunk chunk, long offset, int n) {
        ByteArrays.copyOut(chunk, offset, batch, 0, n);
    }

    private void write(Chunk chunk, long offset, int n) {
        ByteArrays.copyIn(batch, 0, chunk, offset, n);
    }

    /** An integer of 64 bits is its own key, and is copied with no conversion. */
    private static boolean isOwnKey() {
        return BYTES == Long.BYTES && !NaturalOrder.isFloating(byte.class);
    }

    @Override
    void load(Chunk chunk, long offset, long[] keys, int at, int n) {
        if (isOwnKey()) {
            LongArrays.copyOut(chunk, offset, keys, at, n);
            return;
        }
        for (int done = 0, length; done < n; done += length) {
            length = Math.min(BATCH, n - done);
            read(chunk, offset + done * BYTES, length);
            toKeys(batch, keys, at + done, length);
        }
    }

    private static void toKeys(byte[] elements, long[] keys, int at, int n) {
        for (int i = 0; i < n; i++) {
            keys[at + i] = NaturalOrder.key(elements[i]);
        }
    }

    @Override
    void store(long[] keys, int at, int n, Chunk chunk, long offset) {
        if (isOwnKey()) {
            LongArrays.copyIn(keys, at, chunk, offset, n);
            return;
        }
        for (int done = 0, length; done < n; done += length) {
            length = Math.min(BATCH, n - done);
            fromKeys(keys, at + done, batch, length);
            write(chunk, offset + done * BYTES, length);
        }
    }

    private static void fromKeys(long[] keys, int at, byte[] elements, int n) {
        for (int i = 0; i < n; i++) {
            elements[i] = NaturalOrder.toByte(keys[at + i]);
        }
    }

    @Override
    int ordered(int n, long flip) {
        byte[] elements = batch;
        long last = NaturalOrder.key(elements[0]) ^ flip;
        for (int i = 1; i < n; i++) {
            long key = NaturalOrder.key(elements[i]) ^ flip;
            if (key < last) {
                return i;
            }
            last = key;
        }
        return n;
    }

    @Override
    void reverseWords(long[] array, int n) {
        for (int i = 0; i < n / 2; i++) {
            long word = array[i];
            array[i] = ByteKeys.reverseLanes(array[n - 1 - i]);
            array[n - 1 - i] = ByteKeys.reverseLanes(word);
        }
    }

    @Override
    void countBatch(int n, int[] counts) {
        byte[] elements = batch;
        int mask = counts.length - 1;
        // Unrolled by hand, since the JIT's own unrolling runs out of registers here.
        int i = 0;
        for (; i < n - 7; i += 8) {
            counts[(int) NaturalOrder.key(elements[i]) & mask]++;
            counts[(int) NaturalOrder.key(elements[i + 1]) & mask]++;
            counts[(int) NaturalOrder.key(elements[i + 2]) & mask]++;
            counts[(int) NaturalOrder.key(elements[i + 3]) & mask]++;
            counts[(int) NaturalOrder.key(elements[i + 4]) & mask]++;
            counts[(int) NaturalOrder.key(elements[i + 5]) & mask]++;
            counts[(int) NaturalOrder.key(elements[i + 6]) & mask]++;
            counts[(int) NaturalOrder.key(elements[i + 7]) & mask]++;
        }
        for (; i < n; i++) {
            counts[(int) NaturalOrder.key(elements[i]) & mask]++;
        }
    }

    @Override
    void expand(int[] counts, long first, int values, Chunk chunk, long offset) {
        long at = offset;
        for (int value = 0; value < values; value++) {
            value = fill(counts, first, value, values);
            write(chunk, at, filled);
            at += filled * BYTES;
            if (value < values) {
                at = repeat(first + value, counts[(int) (first + value) & (counts.length - 1)], chunk, at);
            }
        }
    }

    /** Fills the batch with the keys from {@code first + from} up, and returns the first value that does not fit. */
    private int fill(int[] counts, long first, int from, int values) {
        byte[] elements = batch;
        int end = 0;
        int value = from;
        for (; value < values; value++) {
            int count = counts[(int) (first + value) & (counts.length - 1)];
            if (count > BATCH - end) {
                break;
            }
            byte element = NaturalOrder.toByte(first + value);
            int i = end;
            end += count;
            // The next key overwrites any copies too many.
            for (int step = BURST; step > 0; step = Math.min(BURST, end - i)) {
                elements[i] = element;
                elements[i + 1] = element;
                elements[i + 2] = element;
                elements[i + 3] = element;
                elements[i + 4] = element;
                elements[i + 5] = element;
                elements[i + 6] = element;
                elements[i + 7] = element;
                i += BURST;
            }
        }
        filled = end;
        return value;
    }

    @Override
    long repeat(long key, long n, Chunk chunk, long offset) {
        int seed = (int) Math.min(n, SEED);
        Arrays.fill(batch, 0, seed, NaturalOrder.toByte(key));
        write(chunk, offset, seed);
        Bulk.tile(chunk, offset, offset + seed * BYTES, offset + n * BYTES);
        return offset + n * BYTES;
    }
}
