// Generated from DoubleSearch.java by ./run generate. Do not edit.
package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.hash.Words;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.scan.ByteScans;
import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;

/** What reads a {@link ByteSlice} by its natural order and equality. */
final class ByteSearch {
    private static final int BYTES = Byte.BYTES;

    private ByteSearch() {}

    static long indexOf(ByteSlice s, byte value) {
        long len = s.len();
        return ByteScans.indexOf(s.chunk, s.start, len, value);
    }

    /** The first index of what {@link #min} or {@link #max} gave. They tell -0 from +0, and may give NaN. */
    static long indexOfExtreme(ByteSlice s, byte extreme) {
        long len = s.length();
        for (long i = Math.max(0, indexOf(s, extreme)); i < len; i++) {
            if (Byte.compare(s.at(i), extreme) == 0) {
                return i;
            }
        }
        throw new ConcurrentModificationException("the slice changed while it was being searched");
    }

    static long sum(ByteSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        return ByteScans.sum(s.chunk, offset, to - from);
    }

    static boolean contentEquals(ByteSlice a, ByteSlice b) {
        long len = a.len();
        if (len != b.len()) {
            return false;
        }
        if (!NaturalOrder.isFloating(byte.class)) {
            return Bulk.mismatch(a.chunk, a.start, b.chunk, b.start, len * BYTES) < 0;
        }
        for (long i = 0; i < len; i++) {
            if (a.at(i) != b.at(i)) {
                return false;
            }
        }
        return true;
    }

    static int contentHash(ByteSlice s) {
        long len = s.len();
        long hash = Words.mix(0, len);
        if (!NaturalOrder.isFloating(byte.class)) {
            return Long.hashCode(Words.hash(hash, s.chunk, s.start, len * BYTES));
        }
        for (long i = 0; i < len; i++) {
            hash = Words.mix(hash, NaturalOrder.bits(s.at(i)));
        }
        return Long.hashCode(hash);
    }

    static int compare(ByteSlice a, ByteSlice b) {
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

    static byte min(ByteSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        return ByteScans.min(s.chunk, offset, nonEmpty(to - from, "slices.Min"));
    }

    static byte max(ByteSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        return ByteScans.max(s.chunk, offset, nonEmpty(to - from, "slices.Max"));
    }

    /** Checks a length, for a function of Go's that refuses an empty slice. */
    static long nonEmpty(long len, String function) {
        if (len == 0) {
            throw new NoSuchElementException(function + ": empty list");
        }
        return len;
    }

    static boolean isSorted(ByteSlice s) {
        long len = s.len();
        for (long i = 1; i < len; i++) {
            if (NaturalOrder.less(s.at(i), s.at(i - 1))) {
                return false;
            }
        }
        return true;
    }
}
