package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.PAGE_SHIFT;

import io.offslice.internal.memory.Chunk;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive pages of one chunk, which are a span's or free. No two free runs are neighbours.
 *
 * <p>A run or span that leaves a list drops its links. Otherwise those that a trim lets go would stay reachable, each
 * from a later one, and fill the Java heap.
 */
final class Run {
    /** Null while this object waits to be reused. */
    @Nullable
    Extent extent;

    long offset;
    long pages;

    /** The span that has these pages, or 0. A run that has none and is not free is with the system, or lost to an Error. */
    int spanId;

    /** Whether that span was made for blocks that have shrunk. */
    boolean compact;

    /** Whether it is listed as free. If so, {@code pool} and {@code bin} say where. */
    boolean free;

    int pool;
    int bin;

    /** For a free run, at most how many of its pages are resident for having been used. */
    long dirtyPages;

    /** For a free run, the time in nanoseconds at which the last of its pages was freed. */
    long freedAt;

    /** The neighbours by address. */
    @Nullable
    Run below;

    @Nullable
    Run above;

    /** The neighbours in a bin of free runs. {@code next} also links the objects that wait to be reused. */
    @Nullable
    Run previous;

    @Nullable
    Run next;

    Extent extent() {
        return Objects.requireNonNull(extent);
    }

    long end() {
        return offset + (pages << PAGE_SHIFT);
    }

    /** A chunk as the page heap sees it: a row of runs that covers it exactly. */
    static final class Extent {
        final Chunk chunk;
        final long pages;

        /** The pages of the request that it was taken for, or 0 for the reserve, which only closing gives back. */
        final long takenFor;

        /** The lowest run. Splits and merges keep the lower run's object, so this never changes. */
        final Run first = new Run();

        /** The pool that lists its free runs while it holds a block. */
        int pool;

        /** No page at or above this offset has ever been handed out, so all of them are zero. */
        long untouched;

        /** Its place in the heap's list. */
        int index;

        /** Whether it is being given back to the system. */
        boolean leaving;

        /** Span ids by page, which the span table keeps once it has had to search this chunk. */
        int @Nullable [] spanIds;

        Extent(Chunk chunk, long takenFor, int pool) {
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
            return !isReserve() && first.free && first.above == null;
        }
    }
}
