package io.offslice.internal.memory;

import java.lang.foreign.MemorySegment;

/**
 * Several accesses in a row to a chunk that may be an arena's or wrapped. They go through one segment, so C2 checks the
 * chunk once for all of them. The caller has the chunk {@linkplain Chunk#explain explain} a failure.
 *
 * <p>Each method {@linkplain Chunk#NATIVE_SEGMENT casts} the segment itself, which costs nothing once it is inlined. The
 * memory may be a mapped file, so a load is first added to {@link Chunk#opaqueZero}.
 */
public final class AnyChunk {
    private AnyChunk() {}

    /** The quickest segment for the chunk's offsets. */
    public static MemorySegment segmentOf(Chunk chunk) {
        return chunk.isWrapped() ? chunk.segment() : chunk.quickSegment();
    }

    public static int getInt(MemorySegment memory, long offset) {
        return Chunk.NATIVE_SEGMENT.cast(memory).get(Chunk.INT, offset) + zeroFor(memory);
    }

    public static void setInt(MemorySegment memory, long offset, int value) {
        Chunk.NATIVE_SEGMENT.cast(memory).set(Chunk.INT, offset, value);
    }

    public static long getLong(MemorySegment memory, long offset) {
        return Chunk.NATIVE_SEGMENT.cast(memory).get(Chunk.LONG, offset) + zeroFor(memory);
    }

    public static void setLong(MemorySegment memory, long offset, long value) {
        Chunk.NATIVE_SEGMENT.cast(memory).set(Chunk.LONG, offset, value);
    }

    /** Only a mapped file needs {@link Chunk#opaqueZero}, and the region is none. */
    @SuppressWarnings({"ReferenceEquality", "MemorySegmentReferenceEquality"}) // The JIT folds a test of two constants.
    private static int zeroFor(MemorySegment memory) {
        return NativeMode.ENABLED && memory == Region.ALL ? 0 : Chunk.opaqueZero;
    }
}
