package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.PAGE_SHIFT;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive pages of one {@link Extent}: a span's, or free. No two free runs are neighbours.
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

    /** What has these pages. A run with neither span nor pool is on its way to the system, or lost to an Error. */
    @Nullable
    Span span;

    /** Where it is listed, if it is free. */
    @Nullable
    FreeRuns pool;

    int bin;

    /** For a free run, at most how many of its pages are resident for having been used. */
    long dirtyPages;

    /** For a free run, the {@link System#nanoTime} at which the last of its pages was freed. */
    long freedAt;

    /** The neighbours by address. */
    @Nullable
    Run below;

    @Nullable
    Run above;

    /** The neighbours in a bin of {@link FreeRuns}. {@code next} also links the objects that wait to be reused. */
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

    /** Takes a free run off its list. */
    void unlist() {
        Objects.requireNonNull(pool).remove(this);
    }
}
