package io.offslice.internal.sort;

import io.offslice.internal.element.Field;
import io.offslice.internal.memory.Chunk;

/** Loops over the first {@code n} ranks or keys of an array. Each is small and called often, so it is compiled early. */
final class Ranks {
    private Ranks() {}

    /** Reads the {@linkplain Field#rank ranks} of the elements that start at an offset. */
    static void load(Field key, Chunk chunk, long offset, long[] ranks, int n) {
        for (int i = 0; i < n; i++) {
            ranks[i] = key.rank(chunk, offset, i);
        }
    }

    static long least(long[] ranks, int n, long soFar) {
        long least = soFar;
        for (int i = 0; i < n; i++) {
            least = Math.min(least, ranks[i]);
        }
        return least;
    }

    static long greatest(long[] ranks, int n, long soFar) {
        long greatest = soFar;
        for (int i = 0; i < n; i++) {
            greatest = Math.max(greatest, ranks[i]);
        }
        return greatest;
    }
}
