package io.offslice.internal.memory;

import java.lang.foreign.MemorySegment;

/**
 * For several accesses within a kibibyte of one offset of an arena's own chunk, such as to the words of a table's cell.
 *
 * <p>In native mode the offset is checked once, and each access is then a single instruction, provided that the JIT can
 * see that its distance from the {@link #position} is small and not negative. In portable mode this changes nothing.
 */
public final class Near {
    private Near() {}

    /** The segment for positions in a chunk. The caller {@linkplain Chunk#NATIVE_SEGMENT casts} it. */
    public static MemorySegment segment(Chunk chunk) {
        return NativeMode.ENABLED ? Region.ANY : chunk.quickSegment();
    }

    /** Where an offset is in the {@link #segment}. */
    public static long position(Chunk chunk, long offset) {
        if (!NativeMode.ENABLED) {
            return offset;
        }
        int origin = chunk.regionOrigin;
        if (origin <= 0) {
            throw Chunk.closedFailure();
        }
        var _ = Region.accessible().get(Chunk.BYTE, offset);
        return (origin & 0xFFFF_FFFFL) * Reservation.UNIT + (offset & Bounds.OFFSET_BITS);
    }
}
