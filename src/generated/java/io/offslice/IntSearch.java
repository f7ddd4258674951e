// Generated from DoubleSearch.java by ./run generate. Do not edit.
package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.hash.Words;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.scan.IntScans;
import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;

/** What reads a {@link IntSlice} by its natural order and equality. */
final class IntSearch {
    private static final int BYTES = Integer.BYTES;

    private IntSearch() {}

    static long indexOf(IntSlice s, int value) {
        long len = s.len();
        return IntScans.indexOf(s.chunk, s.start, len, value);
    }

    /** The first index of what {@link #min} or {@link #max} gave. They tell -0 from +0, and may give NaN. */
    static long indexOfExtreme(IntSlice s, int extreme) {
        long len = s.length();
        for (long i = Math.max(0, indexOf(s, extreme)); i < len; i++) {
            if (Integer.compare(s.at(i), extreme) == 0) {
                return i;
            }
        }
        throw new ConcurrentModificationException("the slice changed while it was being searched");
    }

    static long sum(IntSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        return IntScans.sum(s.chunk, offset, to - from);
    }

    static boolean contentEquals(IntSlice a, IntSlice b) {
        long len = a.len();
        if (len != b.len()) {
            return false;
        }
        if (!NaturalOrder.isFloating(int.class)) {
            return Bulk.mismatch(a.chunk, a.start, b.chunk, b.start, len * BYTES) < 0;
        }
        for (long i = 0; i < len; i++) {
            if (a.at(i) != b.at(i)) {
                return false;
            }
        }
        return true;
    }

    static int contentHash(IntSlice s) {
        long len = s.len();
        long hash = Words.mix(0, len);
        if (!NaturalOrder.isFloating(int.class)) {
            return Long.hashCode(Words.hash(hash, s.chunk, s.start, len * BYTES));
        }
        for (long i = 0; i < len; i++) {
            hash = Words.mix(hash, NaturalOrder.bits(s.at(i)));
        }
        return Long.hashCode(hash);
    }

    static int compare(IntSlice a, IntSlice b) {
        long common = Math.min(a.len(), b.len());
        long differs = Bulk.mismatch(a.chunk, a.start, b.chunk, b.start, common * BYTES);
        // Only zeroes and NaNs can differ in their bits and yet tie.
        for (long i = differs < 0 ? common : differs / BYTES; i < common; i++) {
            int order = NaturalOrder.compare(a.at(i), b.at(i));
            if (order != 0) {
                return order;
            }
        }
        return Long.compare(a.length(), b.length());
    }

    static int min(IntSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        return IntScans.min(s.chunk, offset, nonEmpty(to - from, "slices.Min"));
    }

    static int max(IntSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        return IntScans.max(s.chunk, offset, nonEmpty(to - from, "slices.Max"));
    }

    /** Checks a length, for a function of Go's that refuses an empty slice. */
    static long nonEmpty(long len, String function) {
        if (len == 0) {
            throw new NoSuchElementException(function + ": empty list");
        }
        return len;
    }

    static boolean isSorted(IntSlice s) {
        long len = s.len();
        for (long i = 1; i < len; i++) {
            if (NaturalOrder.less(s.at(i), s.at(i - 1))) {
                return false;
            }
        }
        return true;
    }
}
