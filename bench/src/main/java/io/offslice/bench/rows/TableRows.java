package io.offslice.bench.rows;

import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Row;
import io.offslice.bench.harness.Row.Unit;
import io.offslice.bench.harness.Topic;
import io.offslice.bench.harness.Trial;

/** The rows on many short lists. */
public final class TableRows {
    private final Topic topic = new Topic("rows");
    private final Trial grouping = new Grouping();

    private TableRows() {}

    public static Topic topic() {
        return new TableRows().list();
    }

    private Topic list() {
        Row appendTo = new Topic("everyday").row("postings", "").timed(Postings.class, "run");
        topic.row("postings-cursor", "Append to one of 20,000 rows of a table, by `take` and `put`")
                .timed(Postings.class, "takeAndPut")
                .peersOf(appendTo);
        for (Spread spread : Spread.values()) {
            map("append", spread, "one of 3,000,000 appends", Unit.NANOSECONDS).per(Grouping.APPENDS);
            map("read", spread, "read an element, in a pass over all", Unit.NANOSECONDS)
                    .per(Grouping.APPENDS);
            map("memory", spread, "memory for each element", Unit.BYTES).per(Grouping.APPENDS);
            map("garbage", spread, "heap allocated by an append", Unit.BYTES).per(Grouping.APPENDS);
            map("longest", spread, "the longest append", Unit.LATENCY);
        }
        return topic;
    }

    private Row map(String figure, Spread spread, String title, Unit unit) {
        String name = figure + "-" + spread.id;
        return topic.row(name, "`SliceMap`, " + spread.title + ": " + title)
                .trial(grouping, unit, name)
                .naming(Library.JDK, "`HashMap` of `ArrayList`s");
    }
}
