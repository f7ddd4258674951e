// Generated from DoubleAccess.java by ./run generate. Do not edit.
package io.offslice.internal.memory;

import java.lang.foreign.MemorySegment;

/**
 * Reads and writes one {@code short} of a chunk, little-endian and at any alignment.
 *
 * <p>Each method spells out its cases, since C2 inlines no helper on a branch that is seldom taken, and a call that may
 * return stops it from optimising the loop around it.
 *
 * <p>{@code strided} is a constant, which says that the offset is likely to advance by a fixed step in a loop. In native
 * mode that picks the form that C2 can {@linkplain Region#ANY vectorise}, which is twice as much for it to inline. That
 * form works the address out before the check, or C2 would not see that a read and a write of one element share it.
 */
public final class ShortAccess {
    private ShortAccess() {}

    public static short get(Chunk chunk, long offset, boolean strided) {
        int origin = chunk.regionOrigin;
        MemorySegment own = chunk.ownSegment;
        try {
            if (NativeMode.ENABLED && origin > 0) {
                if (!strided) {
                    return Region.ALL.get(Chunk.SHORT, Region.GUARDED ? offset : Region.checkFence(offset));
                }
                long address = (origin & 0xFFFF_FFFFL) * Reservation.UNIT + offset;
                var _ = Region.accessible().get(Chunk.BYTE, offset);
                return Region.ANY.get(Chunk.SHORT, address);
            } else if (!NativeMode.ENABLED && own.getClass() == Chunk.NATIVE_SEGMENT) {
                return own.get(Chunk.SHORT, offset);
            } else if (!chunk.closed) {
                MemorySegment wrapped = Chunk.NATIVE_SEGMENT.cast(chunk.segment);
                return (short) (wrapped.get(Chunk.SHORT, offset) + Chunk.opaqueZero);
            }
        } catch (RuntimeException e) {
            throw chunk.explain(e);
        }
        throw Chunk.closedFailure();
    }

    public static void set(Chunk chunk, long offset, short value, boolean strided) {
        int origin = chunk.regionOrigin;
        MemorySegment own = chunk.ownSegment;
        try {
            if (NativeMode.ENABLED && origin > 0) {
                if (!strided) {
                    Region.ALL.set(Chunk.SHORT, Region.GUARDED ? offset : Region.checkFence(offset), value);
                    return;
                }
                long address = (origin & 0xFFFF_FFFFL) * Reservation.UNIT + offset;
                var _ = Region.accessible().get(Chunk.BYTE, offset);
                Region.ANY.set(Chunk.SHORT, address, value);
                return;
            } else if (!NativeMode.ENABLED && own.getClass() == Chunk.NATIVE_SEGMENT) {
                own.set(Chunk.SHORT, offset, value);
                return;
            } else if (!chunk.closed) {
                Chunk.NATIVE_SEGMENT.cast(chunk.segment).set(Chunk.SHORT, offset, value);
                return;
            }
        } catch (RuntimeException e) {
            throw chunk.explain(e);
        }
        throw Chunk.closedFailure();
    }
}
