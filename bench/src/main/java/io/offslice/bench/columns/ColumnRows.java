package io.offslice.bench.columns;

import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Row;
import io.offslice.bench.harness.Topic;

/** The rows on sorting and reducing columns. */
public final class ColumnRows {
    private ColumnRows() {}

    public static Topic topic() {
        Topic topic = new Topic("columns");
        sort(topic, 10);
        sort(topic, 1000).headline();
        topic.row("sort-bytes", "Sort about 10,000 random bytes")
                .timed(ByteSort.class, "run")
                .naming(Library.JDK, "`Arrays.sort`");
        topic.row("first-sorts", "A fresh JVM's first five sorts, worst type and shape")
                .trial(new FirstSorts(), Row.Unit.NANOSECONDS, FirstSorts.figures())
                .per(FirstSorts.ELEMENTS)
                .naming(Library.JDK, "`Arrays.sort`");
        topic.row("sort-with", "`sortWith` of 1,000,000 pairs of longs").timed(LargeSort.class, "sortWith");
        topic.row("argsort", "`argsort` of 1,000,000 longs").timed(LargeSort.class, "argsort");
        topic.row("sort-stable", "`sortStable(field)` of 500,000 structs").timed(StructSort.class, "run");
        topic.row("reduce", "`sum`, `min` and `indexOf` over about 10,000 longs")
                .timed(Reduce.class, "run")
                .per(Reduce.READS);
        return topic;
    }

    private static Row sort(Topic topic, int n) {
        return topic.row("sort-" + n, "Sort about " + Topic.count(n) + " elements, all types and shapes")
                .timed(Sort.class, "run", "n=" + n)
                .naming(Library.JDK, "`Arrays.sort`");
    }
}
