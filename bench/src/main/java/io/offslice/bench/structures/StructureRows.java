package io.offslice.bench.structures;

import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Row;
import io.offslice.bench.harness.Topic;

/** The rows on heaps, queues and linked lists. */
public final class StructureRows {
    private StructureRows() {}

    public static Topic topic() {
        Topic topic = new Topic("structures");
        heaps(topic, 1000);
        heaps(topic, 1_000_000);
        // These two go through their memory in order, so their size hardly matters.
        structure(topic, "queue", "A queue: `discardFront` and `append`", 1000)
                .timed(Numbers.class, "run", "isHeap=false", "n=1000");
        structure(topic, "linked", "`StructPool` and `Links`: remove and append", 1000)
                .timed(Records.class, "run", "isHeap=false", "n=1000")
                .naming(Library.JDK, "`LinkedList`");
        return topic;
    }

    private static void heaps(Topic topic, int n) {
        structure(topic, "heap", "`Heaps`: pop and push", n).timed(Numbers.class, "run", "isHeap=true", "n=" + n);
        structure(topic, "struct-heap", "`StructHeap`: remove and push", n)
                .timed(Records.class, "run", "isHeap=true", "n=" + n)
                .naming(Library.JDK, "`PriorityQueue`");
    }

    private static Row structure(Topic topic, String name, String title, int n) {
        return topic.row(name + "-" + n, title + ", at " + Topic.count(n) + " elements");
    }
}
