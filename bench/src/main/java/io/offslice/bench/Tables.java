package io.offslice.bench;

import static io.offslice.bench.Format.NONE;

import io.offslice.bench.harness.Division;
import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Job;
import io.offslice.bench.harness.Row;
import io.offslice.bench.harness.Topic;
import io.offslice.bench.harness.Workload;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The published tables. Rows that have not been measured are left out. */
final class Tables {
    static final String NOTHING = "Nothing has been measured yet.\n";

    /** The rows in the README's table of losses: as many as a reader takes in at a glance. */
    private static final int LOSSES = 5;

    private final Results results;

    Tables(Results results) {
        this.results = results;
    }

    /** Returns a topic's table, with both modes on each line. */
    String of(Topic topic) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(List.of("Work", "Portable", "Best peer", "Ratio", "Native", "Best peer", "Ratio", "Garbage"));
        for (Row row : measured(topic.rows())) {
            List<String> line = new ArrayList<>(List.of(row.title()));
            for (Division division : Division.values()) {
                line.addAll(Comparison.of(row, division, results)
                        .map(best -> cells(row, division, best))
                        .orElse(List.of(NONE, NONE, NONE)));
            }
            line.add(garbage(row));
            lines.add(line);
        }
        return lines.size() == 1 ? NOTHING : Format.table(withoutEmptyColumns(lines));
    }

    /** Returns the README's tables: the headline rows, and the rows with the lowest ratios below 1. */
    String headlines(List<Row> rows) {
        List<Row> measured = measured(rows);
        if (measured.isEmpty()) {
            return NOTHING;
        }
        List<Row> losses = measured.stream()
                .filter(row -> !row.isMean() && !row.isHeadline() && lowestRatio(row) < 1)
                .sorted(Comparator.comparingDouble(this::lowestRatio))
                .limit(LOSSES)
                .toList();
        return "Each ratio is to the best peer. Above 1×, offslice is faster or smaller, and `~` marks a ratio that is unsteady.\n\n"
                + summary("Work", measured.stream().filter(Row::isHeadline).toList())
                + (losses.isEmpty() ? "" : "\n" + summary("The worst losses in other work", losses));
    }

    private List<Row> measured(List<Row> rows) {
        return rows.stream()
                .filter(row -> Arrays.stream(Division.values())
                        .anyMatch(division ->
                                Comparison.ratio(row, division, results).isPresent()))
                .toList();
    }

    private double lowestRatio(Row row) {
        return Arrays.stream(Division.values())
                .flatMap(division -> Comparison.ratio(row, division, results).stream())
                .mapToDouble(Estimate::value)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private List<String> cells(Row row, Division division, Comparison best) {
        if (row.isMean()) {
            return List.of(NONE, NONE, meanAndWorst(row, division, best));
        }
        String part = row.parts().size() > 1 ? " (" + best.part().figure() + ")" : "";
        String ours = Format.amount(row, best.ours().value());
        boolean hasRatio = row.unit() != Row.Unit.LATENCY && !ours.equals(Format.NO_BYTES);
        return List.of(ours + part, peer(row, best), hasRatio ? Format.ratio(best.ratio()) : NONE);
    }

    /** Returns the garbage of native mode, and then that of its best peer. */
    private String garbage(Row row) {
        return Comparison.of(row, Division.WITH_FLAGS, results)
                .filter(best -> !row.isMean() && best.part().ours() instanceof Workload.Timed)
                .map(best -> Details.garbage(row, new Job(best.part().ours(), Implementation.NATIVE), results) + " / "
                        + Details.garbage(row, best.peer(), results))
                .orElse(NONE);
    }

    private String summary(String heading, List<Row> rows) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(List.of(heading, "Portable mode", "Native mode"));
        for (Row row : rows) {
            lines.add(List.of(row.title(), summary(row, Division.NO_FLAGS), summary(row, Division.WITH_FLAGS)));
        }
        return Format.table(lines);
    }

    private String summary(Row row, Division division) {
        Comparison best = Comparison.of(row, division, results).orElse(null);
        if (best == null) {
            return NONE;
        }
        if (row.isMean()) {
            return meanAndWorst(row, division, best);
        }
        return row.unit() == Row.Unit.LATENCY
                ? Format.amount(row, best.ours().value()) + "; " + peer(row, best)
                : Format.ratio(best.ratio()) + " " + row.nameOf(best.peer().implementation());
    }

    private String meanAndWorst(Row row, Division division, Comparison worst) {
        Estimate mean = Comparison.ratio(row, division, results).orElseThrow();
        return Format.ratio(mean) + ", at worst " + Format.ratio(worst.ratio());
    }

    private static String peer(Row row, Comparison best) {
        return row.nameOf(best.peer().implementation()) + " "
                + Format.amount(row, best.theirs().value());
    }

    private static List<List<String>> withoutEmptyColumns(List<List<String>> lines) {
        List<Integer> used = new ArrayList<>();
        for (int i = 0; i < lines.getFirst().size(); i++) {
            int column = i;
            if (lines.stream().skip(1).anyMatch(line -> !line.get(column).equals(NONE))) {
                used.add(column);
            }
        }
        return lines.stream().map(line -> used.stream().map(line::get).toList()).toList();
    }
}
