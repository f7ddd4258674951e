package io.offslice.internal.memory;

import org.jspecify.annotations.Nullable;

/**
 * The unused parts of an address space: first fit, with neighbours merged.
 *
 * <p>No method calls or allocates after its first store, so a full stack or heap cannot leave a change half made. The
 * JDK's trees give no such promise.
 */
final class FreeRanges {
    private static final class Range {
        long start;
        long end;

        @Nullable
        Range next;

        Range(long start, long end, @Nullable Range next) {
            this.start = start;
            this.end = end;
            this.next = next;
        }
    }

    /** Stands before the ranges, which are in order, and touches none. */
    private final Range head = new Range(-1, -1, null);

    /** The start of a range, now in use, or -1 if none is long enough. */
    synchronized long take(long length) {
        Range before = head;
        for (Range range = head.next; range != null; range = range.next) {
            long start = range.start;
            if (range.end - start >= length) {
                range.start = start + length;
                if (range.start == range.end) {
                    before.next = range.next;
                }
                return start;
            }
            before = range;
        }
        return -1;
    }

    synchronized void add(long start, long length) {
        Range range = head;
        while (range.next != null && range.next.start < start) {
            range = range.next;
        }
        Range after = range.next;
        if (range.end != start) {
            Range added = new Range(start, start, after);
            range.next = added;
            range = added;
        }
        range.end = start + length;
        if (after != null && after.start == range.end) {
            range.end = after.end;
            range.next = after.next;
        }
    }
}
