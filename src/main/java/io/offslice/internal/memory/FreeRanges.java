package io.offslice.internal.memory;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The unused parts of an address space: first fit, with neighbours merged.
 *
 * <p>No method calls or allocates while it changes the list, so a full stack or heap cannot leave a change half made. The
 * JDK's trees give no such promise. Each range in use has a spare object set aside, so giving it back allocates nothing.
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

    private @Nullable Range spares;

    /** The start of a range, now in use, or -1 if none is long enough. */
    synchronized long take(long length) {
        Range before = head;
        for (Range range = head.next; range != null; range = range.next) {
            long start = range.start;
            if (range.end - start >= length) {
                spares = new Range(0, 0, spares);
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

    /** Adds addresses that it has never had. */
    synchronized void add(long start, long length) {
        insert(new Range(0, 0, null), start, length);
    }

    /** Takes back a range that {@link #take} gave. */
    synchronized void giveBack(long start, long length) {
        Range spare = Objects.requireNonNull(spares);
        spares = spare.next;
        insert(spare, start, length);
    }

    private void insert(Range added, long start, long length) {
        Range range = head;
        while (range.next != null && range.next.start < start) {
            range = range.next;
        }
        Range after = range.next;
        if (range.end != start) {
            added.start = start;
            added.next = after;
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
