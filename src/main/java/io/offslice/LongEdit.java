// Generated from DoubleEdit.java by ./run generate. Do not edit.
package io.offslice;

/** What rearranges or overwrites the elements of a {@link LongSlice} with no callback. */
final class LongEdit {
    private LongEdit() {}

    static LongSlice dedup(LongSlice s) {
        long len = s.len();
        long kept = Math.min(len, 1);
        while (kept < len && s.at(kept) != s.at(kept - 1)) {
            kept++;
        }
        for (long i = kept + 1; i < len; i++) {
            long value = s.at(i);
            if (value != s.at(kept - 1)) {
                s.put(kept++, value);
            }
        }
        return s.delete(kept, len);
    }

    /** Reverses {@code [from, to)}, unchecked. */
    static void reverse(LongSlice s, long from, long to) {
        long half = (to - from) / 2;
        for (long i = 0; i < half; i++) {
            exchange(s, from + i, to - 1 - i);
        }
    }

    static void exchange(LongSlice s, long i, long j) {
        long value = s.at(i);
        s.put(i, s.at(j));
        s.put(j, value);
    }
}
