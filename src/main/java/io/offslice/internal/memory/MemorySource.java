package io.offslice.internal.memory;

import org.jspecify.annotations.Nullable;

/** Hands out and takes back big chunks. Tests put one in that fails. */
public interface MemorySource {
    /** Bytes. Every chunk starts at a multiple of this. */
    int ALIGNMENT = 8 << 10;

    /** The source for this JVM's mode. The chunks of a source that is not shared belong to the thread that takes them. */
    static MemorySource of(boolean shared) {
        NativeMode.checkOption();
        MallocSource.linkClosing(shared);
        return NativeMode.ENABLED ? new RegionSource(shared) : new MallocSource(shared);
    }

    /** A chunk of zeroes, or null if the system refuses. */
    @Nullable
    Chunk take(long bytes);

    /**
     * Returns a chunk to the system, unless a channel or a native call is using it. It allocates nothing, and may be
     * repeated. In native mode, any thread may return a chunk whose own thread has ended.
     */
    boolean giveBack(Chunk chunk);

    /** Has the C library hand the system the chunks that it was given back, if it keeps them. This can be slow. */
    default void trim() {}

    /** Whether {@link #discard} can ever succeed. */
    default boolean canDiscard() {
        return false;
    }

    /**
     * Gives the pages of a free range back to the system. The chunk stays usable, and the range with it.
     *
     * @param offset as for the chunk's accessors, so from {@code chunk.base} up; a multiple of {@link #ALIGNMENT}
     * @param bytes a multiple of {@link #ALIGNMENT}
     * @return true if the whole range now reads as zero and is not resident. Otherwise any of it may have been zeroed:
     *     the system keeps locked memory, and a page of its own that lies partly outside the range
     */
    default boolean discard(Chunk chunk, long offset, long bytes) {
        return false;
    }
}
