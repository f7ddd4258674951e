package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.PAGE_SHIFT;

import io.offslice.internal.memory.Chunk;

/** A chunk as the page heap sees it: a row of {@link Run}s that covers it exactly. */
final class Extent {
    final Chunk chunk;
    final long pages;

    /** The length of the request that it was taken for, or 0 for the reserve, which only closing gives back. */
    final long takenFor;

    /** The lowest run. Splits and merges keep the lower run's object, so this never changes. */
    final Run first = new Run();

    /** Where its free runs are listed while it holds a block. */
    FreeRuns pool;

    /** No page at or above this offset has ever been handed out, so all of them are zero. */
    long untouched;

    /** Its place in the heap's list. */
    int index;

    Extent(Chunk chunk, long takenFor, FreeRuns pool) {
        this.chunk = chunk;
        this.pages = chunk.size >> PAGE_SHIFT;
        this.takenFor = takenFor;
        this.pool = pool;
        untouched = chunk.base;
        first.extent = this;
        first.offset = chunk.base;
        first.pages = pages;
    }

    boolean isReserve() {
        return takenFor == 0;
    }

    /** Whether the chunk could go back to the system. */
    boolean isIdle() {
        return !isReserve() && first.pool != null && first.above == null;
    }
}
