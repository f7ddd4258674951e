package io.offslice.bench.everyday;

import static io.offslice.bench.harness.Implementation.NETTY_POOLED;
import static io.offslice.bench.harness.Implementation.NETTY_POOLED_UNSAFE;

import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Row;
import io.offslice.bench.harness.Topic;
import io.offslice.bench.rows.Postings;
import java.util.List;

/** The rows on everyday calls, and on their kin in other element types and sizes. */
public final class EverydayRows {
    private EverydayRows() {}

    /** Returns the rows whose geometric mean is published, and that mean. */
    public static Topic everyday() {
        Topic topic = new Topic("everyday");
        shortLists(topic);
        structs(topic);
        traversals(topic);
        edits(topic);
        bytes(topic);
        tables(topic);
        List<Row> calls = topic.rows();
        topic.row("mean", "The mean of " + calls.size() + " everyday calls")
                .meanOf(calls)
                .headline();
        return topic;
    }

    private static void shortLists(Topic topic) {
        topic.row("new-header", "Grow a short list in a new header").timed(ShortLists.class, "newHeader");
        topic.row("scoped", "Grow three short lists in a scope").timed(ShortLists.class, "scoped");
        adaptive(topic.row("shared-grow", "Grow a short list in a shared arena").timed(ShortLists.class, "sharedGrow"));
        adaptive(topic.row("shared-make", "Make a block in a shared arena").timed(ShortLists.class, "sharedMake"));
    }

    private static void structs(Topic topic) {
        topic.row("struct-append", "Grow a list of structs").timed(Structs.class, "append");
        topic.row("struct-scan", "Read two fields of each struct").timed(Structs.class, "scan");
        topic.row("struct-sort", "`sortFunc` of structs").timed(Structs.class, "sort");
    }

    private static void traversals(Topic topic) {
        topic.row("for-each", "`forEach`").timed(Traversals.class, "forEach");
        topic.row("iterator", "`iterator`").timed(Traversals.class, "iterator");
        topic.row("stream", "`stream` of longs").timed(Traversals.class, "stream");
        topic.row("as-list", "A loop over `asList`").timed(Traversals.class, "asList");
        topic.row("index-of", "`indexOf`").timed(Traversals.class, "indexOf");
        topic.row("search", "`binarySearch`").timed(Traversals.class, "search").naming(Library.JDK, "`Arrays`");
        topic.row("min", "`min` and `sum`").timed(Traversals.class, "minAndSum");
    }

    private static void edits(Topic topic) {
        topic.row("insert", "`insert` and `delete` near the end").timed(Edits.class, "insert");
        topic.row("filter", "Copy longs, and `deleteFunc`").timed(Edits.class, "filter");
        topic.row("sort-func", "`sortFunc` of longs").timed(ComparatorSort.class, "unstable");
        topic.row("append-array", "`appendAll` of 8 short arrays").timed(Edits.class, "appendArray");
        topic.row("stack", "Fill and empty a short stack").timed(Edits.class, "stack");
    }

    private static void bytes(Topic topic) {
        subslice(topic);
        topic.row("encode", "Write a message's fields")
                .timed(Messages.class, "encode")
                .naming(Library.JDK, "`ByteBuffer`");
        adaptive(topic.row("put-text", "`appendUtf8` of 8 words").timed(Texts.class, "putText"));
        adaptive(topic.row("get-text", "`getUtf8` of a word").timed(Texts.class, "getText"));
        topic.row("parse-double", "`parseDouble` of a price")
                .timed(Texts.class, "parsePrice")
                .naming(Library.JDK, "`Double`");
    }

    /** Netty's slice serves for any element type, so it is also the peer of {@code view}. */
    private static Row subslice(Topic topic) {
        return adaptive(
                topic.row("subslice", "`assign` a short range, and read it").timed(Messages.class, "subslice"));
    }

    private static void tables(Topic topic) {
        topic.row("postings", "Append to one of 20,000 rows of a table").timed(Postings.class, "run");
        topic.row("map-build", "Put a new key into a growing `LongMap`")
                .timed(LongMaps.class, "build")
                .per(LongMaps.ENTRIES);
        topic.row("map-count", "`LongMap.add` to a key")
                .timed(LongMaps.class, "count")
                .per(LongMaps.ALL_COUNTS);
        topic.row("map-walk", "Visit an entry of a `LongMap`")
                .timed(LongMaps.class, "walk")
                .per(LongMaps.ENTRIES);
    }

    /** Returns the kin of the everyday calls, which are not in their mean. */
    public static Topic kin() {
        Topic topic = new Topic("calls");
        topic.row("int-queue", "A short burst through a queue of ints").timed(IntLists.class, "queue");
        topic.row("append-range", "`appendRange` of 8 short ranges of ints").timed(IntLists.class, "appendRange");
        topic.row("copy-to", "`copyTo` an array, of 8 short ranges of ints").timed(IntLists.class, "copyTo");
        topic.row("reverse", "`reverse` of ints").timed(IntLists.class, "reverse");
        topic.row("decode", "Read a message's fields")
                .timed(Messages.class, "decode")
                .naming(Library.JDK, "`ByteBuffer`");
        topic.row("view", "`view` a short range of bytes as longs, and read it")
                .timed(Messages.class, "view")
                .peersOf(subslice(new Topic("everyday")));
        topic.row("struct-grow", "Grow a short list of structs").timed(Structs.class, "appendFew");
        topic.row("struct-filter", "Copy structs, and `deleteFunc`").timed(Structs.class, "filter");
        topic.row("sort-stable-func", "`sortStableFunc` of longs").timed(ComparatorSort.class, "stable");
        topic.row("int-stream", "`stream` of ints").timed(Streams.class, "ofInts");
        topic.row("double-stream", "`stream` of doubles").timed(Streams.class, "ofDoubles");
        topic.row("stream-any", "`stream().anyMatch` of doubles").timed(Streams.class, "anyMatch");
        topic.row("parallel-stream", "A parallel stream of about 200,000 longs").timed(ParallelStream.class, "run");
        topic.row("scale", "The loop `s.set(i, s.get(i) * k)`, on doubles").timed(Loops.class, "scale");
        topic.row("scale-ints", "The same loop on ints").timed(Loops.class, "scaleInts");
        topic.row("gather", "`gather` from a table of 256 longs").timed(Loops.class, "gather");
        return topic;
    }

    /** Leaves Netty the allocator that is its default, and the faster one for short-lived buffers. */
    private static Row adaptive(Row row) {
        return row.without(NETTY_POOLED, NETTY_POOLED_UNSAFE);
    }
}
