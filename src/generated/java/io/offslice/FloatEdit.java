// Generated from DoubleEdit.java by ./run generate. Do not edit.
package io.offslice;

import io.offslice.internal.go.Panics;

/** What rearranges or overwrites the elements of a {@link FloatSlice} with no callback. */
final class FloatEdit {
    /** Elements (8 KiB). A fill writes this many in a loop that C2 vectorises, and copies them over the rest. */
    private static final int SEED = (8 << 10) / Float.BYTES;

    private FloatEdit() {}

    static FloatSlice fill(FloatSlice s, long from, long to, float value) {
        s.checkOpen();
        Panics.checkSlice(from, to, s.length(), s.capacity());
        long seeded = Math.min(to, from + SEED);
        for (long i = from; i < seeded; i++) {
            s.set(i, value);
        }
        Sequences.tile(s, from, seeded, to);
        return s;
    }

    static FloatSlice dedup(FloatSlice s) {
        long len = s.len();
        long kept = Math.min(len, 1);
        while (kept < len && s.at(kept) != s.at(kept - 1)) {
            kept++;
        }
        for (long i = kept + 1; i < len; i++) {
            float value = s.at(i);
            if (value != s.at(kept - 1)) {
                s.put(kept++, value);
            }
        }
        return s.delete(kept, len);
    }

    static void exchange(FloatSlice s, long i, long j) {
        float value = s.atRandom(i);
        s.putRandom(i, s.atRandom(j));
        s.putRandom(j, value);
    }
}
