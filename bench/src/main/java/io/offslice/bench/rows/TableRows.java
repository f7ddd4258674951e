package io.offslice.bench.rows;

import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Row;
import io.offslice.bench.harness.Row.Unit;
import io.offslice.bench.harness.Topic;
import io.offslice.bench.harness.Trial;

/** The rows on many short lists. */
public final class TableRows {
    private static final Trial GROUPING = new Grouping();

    private TableRows() {}

    public static Topic topic() {
        Topic topic = new Topic("rows");
        Row appendTo = new Topic("everyday").row("postings", "").timed(Postings.class, "run");
        topic.row("postings-cursor", "Append to one of 20,000 rows of a table, by `take` and `put`")
                .timed(Postings.class, "takeAndPut")
                .peersOf(appendTo);
        addMapRows(topic, Implementation.JDK);
        return topic;
    }

    /** The same map beside the JDK's collections, which most users have, and which the best peer would hide. */
    public static Topic besideHashMap() {
        Topic topic = new Topic("hashmap");
        addMapRows(topic, Implementation.FASTUTIL);
        return topic;
    }

    private static void addMapRows(Topic topic, Implementation omitted) {
        for (Spread spread : Spread.values()) {
            var rows = new SpreadRows(topic, spread, omitted);
            rows.add("append", "one of 3,000,000 appends", Unit.NANOSECONDS).per(Grouping.APPENDS);
            rows.add("read", "read an element, in a pass over all", Unit.NANOSECONDS)
                    .per(Grouping.APPENDS);
            rows.add("memory", "memory for each element", Unit.BYTES).per(Grouping.APPENDS);
            rows.add("garbage", "heap allocated by an append", Unit.BYTES).per(Grouping.APPENDS);
            rows.add("longest", "the longest append", Unit.LATENCY);
        }
    }

    private record SpreadRows(Topic topic, Spread spread, Implementation omitted) {
        Row add(String figure, String title, Unit unit) {
            String name = figure + "-" + spread.id;
            return topic.row(name, "`SliceMap`, " + spread.title + ": " + title)
                    .trial(GROUPING, unit, name)
                    .without(omitted)
                    .naming(Library.JDK, "`HashMap`");
        }
    }
}
