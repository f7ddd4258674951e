package io.offslice.internal.sort;

import io.offslice.internal.memory.Chunk;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the natural sort's algorithm for a range. An instance is one thread's scratch, which {@link Sorters} lends.
 * Each part is made when a sort first needs it, so input that is one run pays for none of the large arrays.
 */
final class Sorter {
    /** The algorithms for input that is not one run. They share one array of keys. */
    private static final class Algorithms {
        final KeySort leaf = new KeySort();
        final CountingSort counting = new CountingSort(leaf);
        final RunMerge runs = new RunMerge(leaf.keys);
        final RadixSort radix = new RadixSort(leaf, counting);
    }

    private final @Nullable KeyBuffer[] buffers = new KeyBuffer[Keys.TYPES];
    private @Nullable Algorithms algorithms;

    /** Sorts 1 or more elements. */
    void sort(Keys type, Chunk chunk, long offset, long n) {
        KeyBuffer buffer = bufferFor(type);
        long run = buffer.takeRun(chunk, offset, n);
        if (run == n) {
            return;
        }
        Algorithms by = algorithms();
        if (by.counting.tryNarrowType(buffer, chunk, offset, n) || by.runs.trySort(buffer, chunk, offset, n, run)) {
            return;
        }
        // A sorted slice that has since been appended to need only have its tail sorted.
        long kept = run >= n / 2 ? run : 0;
        by.radix.sort(buffer, chunk, offset + kept * type.size, n - kept);
        by.runs.merge(buffer, chunk, offset, kept, n - kept);
    }

    /** Takes one step on 2 or more elements, and returns the bounds of the buckets that are left to sort. */
    long[] step(Keys type, Chunk chunk, long offset, long n) {
        KeyBuffer buffer = bufferFor(type);
        long run = buffer.takeRun(chunk, offset, n);
        return run == n || algorithms().runs.trySort(buffer, chunk, offset, n, run)
                ? new long[1]
                : algorithms().radix.step(buffer, chunk, offset, n);
    }

    private KeyBuffer bufferFor(Keys type) {
        KeyBuffer buffer = buffers[type.index];
        if (buffer == null) {
            buffer = type.newBuffer();
            buffers[type.index] = buffer;
        }
        return buffer;
    }

    private Algorithms algorithms() {
        Algorithms made = algorithms;
        if (made == null) {
            made = new Algorithms();
            algorithms = made;
        }
        return made;
    }
}
