package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.PAGE_SHIFT;

import io.offslice.internal.memory.Chunk;

/** A chunk as the page heap sees it: a row of {@link Run}s that covers it exactly. */
final class Extent {
    final Chunk chunk;

    /** Whether this is the arena's reserve, which only closing gives back. */
    final boolean kept;

    /** The lowest run. Splits and merges keep the lower run's object, so this never changes. */
    final Run first;

    /** No page at or above this offset has ever been handed out, so all of them are zero. */
    long untouched;

    Extent(Chunk chunk, boolean kept, Run first) {
        this.chunk = chunk;
        this.kept = kept;
        this.first = first;
        this.untouched = chunk.base;
    }

    long pages() {
        return chunk.size >> PAGE_SHIFT;
    }

    /** Whether the chunk could go back to the system. */
    boolean isIdle() {
        return !kept && first.free && first.above == null;
    }
}
