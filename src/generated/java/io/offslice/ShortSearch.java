// Generated from DoubleSearch.java by ./run generate. Do not edit.
package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.hash.Words;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;

/** What reads a {@link ShortSlice} by its natural order and equality. */
final class ShortSearch {
    private static final int BYTES = Short.BYTES;
    private static final boolean FLOATING = NaturalOrder.isFloating(short.class);

    private ShortSearch() {}

    static long indexOf(ShortSlice s, short value) {
        long len = s.len();
        Chunk chunk = s.chunk;
        long offset = s.offset;
        long start =
                FLOATING || BYTES == Long.BYTES ? 0 : Words.skip(chunk, offset, len, BYTES, NaturalOrder.bits(value));
        for (long i = start; i < len; i++) {
            if (chunk.getShort(offset + i * BYTES) == value) {
                return i;
            }
        }
        return -1;
    }

    /** The first index of what {@link #min} or {@link #max} gave. They tell -0 from +0, and may give NaN. */
    static long indexOfExtreme(ShortSlice s, short extreme) {
        long len = s.len;
        for (long i = Math.max(0, indexOf(s, extreme)); i < len; i++) {
            if (Short.compare(s.at(i), extreme) == 0) {
                return i;
            }
        }
        throw new ConcurrentModificationException("the slice changed while it was being searched");
    }

    static long sum(ShortSlice s, long from, long to) {
        long offset = s.checkRange(from, to);
        Chunk chunk = s.chunk;
        long sum = 0;
        for (long i = 0; i < to - from; i++) {
            sum += NaturalOrder.widen(chunk.getShort(offset + i * BYTES));
        }
        return sum;
    }

    static boolean contentEquals(ShortSlice a, ShortSlice b) {
        long len = a.len();
        if (len != b.len()) {
            return false;
        }
        if (!FLOATING) {
            return Bulk.mismatch(a.chunk, a.offset, b.chunk, b.offset, len * BYTES) < 0;
        }
        for (long i = 0; i < len; i++) {
            if (a.at(i) != b.at(i)) {
                return false;
            }
        }
        return true;
    }

    static int contentHash(ShortSlice s) {
        long len = s.len();
        long hash = Words.mix(0, len);
        if (!FLOATING) {
            return Long.hashCode(Words.hash(hash, s.chunk, s.offset, len * BYTES));
        }
        for (long i = 0; i < len; i++) {
            hash = Words.mix(hash, NaturalOrder.bits(s.at(i)));
        }
        return Long.hashCode(hash);
    }

    static int compare(ShortSlice a, ShortSlice b) {
        long common = Math.min(a.len(), b.len());
        long differs = Bulk.mismatch(a.chunk, a.offset, b.chunk, b.offset, common * BYTES);
        // Only zeroes and NaNs can differ in their bits and yet tie.
        for (long i = differs < 0 ? common : differs / BYTES; i < common; i++) {
            int order = NaturalOrder.compare(a.at(i), b.at(i));
            if (order != 0) {
                return order;
            }
        }
        return Long.compare(a.len, b.len);
    }

    static short min(ShortSlice s) {
        short least = first(s, "slices.Min");
        long len = s.len;
        for (long i = 1; i < len; i++) {
            least = NaturalOrder.min(least, s.at(i));
        }
        return least;
    }

    static short max(ShortSlice s) {
        short most = first(s, "slices.Max");
        long len = s.len;
        for (long i = 1; i < len; i++) {
            most = NaturalOrder.max(most, s.at(i));
        }
        return most;
    }

    /** The first element, for a function of Go's that refuses an empty slice. */
    static short first(ShortSlice s, String function) {
        if (s.isEmpty()) {
            throw new NoSuchElementException(function + ": empty list");
        }
        return s.at(0);
    }

    static boolean isSorted(ShortSlice s) {
        long len = s.len();
        for (long i = 1; i < len; i++) {
            if (NaturalOrder.less(s.at(i), s.at(i - 1))) {
                return false;
            }
        }
        return true;
    }
}
