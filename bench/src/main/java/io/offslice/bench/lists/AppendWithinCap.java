package io.offslice.bench.lists;

import io.offslice.LongSlice;
import io.offslice.bench.harness.Lengths;

/** The loops of {@link Append} with the call that never grows, which no peer has. It needs {@code spare=true}. */
public abstract class AppendWithinCap extends Append.Offslice {
    public static class Offslice extends AppendWithinCap {
        @Override
        LongSlice newKeptList() {
            return LongSlice.make(arena(), 0, Lengths.longest(n));
        }

        @Override
        void add(LongSlice list, long value) {
            list.appendWithinCap(value);
        }

        @Override
        void addToHeld(long value) {
            held.appendWithinCap(value);
        }
    }
}
