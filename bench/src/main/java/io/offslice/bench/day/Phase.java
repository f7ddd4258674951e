package io.offslice.bench.day;

import java.util.Arrays;
import java.util.Locale;

/** The parts of the day, in order. Their lengths are in steps, after each of which the memory is read. */
public enum Phase {
    /** A fixed number of blocks, of which one after another is replaced. */
    STEADY(30),
    /** The same, while the number of blocks climbs to ten times that. */
    BURST(20),
    /** All of those blocks are live, and are replaced. */
    PEAK(15),
    /** A hundredth of the burst's blocks survive. Replacements slow to a tenth, and the allocator is asked to trim. */
    QUIET(55);

    private final int length;

    Phase(int length) {
        this.length = length;
    }

    /** Returns the length of the whole day. */
    public static int steps() {
        return Arrays.stream(values()).mapToInt(Phase::length).sum();
    }

    public int length() {
        return length;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
