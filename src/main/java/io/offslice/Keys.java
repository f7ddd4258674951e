package io.offslice;

import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;

/**
 * Turns elements into {@code long} keys whose signed order is the natural one, and back with every bit intact.
 *
 * <p>A negative float has all bits but the sign flipped, which puts the numbers in order, with NaNs at both ends.
 * Adding the number of NaNs at one end then wraps those at the top round to the bottom.
 */
enum Keys {
    BYTE(Byte.BYTES),
    SHORT(Short.BYTES),
    INT(Integer.BYTES),
    LONG(Long.BYTES),
    FLOAT(Float.BYTES),
    DOUBLE(Double.BYTES);

    private static final int FLOAT_NANS = (1 << (Float.PRECISION - 1)) - 1;
    private static final long DOUBLE_NANS = (1L << (Double.PRECISION - 1)) - 1;

    /** Bytes in an element. */
    final long size;

    Keys(long size) {
        this.size = size;
    }

    /** Reads {@code n} elements, 1 or more, into {@code keys} from index {@code at}. */
    void load(Chunk chunk, long offset, long[] keys, int at, int n) {
        switch (this) {
            case BYTE -> {
                for (int i = 0; i < n; i++) {
                    keys[at + i] = Byte.toUnsignedInt(chunk.getByte(offset + i));
                }
            }
            case SHORT -> {
                for (int i = 0; i < n; i++) {
                    keys[at + i] = chunk.getShort(offset + (long) i * Short.BYTES);
                }
            }
            case INT -> {
                for (int i = 0; i < n; i++) {
                    keys[at + i] = chunk.getInt(offset + (long) i * Integer.BYTES);
                }
            }
            case FLOAT -> {
                for (int i = 0; i < n; i++) {
                    int key = flip(chunk.getInt(offset + (long) i * Float.BYTES)) + FLOAT_NANS;
                    keys[at + i] = key;
                }
            }
            case LONG -> Bulk.copyOut(chunk, Chunk.LONG, offset, keys, at, n);
            case DOUBLE -> {
                Bulk.copyOut(chunk, Chunk.LONG, offset, keys, at, n);
                for (int i = at; i < at + n; i++) {
                    keys[i] = flip(keys[i]) + DOUBLE_NANS;
                }
            }
        }
    }

    /** Writes {@code n} elements from {@code keys}, and may spoil that part of the array. */
    void store(long[] keys, int at, int n, Chunk chunk, long offset) {
        switch (this) {
            case BYTE -> {
                for (int i = 0; i < n; i++) {
                    chunk.setByte(offset + i, (byte) keys[at + i]);
                }
            }
            case SHORT -> {
                for (int i = 0; i < n; i++) {
                    chunk.setShort(offset + (long) i * Short.BYTES, (short) keys[at + i]);
                }
            }
            case INT -> {
                for (int i = 0; i < n; i++) {
                    chunk.setInt(offset + (long) i * Integer.BYTES, (int) keys[at + i]);
                }
            }
            case FLOAT -> {
                for (int i = 0; i < n; i++) {
                    chunk.setInt(offset + (long) i * Float.BYTES, flip((int) keys[at + i] - FLOAT_NANS));
                }
            }
            case LONG -> Bulk.copyIn(keys, at, chunk, Chunk.LONG, offset, n);
            case DOUBLE -> {
                for (int i = at; i < at + n; i++) {
                    keys[i] = flip(keys[i] - DOUBLE_NANS);
                }
                Bulk.copyIn(keys, at, chunk, Chunk.LONG, offset, n);
            }
        }
    }

    private static int flip(int bits) {
        return bits ^ ((bits >> (Integer.SIZE - 1)) >>> 1);
    }

    private static long flip(long bits) {
        return bits ^ ((bits >> (Long.SIZE - 1)) >>> 1);
    }
}
