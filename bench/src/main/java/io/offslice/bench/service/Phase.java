package io.offslice.bench.service;

/** The parts of the day, in order. */
enum Phase {
    /** A fixed number of blocks, of which one after another is replaced. */
    STEADY(120),
    /** The same, while the number of blocks climbs to ten times that. */
    BURST(80),
    /** All of those blocks are live, and are replaced. */
    PEAK(60),
    /** A hundredth of the burst's blocks survive. Replacements slow to a tenth, and the allocator is asked to trim. */
    QUIET(220);

    private final int ticks;

    Phase(int ticks) {
        this.ticks = ticks;
    }

    int ticks() {
        return ticks;
    }
}
