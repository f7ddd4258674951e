package io.offslice.bench.harness;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The rows of one published table. Each package of benchmarks lists its own, and {@code Catalogue} collects them. */
public final class Topic {
    private final String id;
    private final List<Row> rows = new ArrayList<>();

    /** The id starts the id of each row, and names the table's marker in {@code docs/performance.md}. */
    public Topic(String id) {
        this.id = id;
    }

    /** Adds a row, whose id is the topic's, a slash and this name. */
    public Row row(String name, String title) {
        Row row = new Row(id + "/" + name, title);
        rows.add(row);
        return row;
    }

    public String id() {
        return id;
    }

    public List<Row> rows() {
        return List.copyOf(rows);
    }

    /** Writes a number for a row's title, as in "1,000". */
    public static String count(int number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
