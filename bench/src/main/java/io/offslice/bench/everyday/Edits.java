package io.offslice.bench.everyday;

import io.offslice.LongSlice;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import org.openjdk.jmh.annotations.Benchmark;

/** Changes a list of longs. */
public abstract class Edits extends Everyday {
    /** Calls in an operation that appends short ranges. */
    private static final int RANGES = 8;

    public static class Offslice extends Edits {
        private final LongSlice[] lists = slices(arrays);
        private final LongSlice work = LongSlice.nil(arena());

        @Benchmark
        public long insert() {
            LongSlice list = lists[next()];
            long at = list.len() - shortLengths.next();
            return list.insert(at, SEED).delete(at, at + 1).len();
        }

        @Benchmark
        public long filter() {
            work.reslice(0, 0).appendAll(lists[next()]);
            return work.deleteFunc(value -> (value & 7) == 0).len();
        }

        @Benchmark
        public long appendArray() {
            work.reslice(0, 0);
            for (int i = 0; i < RANGES; i++) {
                work.appendAll(arrays[0], i, shortLengths.next());
            }
            return work.len();
        }

        @Benchmark
        public long stack() {
            for (int i = 0, depth = shortLengths.next(); i < depth; i++) {
                work.append(i);
            }
            long sum = 0;
            while (!work.isEmpty()) {
                sum += work.removeLast();
            }
            return sum;
        }
    }

    public static class Fastutil extends Edits {
        private final LongArrayList[] lists = lists(arrays);
        private final LongArrayList work = new LongArrayList();

        @Benchmark
        public long insert() {
            LongArrayList list = lists[next()];
            int at = list.size() - shortLengths.next();
            list.add(at, SEED);
            list.removeLong(at);
            return list.size();
        }

        @Benchmark
        public long filter() {
            work.clear();
            work.addAll(lists[next()]);
            work.removeIf((long value) -> (value & 7) == 0);
            return work.size();
        }

        @Benchmark
        public long appendArray() {
            work.clear();
            for (int i = 0; i < RANGES; i++) {
                work.addElements(work.size(), arrays[0], i, shortLengths.next());
            }
            return work.size();
        }

        @Benchmark
        public long stack() {
            for (int i = 0, depth = shortLengths.next(); i < depth; i++) {
                work.push(i);
            }
            long sum = 0;
            while (!work.isEmpty()) {
                sum += work.popLong();
            }
            return sum;
        }
    }
}
