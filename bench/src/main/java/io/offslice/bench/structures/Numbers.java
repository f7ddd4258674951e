package io.offslice.bench.structures;

import io.offslice.Heaps;
import io.offslice.LongSlice;
import io.offslice.bench.prepare.OrderUsage;
import it.unimi.dsi.fastutil.longs.LongArrayFIFOQueue;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;

/** A heap or a queue of longs. */
public abstract class Numbers extends Steady {
    public static class Offslice extends Numbers {
        private final LongSlice keys = LongSlice.nil(arena());

        @Override
        protected void prepareJvm() {
            super.prepareJvm();
            OrderUsage.heaps();
        }

        @Override
        void add(long key) {
            if (isHeap) {
                Heaps.push(keys, key);
            } else {
                keys.append(key);
            }
        }

        @Override
        long removeFirst() {
            if (isHeap) {
                return Heaps.pop(keys);
            }
            long key = keys.get(0);
            keys.discardFront(1);
            return key;
        }
    }

    public static class Fastutil extends Numbers {
        private final LongHeapPriorityQueue heap = new LongHeapPriorityQueue();
        private final LongArrayFIFOQueue queue = new LongArrayFIFOQueue();

        @Override
        void add(long key) {
            (isHeap ? heap : queue).enqueue(key);
        }

        @Override
        long removeFirst() {
            return (isHeap ? heap : queue).dequeueLong();
        }
    }
}
