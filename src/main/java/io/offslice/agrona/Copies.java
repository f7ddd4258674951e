package io.offslice.agrona;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import io.offslice.ByteSlice;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.ByteArrays;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.SliceAccess;
import org.agrona.BufferUtil;
import org.agrona.DirectBuffer;
import org.agrona.MutableDirectBuffer;

/**
 * Copies between a slice's memory and any of Agrona's buffers. Agrona's own copies would be handed our raw address, and
 * could crash the JVM in a race with the arena's close. Here each side is reached through its own accessors, and
 * addresses are only compared.
 */
final class Copies {
    /** This class is first used on a slice, so the instance is there. */
    static final SliceAccess SLICE_ACCESS = SliceAccess.get();

    private Copies() {}

    static void append(ByteSlice slice, DirectBuffer source, int index, int length) {
        long len = slice.len();
        checkSource(source, index, length);
        long retained = mayBorrow(source) ? SLICE_ACCESS.retain(slice, length) : 0;
        try {
            slice.grow(length);
            copy(source, index, SLICE_ACCESS.chunk(slice), SLICE_ACCESS.offset(slice) + len, length);
            slice.reslice(0, len + length);
        } finally {
            SLICE_ACCESS.release(slice, retained);
        }
    }

    /** Checks what could make a copy fail after its target has grown. */
    static void checkSource(DirectBuffer source, int index, int length) {
        source.boundsCheck(index, length);
        if (source instanceof SliceBuffer ours) {
            SLICE_ACCESS.checkReadable(ours.slice);
        }
    }

    /** Whether a buffer could be showing a block of which it holds no share, and which growth would free under it. */
    static boolean mayBorrow(DirectBuffer source) {
        return !(source instanceof SliceBuffer) && source.byteArray() == null;
    }

    /** The ranges have been checked, and may overlap. */
    static void copy(DirectBuffer source, int index, Chunk chunk, long offset, int length) {
        byte[] array = source.byteArray();
        if (source instanceof SliceBuffer ours) {
            Bulk.copy(ours.chunk(), ours.offset() + index, chunk, offset, length);
        } else if (array != null) {
            ByteArrays.copyIn(array, arrayIndex(source, index), chunk, offset, length);
        } else if (startsInside(chunk.address(offset), source.addressOffset() + index, length)) {
            for (int i = length - 1; i >= 0; i--) {
                chunk.setByte(offset + i, source.getByte(index + i));
            }
        } else {
            int i = 0;
            for (; i <= length - Long.BYTES; i += Long.BYTES) {
                chunk.setLong(offset + i, source.getLong(index + i, LITTLE_ENDIAN));
            }
            for (; i < length; i++) {
                chunk.setByte(offset + i, source.getByte(index + i));
            }
        }
    }

    /** The source's range has been checked. The target, which is not ours, expands if it can. */
    static void copy(Chunk chunk, long offset, MutableDirectBuffer target, int index, int length) {
        if (index >= 0 && length <= Integer.MAX_VALUE - index) {
            target.checkLimit(index + length);
        }
        target.boundsCheck(index, length);
        byte[] array = target.byteArray();
        if (array != null) {
            ByteArrays.copyOut(chunk, offset, array, arrayIndex(target, index), length);
        } else if (startsInside(target.addressOffset() + index, chunk.address(offset), length)) {
            for (int i = length - 1; i >= 0; i--) {
                target.putByte(index + i, chunk.getByte(offset + i));
            }
        } else {
            int i = 0;
            for (; i <= length - Long.BYTES; i += Long.BYTES) {
                target.putLong(index + i, chunk.getLong(offset + i), LITTLE_ENDIAN);
            }
            for (; i < length; i++) {
                target.putByte(index + i, chunk.getByte(offset + i));
            }
        }
    }

    /** If so, a forward copy would overwrite bytes before it had read them. */
    private static boolean startsInside(long target, long source, int length) {
        return target > source && target - source < length;
    }

    private static int arrayIndex(DirectBuffer buffer, int index) {
        return (int) (buffer.addressOffset() - BufferUtil.ARRAY_BASE_OFFSET) + index;
    }
}
