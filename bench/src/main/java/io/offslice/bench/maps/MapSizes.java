package io.offslice.bench.maps;

/** A hash map's speed swings with its load, so a benchmark holds several maps, whose sizes lie across one doubling. */
final class MapSizes {
    static final int COUNT = 3;

    /** Keys for each map in an invocation: enough to hide the cost of timing it. */
    static final int BATCH = 2048;

    static final int KEYS = COUNT * BATCH;

    private MapSizes() {}

    /** Returns the entries in one of the maps. The sizes are evenly spaced on a logarithmic scale. */
    static int of(int smallest, int map) {
        return (int) (smallest * Math.pow(2, (double) map / COUNT));
    }
}
