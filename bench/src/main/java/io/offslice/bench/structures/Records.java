package io.offslice.bench.structures;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import io.offslice.Links;
import io.offslice.StructField;
import io.offslice.StructHeap;
import io.offslice.StructPool;
import io.offslice.StructSlice;
import java.lang.foreign.MemoryLayout;
import java.util.LinkedList;
import java.util.PriorityQueue;
import java.util.Queue;

/** A heap or a linked list of records, each with a key and an id. */
public abstract class Records extends Steady {
    long ids;

    public static class Offslice extends Records {
        private static final MemoryLayout TIMER =
                MemoryLayout.structLayout(JAVA_LONG.withName("key"), JAVA_LONG.withName("id"));
        private static final StructField.OfLong TIMER_KEY = StructField.ofLong(TIMER, "key");
        private static final StructField.OfLong TIMER_ID = StructField.ofLong(TIMER, "id");

        private static final MemoryLayout NODE = MemoryLayout.structLayout(
                JAVA_LONG.withName("key"),
                JAVA_LONG.withName("id"),
                JAVA_INT.withName("prev"),
                JAVA_INT.withName("next"));
        private static final StructField.OfLong NODE_KEY = StructField.ofLong(NODE, "key");
        private static final StructField.OfLong NODE_ID = StructField.ofLong(NODE, "id");
        private static final Links LINKS = Links.of(StructField.ofInt(NODE, "prev"), StructField.ofInt(NODE, "next"));

        private final StructSlice timers = StructSlice.nil(arena(), TIMER);
        private final StructHeap heap = StructHeap.of(timers, TIMER_KEY);
        private final StructPool pool = StructPool.make(arena(), NODE);
        private final StructSlice nodes = pool.rows();
        private final long head = pool.alloc();

        public Offslice() {
            LINKS.init(nodes, head);
        }

        @Override
        void add(long key) {
            if (isHeap) {
                long timer = timers.appendZero();
                TIMER_KEY.set(timers, timer, key);
                TIMER_ID.set(timers, timer, ids++);
                heap.push();
            } else {
                long node = pool.alloc();
                NODE_KEY.set(nodes, node, key);
                NODE_ID.set(nodes, node, ids++);
                LINKS.insertBefore(nodes, node, head);
            }
        }

        @Override
        long removeFirst() {
            if (isHeap) {
                long key = TIMER_KEY.get(timers, 0);
                heap.remove(0);
                return key;
            }
            long node = LINKS.next(nodes, head);
            long key = NODE_KEY.get(nodes, node);
            LINKS.unlink(nodes, node);
            pool.free(node);
            return key;
        }
    }

    public static class Jdk extends Records {
        record Entry(long key, long id) {}

        private final Queue<Entry> heap = new PriorityQueue<>((a, b) -> Long.compare(a.key(), b.key()));

        @SuppressWarnings("JdkObsolete") // It is the JDK's doubly linked list.
        private final Queue<Entry> list = new LinkedList<>();

        @Override
        void add(long key) {
            (isHeap ? heap : list).add(new Entry(key, ids++));
        }

        @Override
        long removeFirst() {
            return (isHeap ? heap : list).remove().key();
        }
    }
}
