package io.offslice.internal.arena;

import org.jspecify.annotations.Nullable;

/** A pool of free runs, binned by length so that finding one takes no longer in a big heap than in a small one. */
final class FreeRuns {
    /** Each doubling of length has 2^4 bins, so runs in one bin differ by under 7%, and below 32 pages not at all. */
    private static final int STEP_BITS = 4;

    /** Enough for 2^48 bytes times the multiple that a growing block looks for. */
    private static final int BINS = 40 << STEP_BITS;

    /** How many runs of a request's own bin to try before splitting a longer one. Bounds the time of a search. */
    private static final int TRIES = 8;

    final @Nullable Run[] bins = new Run[BINS];

    /** A bit for each bin. A {@code BitSet} would put calls among the writes of {@link #add} and {@link #remove}. */
    private final long[] occupied = new long[BINS / Long.SIZE];

    /** The sum of the runs' lengths. */
    long pages;

    /** The pages that spans have in this pool's chunks. */
    long usedPages;

    private final int number;

    FreeRuns(int number) {
        this.number = number;
    }

    static int binOf(long pages) {
        int shift = Math.max(0, 63 - STEP_BITS - Long.numberOfLeadingZeros(pages));
        return (shift << STEP_BITS) + (int) (pages >> shift);
    }

    void add(Run run) {
        int bin = binOf(run.pages);
        Run head = bins[bin];
        run.free = true;
        run.pool = number;
        run.bin = bin;
        run.next = head;
        if (head != null) {
            head.previous = run;
        }
        bins[bin] = run;
        occupied[bin / Long.SIZE] |= 1L << bin;
        pages += run.pages;
    }

    void remove(Run run) {
        assert run.free && run.pool == number : "the run is not in this pool";
        if (run.next != null) {
            run.next.previous = run.previous;
        }
        if (run.previous != null) {
            run.previous.next = run.next;
        } else if ((bins[run.bin] = run.next) == null) {
            occupied[run.bin / Long.SIZE] &= ~(1L << run.bin);
        }
        run.free = false;
        run.previous = null;
        run.next = null;
        pages -= run.pages;
    }

    /** A run of at least {@code least} pages that is nearly the shortest such, or null if there is none. */
    @Nullable
    Run bestFit(long least) {
        int bin = binOf(least);
        Run longer = firstFrom(bin + 1);
        // With no longer run, the alternative is a call to the system, and a whole bin is worth searching.
        int tries = longer == null ? Integer.MAX_VALUE : TRIES;
        for (Run run = bins[bin]; run != null && tries-- > 0; run = run.next) {
            if (run.pages >= least) {
                return run;
            }
        }
        return longer;
    }

    /** A run of at least {@code least} pages that is nearly the longest up to the bin of {@code most}, or null. */
    @Nullable
    Run longest(long least, long most) {
        int top = Math.min(binOf(most), BINS - 1);
        int word = top / Long.SIZE;
        long bits = occupied[word] & (-1L >>> ~top);
        while (bits == 0 && word > 0) {
            bits = occupied[--word];
        }
        int bin = word * Long.SIZE + 63 - Long.numberOfLeadingZeros(bits);
        Run run = bin < binOf(least) ? null : bins[bin];
        while (run != null && run.pages < least) {
            run = run.next;
        }
        return run;
    }

    /** The first run of the first bin, from this one up, that has any. */
    @Nullable
    Run firstFrom(int bin) {
        int word = bin / Long.SIZE;
        long bits = occupied[word] & (-1L << bin);
        while (bits == 0 && word + 1 < occupied.length) {
            bits = occupied[++word];
        }
        return bits == 0 ? null : bins[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
    }

    /** The run after this one, in order of bins. */
    @Nullable
    Run after(Run run) {
        return run.next != null ? run.next : firstFrom(run.bin + 1);
    }
}
