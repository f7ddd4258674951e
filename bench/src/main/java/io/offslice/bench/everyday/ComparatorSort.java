package io.offslice.bench.everyday;

import io.offslice.LongSlice;
import io.offslice.bench.prepare.OrderUsage;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import org.openjdk.jmh.annotations.Benchmark;

/** Copies a list of longs, and sorts the copy in descending order with a comparator. */
public abstract class ComparatorSort extends Everyday {
    public static class Offslice extends ComparatorSort {
        private final LongSlice[] lists = slices(arrays);
        private final LongSlice work = LongSlice.nil(arena());

        @Override
        protected void prepareJvm() {
            super.prepareJvm();
            OrderUsage.sorts();
        }

        @Benchmark
        public long unstable() {
            work.reslice(0, 0).appendAll(lists[next()]);
            return work.sortFunc((x, y) -> Long.compare(y, x)).get(0);
        }

        @Benchmark
        public long stable() {
            work.reslice(0, 0).appendAll(lists[next()]);
            return work.sortStableFunc((x, y) -> Long.compare(y, x)).get(0);
        }
    }

    public static class Fastutil extends ComparatorSort {
        private final LongArrayList[] lists = lists(arrays);
        private final LongArrayList work = new LongArrayList();

        @Benchmark
        public long unstable() {
            work.clear();
            work.addAll(lists[next()]);
            work.unstableSort((long x, long y) -> Long.compare(y, x));
            return work.getLong(0);
        }

        @Benchmark
        public long stable() {
            work.clear();
            work.addAll(lists[next()]);
            work.sort((long x, long y) -> Long.compare(y, x));
            return work.getLong(0);
        }
    }
}
