package io.offslice.internal.sort;

import io.offslice.internal.memory.Chunk;

/** Chooses the natural sort's algorithm for a range. An instance is one thread's scratch; {@link Sorters} lends it. */
final class Sorter {
    private final KeySort leaf = new KeySort();
    private final CountingSort counting = new CountingSort(leaf);
    private final RunMerge runs = new RunMerge(leaf.keys);
    private final RadixSort radix = new RadixSort(leaf, counting);
    final DealSort deal = new DealSort(leaf);

    /** Sorts a range that starts with a rising run of {@code run} elements. */
    void sort(Keys type, Chunk chunk, long offset, long n, long run) {
        if (counting.tryNarrowType(type, chunk, offset, n) || runs.trySort(type, chunk, offset, n, run)) {
            return;
        }
        // A sorted slice that has since been appended to need only have its tail sorted.
        long kept = run >= n / 2 ? run : 0;
        radix.sort(type, chunk, offset + kept * type.size, n - kept);
        runs.merge(type, chunk, offset, kept, n - kept);
    }

    /** Takes one step on 2 or more elements, and returns the bounds of the buckets that are left to sort. */
    long[] step(Keys type, Chunk chunk, long offset, long n) {
        long run = type.takeRun(chunk, offset, n);
        return run == n || runs.trySort(type, chunk, offset, n, run) ? new long[1] : radix.step(type, chunk, offset, n);
    }
}
