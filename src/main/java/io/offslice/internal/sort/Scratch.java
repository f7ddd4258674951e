package io.offslice.internal.sort;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.memory.Chunk;

/** A block that is borrowed from an arena for the length of a call. */
public final class Scratch {
    public static final long NONE = 0;

    private Scratch() {}

    /** A block of 1 or more bytes, or {@link #NONE} if the arena has none to spare. */
    public static long tryBorrow(Allocator arena, long bytes) {
        return arena.tryAllocate(bytes, false);
    }

    /** A block of 1 or more bytes, for work that cannot do without. */
    public static long borrow(Allocator arena, long bytes) {
        return arena.allocate(bytes, false);
    }

    public static Chunk chunk(Allocator arena, long block) {
        return arena.spanOf(block).chunk();
    }

    public static long offset(Allocator arena, long block) {
        return arena.spanOf(block).offsetOf(block);
    }

    /** Releases a block, unless there is none or a callback has closed the arena. */
    public static void giveBack(Allocator arena, long block) {
        if (block != NONE && arena.isOpen()) {
            arena.release(block);
        }
    }
}
