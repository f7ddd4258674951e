package io.offslice.internal.arena;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The free runs, binned by length so that finding one takes no longer in a big heap than in a small one. */
final class FreeRuns {
    /** Each doubling of length has 2^4 bins, so runs in one bin differ by under 7%, and below 32 pages not at all. */
    private static final int STEP_BITS = 4;

    /** Enough for 2^48 bytes times the room that growth looks for. */
    private static final int BINS = 40 << STEP_BITS;

    /** How many runs of a request's own bin to try before splitting a longer one. Bounds the time of a search. */
    private static final int TRIES = 8;

    final @Nullable Run[] bins = new Run[BINS];
    private final BitSet occupied = new BitSet(BINS);

    static int binOf(long pages) {
        int shift = Math.max(0, 63 - STEP_BITS - Long.numberOfLeadingZeros(pages));
        return (shift << STEP_BITS) + (int) (pages >> shift);
    }

    void add(Run run) {
        int bin = binOf(run.pages);
        Run head = bins[bin];
        run.free = true;
        run.previous = null;
        run.next = head;
        if (head != null) {
            head.previous = run;
        }
        bins[bin] = run;
        occupied.set(bin);
    }

    void remove(Run run) {
        run.free = false;
        if (run.next != null) {
            run.next.previous = run.previous;
        }
        if (run.previous != null) {
            run.previous.next = run.next;
        } else {
            int bin = binOf(run.pages);
            bins[bin] = run.next;
            occupied.set(bin, run.next != null);
        }
        run.previous = null;
        run.next = null;
    }

    /** A run of at least {@code pages} that is nearly the shortest such, or null if there is none. */
    @Nullable
    Run bestFit(long pages) {
        int bin = binOf(pages);
        int longer = occupied.nextSetBit(bin + 1);
        // With no longer run, the alternative is a call to the system, and a whole bin is worth searching.
        int tries = longer < 0 ? Integer.MAX_VALUE : TRIES;
        for (Run run = bins[bin]; run != null && tries-- > 0; run = run.next) {
            if (run.pages >= pages) {
                return run;
            }
        }
        return longer < 0 ? null : bins[longer];
    }

    /** A run of at least {@code pages} that is nearly the longest of all, or null if there is none. */
    @Nullable
    Run longest(long pages) {
        int top = occupied.length() - 1;
        return top > binOf(pages) ? bins[top] : bestFit(pages);
    }
}
