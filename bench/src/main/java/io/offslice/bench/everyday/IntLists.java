package io.offslice.bench.everyday;

import io.offslice.IntSlice;
import io.offslice.bench.harness.Lengths;
import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import org.openjdk.jmh.annotations.Benchmark;

/** Uses lists of ints as a queue, copies short ranges of them, and reverses them. */
public abstract class IntLists extends Everyday {
    /** Calls in an operation that copies short ranges. */
    private static final int RANGES = 8;

    final int[] target = new int[RANGES + Lengths.longest(SHORT)];

    public static class Offslice extends IntLists {
        private final IntSlice[] lists = each(arrays, values -> IntSlice.of(arena(), ints(values)), IntSlice[]::new);
        private final IntSlice queue = lists[0].copy();
        private final IntSlice work = IntSlice.nil(arena());

        /** Adds a burst to a queue, and takes as many from its front. */
        @Benchmark
        public long queue() {
            int burst = shortLengths.next();
            for (int i = 0; i < burst; i++) {
                queue.append(i);
            }
            long sum = 0;
            for (int i = 0; i < burst; i++) {
                sum += queue.get(0);
                queue.discardFront(1);
            }
            return sum;
        }

        @Benchmark
        public long appendRange() {
            IntSlice source = lists[next()];
            work.reslice(0, 0);
            for (int i = 0; i < RANGES; i++) {
                work.appendRange(source, i, (long) i + shortLengths.next());
            }
            return work.len();
        }

        @Benchmark
        public long copyTo() {
            IntSlice source = lists[next()];
            for (int i = 0; i < RANGES; i++) {
                source.copyTo(i, target, i, shortLengths.next());
            }
            return target[RANGES];
        }

        @Benchmark
        public long reverse() {
            return lists[next()].reverse().get(0);
        }
    }

    public static class Fastutil extends IntLists {
        private final IntArrayList[] lists =
                each(arrays, values -> new IntArrayList(ints(values)), IntArrayList[]::new);
        private final IntArrayFIFOQueue queue = new IntArrayFIFOQueue();
        private final IntArrayList work = new IntArrayList();

        @Override
        protected void open() {
            lists[0].forEach((int value) -> queue.enqueue(value));
        }

        @Benchmark
        public long queue() {
            int burst = shortLengths.next();
            for (int i = 0; i < burst; i++) {
                queue.enqueue(i);
            }
            long sum = 0;
            for (int i = 0; i < burst; i++) {
                sum += queue.dequeueInt();
            }
            return sum;
        }

        @Benchmark
        public long appendRange() {
            IntArrayList source = lists[next()];
            work.clear();
            for (int i = 0; i < RANGES; i++) {
                work.addElements(work.size(), source.elements(), i, shortLengths.next());
            }
            return work.size();
        }

        @Benchmark
        public long copyTo() {
            IntArrayList source = lists[next()];
            for (int i = 0; i < RANGES; i++) {
                source.getElements(i, target, i, shortLengths.next());
            }
            return target[RANGES];
        }

        @Benchmark
        public long reverse() {
            IntArrayList list = lists[next()];
            return IntArrays.reverse(list.elements(), 0, list.size())[0];
        }
    }
}
