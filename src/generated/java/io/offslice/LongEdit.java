// Generated from DoubleEdit.java by ./run generate. Do not edit.
package io.offslice;

import io.offslice.internal.go.Panics;

/** What rearranges or overwrites the elements of a {@link LongSlice} with no callback. */
final class LongEdit {
    /** Elements (8 KiB). A fill writes this many in a loop that C2 vectorises, and copies them over the rest. */
    private static final int SEED = (8 << 10) / Long.BYTES;

    private LongEdit() {}

    static LongSlice fill(LongSlice s, long from, long to, long value) {
        s.checkOpen();
        Panics.checkSlice(from, to, s.length(), s.capacity());
        long seeded = Math.min(to, from + SEED);
        for (long i = from; i < seeded; i++) {
            s.set(i, value);
        }
        Sequences.tile(s, from, seeded, to);
        return s;
    }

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

    static void exchange(LongSlice s, long i, long j) {
        long value = s.atRandom(i);
        s.putRandom(i, s.atRandom(j));
        s.putRandom(j, value);
    }
}
