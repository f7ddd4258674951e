package io.offslice.bench.structures;

import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Row;
import io.offslice.bench.harness.Topic;

/** The rows on heaps, queues and linked lists. */
public final class StructureRows {
    private StructureRows() {}

    public static Topic topic() {
        Topic topic = new Topic("structures");
        heap(topic, 1000);
        // It shows what outgrowing the cache costs. The other structures would show the same, or go through memory in
        // order.
        heap(topic, 1_000_000);
        structure(topic, "struct-heap", "`StructHeap`: remove and push", 1000)
                .timed(Records.class, "run", "isHeap=true", "n=1000")
                .naming(Library.JDK, "`PriorityQueue`");
        structure(topic, "queue", "A queue: `discardFront` and `append`", 1000)
                .timed(Numbers.class, "run", "isHeap=false", "n=1000");
        structure(topic, "linked", "`StructPool` and `Links`: remove and append", 1000)
                .timed(Records.class, "run", "isHeap=false", "n=1000")
                .naming(Library.JDK, "`LinkedList`");
        return topic;
    }

    private static void heap(Topic topic, int n) {
        structure(topic, "heap", "`Heaps`: pop and push", n).timed(Numbers.class, "run", "isHeap=true", "n=" + n);
    }

    private static Row structure(Topic topic, String name, String title, int n) {
        return topic.row(name + "-" + n, title + ", at " + Topic.count(n) + " elements");
    }
}
