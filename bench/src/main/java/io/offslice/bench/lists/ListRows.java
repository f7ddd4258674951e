package io.offslice.bench.lists;

import static io.offslice.bench.harness.Implementation.ARRAY_LIST;
import static io.offslice.bench.harness.Implementation.NETTY_ADAPTIVE;
import static io.offslice.bench.harness.Implementation.NETTY_ADAPTIVE_UNSAFE;
import static io.offslice.bench.harness.Implementation.NETTY_POOLED;
import static io.offslice.bench.harness.Implementation.NETTY_POOLED_UNSAFE;

import io.offslice.bench.harness.Row;
import io.offslice.bench.harness.Topic;

/** The rows on growing and making lists, and on reading and writing their elements. */
public final class ListRows {
    private ListRows() {}

    public static Topic core() {
        Topic topic = new Topic("core");
        grow(topic, 16).without(NETTY_POOLED, NETTY_ADAPTIVE, NETTY_POOLED_UNSAFE, NETTY_ADAPTIVE_UNSAFE);
        grow(topic, 1000).without(NETTY_ADAPTIVE, NETTY_ADAPTIVE_UNSAFE);
        grow(topic, 1_000_000).without(NETTY_POOLED, NETTY_ADAPTIVE, NETTY_POOLED_UNSAFE, NETTY_ADAPTIVE_UNSAFE);
        Row append = topic.row("append", "Append into spare capacity")
                .timed(Append.class, "run", "n=1000", "spare=true")
                .per(1000)
                .without(ARRAY_LIST, NETTY_ADAPTIVE, NETTY_ADAPTIVE_UNSAFE)
                .headline();
        topic.row("append-in-field", "Append into spare capacity, with the list in a field")
                .timed(Append.class, "run", "n=1000", "spare=true", "onlyInField=true")
                .per(1000)
                .without(ARRAY_LIST, NETTY_ADAPTIVE, NETTY_ADAPTIVE_UNSAFE);
        topic.row("append-within-cap", "Append with `appendWithinCap`")
                .timed(AppendWithinCap.class, "run", "n=1000", "spare=true")
                .per(1000)
                .peersOf(append);
        topic.row("make", "Make and release about 128 bytes")
                .timed(Make.class, "run")
                .without(NETTY_POOLED, NETTY_POOLED_UNSAFE)
                .headline();
        topic.row("hand-over", "Fill about 100 bytes, and release them on another thread")
                .timed(HandOver.class, "run")
                .without(NETTY_POOLED, NETTY_POOLED_UNSAFE);
        return topic;
    }

    private static Row grow(Topic topic, int n) {
        return topic.row("grow-" + n, "Grow a list to about " + Topic.count(n) + " longs")
                .timed(Append.class, "run", "n=" + n, "spare=false")
                .per(n)
                .headline();
    }

    public static Topic access() {
        Topic topic = new Topic("lists");
        String foreign = ", after other code has caught index errors";
        Row scan = topic.row("scan", "Sum about 1,000 longs by index")
                .timed(Scan.class, "scan")
                .per(Scan.N)
                .headline();
        topic.row("scan-foreign", "Sum by index" + foreign)
                .timed(Scan.class, "scan", "foreignErrors=true")
                .per(Scan.N)
                .peersOf(scan);
        topic.row("scan-bytes", "Sum by `ByteSlice.getLong`")
                .timed(ByteScan.class, "scan")
                .per(Scan.N)
                .peersOf(scan);
        topic.row("scan-log", "Sum by index, in a view of a `SliceLog`")
                .timed(Scan.class, "scan", "inLog=true")
                .per(Scan.N)
                .peersOf(scan);
        Row fill = topic.row("fill", "Set about 1,000 longs by index")
                .timed(Scan.class, "fill")
                .per(Scan.N)
                .without(ARRAY_LIST);
        topic.row("fill-foreign", "Set by index" + foreign)
                .timed(Scan.class, "fill", "foreignErrors=true")
                .per(Scan.N)
                .peersOf(fill);
        topic.row("read", "Read at a random index")
                .timed(RandomRead.class, "run")
                .headline();
        topic.row("copy", "Copy about 8 longs").timed(Copy.class, "run");
        return topic;
    }
}
