package io.offslice.bench.lists;

import io.offslice.LongSlice;
import io.offslice.bench.harness.Lengths;

/** The loops of {@link Append} with the call that never grows, which no peer has. */
public abstract class AppendWithinCap extends Append {
    public static class Offslice extends AppendWithinCap {
        private final LongSlice first = LongSlice.nil(arena());
        private final LongSlice second = LongSlice.nil(arena());

        @Override
        protected void open() {
            super.open();
            first.grow(Lengths.longest(n));
            second.grow(Lengths.longest(n));
        }

        private static LongSlice start(LongSlice kept) {
            return kept.reslice(0, 0);
        }

        private long finish(LongSlice list) {
            sink.consume(list);
            return list.len() + list.get(list.len() - 1);
        }

        @Override
        long countedLoop(int length) {
            LongSlice list = start(first);
            for (int i = 0; i < length; i++) {
                list.appendWithinCap(SEED + i);
            }
            return finish(list);
        }

        @Override
        long filteredLoop(long[] values, int end) {
            LongSlice list = start(first);
            for (int i = 0; i < end; i++) {
                if (values[i] >= 0) {
                    list.appendWithinCap(values[i]);
                }
            }
            return finish(list);
        }

        @Override
        long twoListsLoop(int length) {
            LongSlice times = start(first);
            LongSlice prices = start(second);
            for (long i = 0, time = SEED; i < length; i++, time += i) {
                times.appendWithinCap(time);
                prices.appendWithinCap(time ^ i);
            }
            return finish(times) + finish(prices);
        }
    }
}
