// Generated from DoubleStableSort.java by ./run generate. Do not edit.
package io.offslice;

import static io.offslice.IntSort.less;

import io.offslice.internal.arena.Span;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;

/**
 * The stable sort by a comparator: merge sort, with scratch from the arena if that has any to spare.
 *
 * <p>A merge first makes all its comparisons, noting each outcome as a bit, and only then moves elements. So whatever
 * the comparator does, it finds every element in the slice, and the merge only permutes what is there afterwards.
 */
final class IntStableSort {
    private static final long BYTES = Integer.BYTES;

    private IntStableSort() {}

    static void sort(IntSlice s, IntSlice.Comparator order) {
        long len = Callbacks.begin(s, order);
        s.checkAccess();
        long block = len > IntSort.SHORT_RANGE ? s.allocator().tryAllocate(bitBytes(len) + len / 2 * BYTES, false) : 0;
        if (block == 0) {
            sort(s, len, order, 0, len, Chunk.NONE, -1);
            return;
        }
        try {
            Span span = s.allocator().spanOf(block);
            sort(s, len, order, 0, len, span.chunk(), span.offsetOf(block));
        } finally {
            if (s.allocator().isOpen()) {
                s.allocator().release(block);
            }
        }
    }

    /** The size of the scratch's first part, which has a bit for each element. A left half follows it. */
    private static long bitBytes(long len) {
        return (len / Long.SIZE + 1) * Long.BYTES;
    }

    /** @param bits where the scratch starts, or -1 if there is none */
    private static void sort(
            IntSlice s, long len, IntSlice.Comparator order, long from, long to, Chunk scratch, long bits) {
        if (to - from <= IntSort.SHORT_RANGE) {
            IntSort.insertionSort(s, len, order, from, to);
            return;
        }
        long middle = (from + to) >>> 1;
        sort(s, len, order, from, middle, scratch, bits);
        sort(s, len, order, middle, to, scratch, bits);
        if (!less(s, len, order, s.at(middle), s.at(middle - 1))) {
            return;
        }
        if (bits < 0) {
            mergeInPlace(s, len, order, from, middle, to);
        } else {
            long steps = plan(s, len, order, from, middle, to, scratch, bits);
            merge(s, from, middle, steps, scratch, bits);
        }
    }

    /** Sets a bit for each step that takes from the right half, until a half runs out. Returns how many steps. */
    private static long plan(
            IntSlice s,
            long len,
            IntSlice.Comparator order,
            long from,
            long middle,
            long to,
            Chunk scratch,
            long bits) {
        long left = from;
        long right = middle;
        long steps = 0;
        while (left < middle && right < to) {
            long word = 0;
            int bit = 0;
            for (; bit < Long.SIZE && left < middle && right < to; bit++) {
                long sign = order.compare(s.at(right), s.at(left));
                long takesRight = sign >>> 63;
                Callbacks.check(s, len);
                word |= takesRight << bit;
                right += takesRight;
                left += 1 - takesRight;
            }
            scratch.setLong(bits + steps / Byte.SIZE, word);
            steps += bit;
        }
        return steps;
    }

    private static void merge(IntSlice s, long from, long middle, long steps, Chunk scratch, long bits) {
        long left = bits + bitBytes(s.len);
        long leftEnd = left + (middle - from) * BYTES;
        Bulk.copy(s.chunk, s.offsetOf(from), scratch, left, leftEnd - left);
        long right = middle;
        for (long done = 0; done < steps; done += Long.SIZE) {
            long word = scratch.getLong(bits + done / Byte.SIZE);
            long end = Math.min(steps, done + Long.SIZE);
            for (long step = done; step < end; step++, word >>>= 1) {
                long takesRight = word & 1;
                int ofLeft = scratch.getInt(left);
                int ofRight = s.at(right);
                s.put(from + step, takesRight == 0 ? ofLeft : ofRight);
                right += takesRight;
                left += (1 - takesRight) * BYTES;
            }
        }
        Bulk.copy(scratch, left, s.chunk, s.offsetOf(from + steps), leftEnd - left);
    }

    // Finds how many elements belong in the other half, and exchanges them. Each half is then two sorted runs:
    //
    //   aaaAA BBbbb  ->  aaaBB AAbbb
    private static void mergeInPlace(IntSlice s, long len, IntSlice.Comparator order, long from, long middle, long to) {
        while (from < middle && middle < to) {
            long low = 0;
            long high = Math.min(middle - from, to - middle);
            while (low < high) {
                long k = (low + high) >>> 1;
                if (less(s, len, order, s.at(middle + k), s.at(middle - 1 - k))) {
                    low = k + 1;
                } else {
                    high = k;
                }
            }
            if (low == 0) {
                return;
            }
            Bulk.swap(s.chunk, s.offsetOf(middle - low), s.offsetOf(middle), low * BYTES);
            // Recursion takes the shorter side, so the stack stays shallow.
            if (middle - from < to - middle) {
                mergeInPlace(s, len, order, from, middle - low, middle);
                from = middle;
                middle += low;
            } else {
                mergeInPlace(s, len, order, middle, middle + low, to);
                to = middle;
                middle -= low;
            }
        }
    }
}
