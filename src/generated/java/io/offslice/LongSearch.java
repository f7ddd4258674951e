// Generated from DoubleSearch.java by ./run generate. Do not edit.
package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.hash.Words;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.scan.LongScans;
import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;

/** What reads a {@link LongSlice} by its natural order and equality. */
final class LongSearch {
    private static final int BYTES = Long.BYTES;

    private LongSearch() {}

    static long indexOf(LongSlice s, long value) {
        long len = s.len();
        return LongScans.indexOf(s.chunk, s.start, len, value);
    }

    /** The first index of what {@link #min} or {@link #max} gave. They tell -0 from +0, and may give NaN. */
    static long indexOfExtreme(LongSlice s, long extreme) {
        long len = s.length();
        for (long i = Math.max(0, indexOf(s, extreme)); i < len; i++) {
            if (Long.compare(s.at(i), extreme) == 0) {
                return i;
            }
        }
        throw new ConcurrentModificationException("the slice changed while it was being searched");
    }

    static long sum(LongSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        return LongScans.sum(s.chunk, offset, to - from);
    }

    static boolean contentEquals(LongSlice a, LongSlice b) {
        long len = a.len();
        if (len != b.len()) {
            return false;
        }
        if (!NaturalOrder.isFloating(long.class)) {
            return Bulk.mismatch(a.chunk, a.start, b.chunk, b.start, len * BYTES) < 0;
        }
        for (long i = 0; i < len; i++) {
            if (a.at(i) != b.at(i)) {
                return false;
            }
        }
        return true;
    }

    static int contentHash(LongSlice s) {
        long len = s.len();
        long hash = Words.mix(0, len);
        if (!NaturalOrder.isFloating(long.class)) {
            return Long.hashCode(Words.hash(hash, s.chunk, s.start, len * BYTES));
        }
        for (long i = 0; i < len; i++) {
            hash = Words.mix(hash, NaturalOrder.bits(s.at(i)));
        }
        return Long.hashCode(hash);
    }

    static int compare(LongSlice a, LongSlice b) {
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

    static long min(LongSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        return LongScans.min(s.chunk, offset, nonEmpty(to - from, "slices.Min"));
    }

    static long max(LongSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        return LongScans.max(s.chunk, offset, nonEmpty(to - from, "slices.Max"));
    }

    /** Checks a length, for a function of Go's that refuses an empty slice. */
    static long nonEmpty(long len, String function) {
        if (len == 0) {
            throw new NoSuchElementException(function + ": empty list");
        }
        return len;
    }

    static boolean isSorted(LongSlice s) {
        long len = s.len();
        for (long i = 1; i < len; i++) {
            if (NaturalOrder.less(s.at(i), s.at(i - 1))) {
                return false;
            }
        }
        return true;
    }
}
