package io.offslice.bench.report;

import io.offslice.bench.day.Day;
import io.offslice.bench.plan.Area;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Row;
import io.offslice.bench.plan.Target;
import io.offslice.bench.workload.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The project's stored results, and every figure that is published from them. */
public final class Report {
    private static final Pattern STORED = Pattern.compile("jdk-(\\d+)\\.tsv");
    private static final String README = "README.md";
    private static final String PERFORMANCE = "docs/performance.md";

    private final List<Area> areas;
    private final List<Row> rows;
    private final List<Target> targets;
    private final Path root;
    private final Path data;

    /** Takes the project's directory. It refuses pages without their markers now, and not after a long run. */
    public Report(List<Area> areas, Path root) throws IOException {
        this.areas = areas;
        this.root = root;
        rows = areas.stream().flatMap(area -> area.rows().stream()).toList();
        targets = areas.stream().flatMap(area -> area.targets().stream()).toList();
        data = root.resolve("bench/data");
        Page.read(root.resolve(README));
        Page.read(root.resolve(PERFORMANCE));
    }

    /** Stores the rows that were measured in place of their old samples, and drops rows that the suite no longer has. */
    public void store(int jdk, Results measured) throws IOException {
        Path file = Files.createDirectories(data).resolve("jdk-" + jdk + ".tsv");
        Results old = Files.exists(file) ? Results.load(file) : new Results();
        Results merged = new Results();
        rows.forEach(row -> merged.replace(row, measured.has(row) ? measured : old));
        merged.save(file);
    }

    /** Rewrites the full results, the charts and the two tables. All but the full results lead with the newest JDK. */
    public void publish() throws IOException {
        SequencedMap<Integer, Results> byJdk = stored();
        int jdk = byJdk.firstEntry().getKey();
        Results newest = byJdk.firstEntry().getValue();
        Files.writeString(root.resolve("bench/results.md"), fullResults(byJdk));

        StringBuilder page = new StringBuilder(Overview.table(targets, byJdk) + settings(newest));
        Path images = Files.createDirectories(root.resolve("docs/img"));
        for (Map.Entry<String, String> chart : charts(newest, jdk).entrySet()) {
            Files.writeString(images.resolve(chart.getKey() + ".svg"), chart.getValue());
            page.append("![Chart: %s](img/%1$s.svg)\n".formatted(chart.getKey()));
        }
        Page.read(root.resolve(PERFORMANCE)).write(page.toString());
        Page.read(root.resolve(README)).write(Overview.headline(targets, newest, jdk));
    }

    private SequencedMap<Integer, Results> stored() throws IOException {
        SequencedMap<Integer, Results> byJdk = new TreeMap<>(Comparator.<Integer>reverseOrder());
        try (Stream<Path> files = Files.isDirectory(data) ? Files.list(data) : Stream.empty()) {
            for (Path file : files.toList()) {
                Matcher name = STORED.matcher(file.getFileName().toString());
                if (name.matches()) {
                    byJdk.put(Integer.valueOf(name.group(1)), Results.load(file));
                }
            }
        }
        if (byJdk.isEmpty()) {
            throw new IllegalStateException("there are no results in " + data + "; ./run bench run --save takes them");
        }
        return byJdk;
    }

    private Map<String, String> charts(Results results, int jdk) {
        Map<String, String> charts = new LinkedHashMap<>();
        charts.put("ratios", RatioChart.draw(Overview.measured(targets, results), results, jdk));
        measured(Lists.LATENCY, results).ifPresent(row -> charts.put("latency", LatencyChart.draw(row, results, jdk)));
        measured(Day.ID, results).ifPresent(row -> charts.put("day", DayChart.draw(row, results, jdk)));
        return charts;
    }

    private Optional<Row> measured(String id, Results results) {
        return rows.stream()
                .filter(row -> row.id().equals(id) && results.has(row))
                .findFirst();
    }

    private String fullResults(SequencedMap<Integer, Results> byJdk) {
        StringBuilder text = new StringBuilder("""
                # Results

                `./run bench report` writes this page from the samples in `data/`, which `./run bench run --save` takes.
                [Performance](../docs/performance.md#method) has the method. A ratio is the best peer's figure over ours, so
                above 1 offslice is better. † marks a figure whose quartiles lie more than a tenth of it apart.

                """);
        byJdk.forEach((jdk, results) -> {
            Tables tables = new Tables(areas, results);
            text.append("## JDK " + jdk + "\n\n" + settings(results) + tables.targets() + tables.figures());
        });
        List<List<String>> titles =
                rows.stream().map(row -> List.of(row.id(), row.title())).toList();
        return text.append(Text.table("## Rows", List.of("Row", "Work"), titles))
                        .toString()
                        .stripTrailing() + "\n";
    }

    /** Returns the setting that most rows were measured in, and then each other one with its rows. */
    private String settings(Results results) {
        List<Map.Entry<String, List<String>>> groups = rows.stream()
                .filter(results::has)
                .collect(Collectors.groupingBy(
                        results::setting, TreeMap::new, Collectors.mapping(Row::id, Collectors.toList())))
                .entrySet()
                .stream()
                .sorted(Comparator.comparingInt(group -> -group.getValue().size()))
                .toList();
        StringBuilder text = new StringBuilder();
        for (Map.Entry<String, List<String>> group : groups) {
            text.append(text.isEmpty() ? "" : "For " + String.join(", ", group.getValue()) + ": ");
            text.append(group.getKey()).append('\n');
        }
        return text.append('\n').toString();
    }
}
