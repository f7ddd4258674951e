package io.offslice;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.arena.Span;
import io.offslice.internal.memory.Chunk;

/**
 * A stable sort for structs. It merge-sorts their indices, in a block borrowed from the arena, and only then moves the
 * elements, with at most one swap each. So no element is ever outside the slice, where a comparator could not name it.
 */
final class StructStableSort {
    private static final long INDEX = Long.BYTES;

    private StructStableSort() {}

    static void sort(StructSlice slice, StructComparator comparator) {
        StructComparator order = StructSort.prepare(slice, comparator);
        long len = slice.len;
        if (slice.type.size == 0) {
            return;
        }
        if (len <= StructSort.SHORT_RANGE) {
            StructSort.insertionSort(slice, order, 0, len);
            return;
        }
        slice.checkAccess();
        Allocator allocator = slice.allocator();
        long block = allocator.allocate((len + len / 2) * INDEX, false);
        try {
            Span span = allocator.spanOf(block);
            Chunk scratch = span.chunk();
            long indices = span.offsetOf(block);
            for (long i = 0; i < len; i++) {
                scratch.setLong(indices + i * INDEX, i);
            }
            mergeSort(slice, order, scratch, indices, len, indices + len * INDEX);
            permute(slice, scratch, indices);
        } finally {
            // A comparator may have closed the arena.
            if (allocator.isOpen()) {
                allocator.release(block);
            }
        }
    }

    /** Sorts the {@code n} indices at the offset {@code start}, with room for half of them at {@code spare}. */
    private static void mergeSort(
            StructSlice slice, StructComparator order, Chunk scratch, long start, long n, long spare) {
        if (n < 2) {
            return;
        }
        long half = n / 2 * INDEX;
        long right = start + half;
        mergeSort(slice, order, scratch, start, n / 2, spare);
        mergeSort(slice, order, scratch, right, n - n / 2, spare);
        if (StructSort.compare(slice, order, index(slice, scratch, right), index(slice, scratch, right - INDEX)) >= 0) {
            return;
        }
        for (long i = 0; i < half; i += INDEX) {
            scratch.setLong(spare + i, scratch.getLong(start + i));
        }
        long end = start + n * INDEX;
        for (long left = spare, out = start; left < spare + half; out += INDEX) {
            long next = index(slice, scratch, left);
            if (right < end && StructSort.compare(slice, order, index(slice, scratch, right), next) < 0) {
                next = scratch.getLong(right);
                right += INDEX;
            } else {
                left += INDEX;
            }
            scratch.setLong(out, next);
        }
    }

    /** Follows each cycle, and marks an element that is in place by making its index its own. */
    private static void permute(StructSlice slice, Chunk scratch, long indices) {
        for (long start = 0; start < slice.len; start++) {
            long hole = start;
            while (true) {
                long source = index(slice, scratch, indices + hole * INDEX);
                scratch.setLong(indices + hole * INDEX, hole);
                if (source == start || source == hole) {
                    break;
                }
                StructSort.swap(slice, hole, source);
                hole = source;
            }
        }
    }

    /** Checked, since a stale borrowed segment may have written there. */
    private static long index(StructSlice slice, Chunk scratch, long at) {
        return slice.checkIndex(scratch.getLong(at));
    }
}
