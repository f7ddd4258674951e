package io.offslice.bench;

import io.offslice.bench.harness.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Rewrites the tables in the README and in the page on performance, and draws the README's chart. */
final class Pages {
    private static final String END = "<!-- results:end -->";
    private static final String CHART = "docs/growth.svg";

    private Pages() {}

    /** Replaces what stands between markers, and leaves the text around them. If a marker is missing, no file changes. */
    static void publish(Path root, Catalogue catalogue, Results results) throws IOException {
        Tables tables = new Tables(results);
        Optional<String> chart = Chart.of(catalogue.growth(), results);
        String image = "\n![The time to grow a list, beside ArrayList and the best peer](" + CHART + ")\n";
        String machine = results.machine() + "\n";

        Path readme = root.resolve("README.md");
        String headlines = tables.headlines(catalogue.rows());
        if (!headlines.equals(Tables.NOTHING)) {
            headlines += (chart.isPresent() ? image : "") + "\n" + machine;
        }
        String newReadme = replace(readme, Files.readString(readme), "begin", headlines);

        Path performance = root.resolve("docs/performance.md");
        String newPerformance = replace(performance, Files.readString(performance), "machine", machine);
        for (Topic topic : catalogue.topics()) {
            newPerformance = replace(performance, newPerformance, topic.id(), tables.of(topic));
        }

        Files.writeString(readme, newReadme);
        Files.writeString(performance, newPerformance);
        if (chart.isPresent()) {
            Files.writeString(root.resolve(CHART), chart.get());
        } else {
            Files.deleteIfExists(root.resolve(CHART));
        }
    }

    private static String replace(Path page, String text, String name, String content) {
        String marker = "<!-- results:" + name + " -->";
        int begin = text.indexOf(marker);
        int end = text.indexOf(END, begin);
        if (begin < 0 || end < 0 || text.indexOf("<!-- results:", begin + 1) != end) {
            throw new IllegalArgumentException(page + " lacks the markers " + marker + " and " + END);
        }
        return text.substring(0, begin) + marker + "\n" + content + text.substring(end);
    }
}
