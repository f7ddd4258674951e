package io.offslice.bench;

import java.io.IOException;
import java.nio.file.*;
import java.util.List;

/** Rewrites the tables in the README and in the page on performance. */
final class Pages {
    private static final String BEGIN = "<!-- results:begin -->\n";
    private static final String END = "<!-- results:end -->";

    private Pages() {}

    /** Replaces what stands between the markers. If either page lacks them, neither is changed. */
    static void publish(Path root, List<Row> rows, Results results) throws IOException {
        Tables tables = new Tables(results);
        Path readme = root.resolve("README.md");
        Path performance = root.resolve("docs/performance.md");
        String newReadme = withTable(readme, tables.headlines(rows));
        String newPerformance = withTable(performance, tables.full(rows));
        Files.writeString(readme, newReadme);
        Files.writeString(performance, newPerformance);
    }

    private static String withTable(Path page, String table) throws IOException {
        String text = Files.readString(page);
        int begin = text.indexOf(BEGIN);
        int end = text.indexOf(END);
        if (begin < 0 || end < begin) {
            throw new IllegalArgumentException(page + " lacks the markers " + BEGIN.strip() + " and " + END);
        }
        return text.substring(0, begin) + BEGIN + table + text.substring(end);
    }
}
