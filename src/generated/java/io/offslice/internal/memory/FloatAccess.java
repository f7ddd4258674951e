// Generated from DoubleAccess.java by ./run generate. Do not edit.
package io.offslice.internal.memory;

import java.lang.foreign.MemorySegment;

/** Reads and writes one {@code float} of a chunk. */
public final class FloatAccess {
    private FloatAccess() {}

    /** Writes to a chunk that is an arena's own, and not wrapped memory. This is the store of an append. */
    public static void setOwn(Chunk chunk, long offset, float value) {
        if (NativeMode.ENABLED) {
            int origin = chunk.regionOrigin;
            if (origin > 0) {
                Region.ANY.set(Chunk.FLOAT, Region.address(origin, offset), value);
                return;
            }
        } else {
            MemorySegment memory = chunk.plain;
            if (memory.getClass() == Chunk.NATIVE_SEGMENT) {
                memory.set(Chunk.FLOAT, offset, value);
                return;
            }
        }
        throw Chunk.closedFailure();
    }
}
