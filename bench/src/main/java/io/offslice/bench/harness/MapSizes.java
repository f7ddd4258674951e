package io.offslice.bench.harness;

/** A hash map's speed swings with its load, so a benchmark holds several maps, whose sizes lie across one doubling. */
public final class MapSizes {
    public static final int COUNT = 3;

    /** Keys for each map in an invocation: enough to hide the cost of timing it. */
    public static final int BATCH = 2048;

    public static final int KEYS = COUNT * BATCH;

    private MapSizes() {}

    /** Returns the entries in one of the maps. The sizes are evenly spaced on a logarithmic scale. */
    public static int of(int smallest, int map) {
        return (int) (smallest * Math.pow(2, (double) map / COUNT));
    }
}
