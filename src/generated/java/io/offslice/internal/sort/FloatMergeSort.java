// Generated from DoubleMergeSort.java by ./run generate. Do not edit.
package io.offslice.internal.sort;

import static io.offslice.internal.sort.FloatQuicksort.SHORT_RANGE;
import static io.offslice.internal.sort.FloatQuicksort.insertionSort;
import static io.offslice.internal.sort.FloatQuicksort.less;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.memory.Chunk;

/**
 * The stable sort by a comparator: merge sort, with scratch from the arena if that has any to spare. It is copied for
 * each type of slice, as {@link FloatQuicksort} is.
 *
 * <p>A merge first makes all its comparisons, noting each outcome as a bit, and only then moves elements. So whatever
 * the comparator does, it finds every element in the slice, and the merge only permutes what is there afterwards.
 */
public final class FloatMergeSort {
    private FloatMergeSort() {}

    /** Sorts {@code len} elements. */
    public static <S, C> void sort(Sequence.Contiguous<S, C> how, S s, C order, long len, Allocator arena) {
        long block =
                len > SHORT_RANGE ? Scratch.tryBorrow(arena, Moves.interleaveScratch(len, how.size(s))) : Scratch.NONE;
        if (block == Scratch.NONE) {
            sortInPlace(how, s, order, 0, len);
            return;
        }
        try {
            sort(how, s, order, 0, len, Scratch.chunk(arena, block), Scratch.offset(arena, block));
        } finally {
            Scratch.giveBack(arena, block);
        }
    }

    private static <S, C> void sort(
            Sequence.Contiguous<S, C> how, S s, C order, long from, long to, Chunk scratch, long bits) {
        if (to - from <= SHORT_RANGE) {
            insertionSort(how, s, order, from, to);
            return;
        }
        long middle = (from + to) >>> 1;
        sort(how, s, order, from, middle, scratch, bits);
        sort(how, s, order, middle, to, scratch, bits);
        if (less(how, s, order, middle, middle - 1)) {
            long steps = plan(how, s, order, from, middle, to, scratch, bits);
            Moves.interleave(how.chunk(s), how.offset(s, from), how.size(s), middle - from, steps, scratch, bits);
        }
    }

    /** Sets a bit for each step that takes from the right half, until a half runs out. Returns how many steps. */
    private static <S, C> long plan(
            Sequence<S, C> how, S s, C order, long from, long middle, long to, Chunk scratch, long bits) {
        long left = from;
        long right = middle;
        long steps = 0;
        while (left < middle && right < to) {
            long word = 0;
            int bit = 0;
            for (; bit < Long.SIZE && left < middle && right < to; bit++) {
                long takesRight = (long) how.compare(s, order, right, left) >>> 63;
                word |= takesRight << bit;
                right += takesRight;
                left += 1 - takesRight;
            }
            scratch.setLong(bits + steps / Byte.SIZE, word);
            steps += bit;
        }
        return steps;
    }

    /** Sorts {@code [from, to)} by O(n log&sup2; n) swaps alone. */
    public static <S, C> void sortInPlace(Sequence<S, C> how, S s, C order, long from, long to) {
        if (to - from <= SHORT_RANGE) {
            insertionSort(how, s, order, from, to);
            return;
        }
        long middle = (from + to) >>> 1;
        sortInPlace(how, s, order, from, middle);
        sortInPlace(how, s, order, middle, to);
        mergeInPlace(how, s, order, from, middle, to);
    }

    // Finds how many elements belong in the other half, and exchanges them. Each half is then two sorted runs:
    //
    //   aaaAA BBbbb  ->  aaaBB AAbbb
    private static <S, C> void mergeInPlace(Sequence<S, C> how, S s, C order, long from, long middle, long to) {
        while (from < middle && middle < to) {
            long low = 0;
            long high = Math.min(middle - from, to - middle);
            while (low < high) {
                long k = (low + high) >>> 1;
                if (less(how, s, order, middle + k, middle - 1 - k)) {
                    low = k + 1;
                } else {
                    high = k;
                }
            }
            if (low == 0) {
                return;
            }
            for (long k = 0; k < low; k++) {
                how.swap(s, order, middle - low + k, middle + k);
            }
            // Recursion takes the shorter side, so the stack stays shallow.
            if (middle - from < to - middle) {
                mergeInPlace(how, s, order, from, middle - low, middle);
                from = middle;
                middle += low;
            } else {
                mergeInPlace(how, s, order, middle, middle + low, to);
                to = middle;
                middle -= low;
            }
        }
    }
}
