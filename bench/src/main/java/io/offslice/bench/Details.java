package io.offslice.bench;

import static io.offslice.bench.Format.NONE;

import io.offslice.bench.harness.Division;
import io.offslice.bench.harness.Job;
import io.offslice.bench.harness.Row;
import io.offslice.bench.harness.Workload.Timed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The table that a run prints. Unlike the published tables, it has every contender and every fork. */
final class Details {
    private Details() {}

    static String table(List<Row> rows, Results results) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(List.of("Row", "Implementation", "Median", "Forks", "Garbage", "Over the best peer"));
        for (Row row : rows) {
            String id = row.id();
            for (List<String> cells : row.isMean() ? means(row, results) : contenders(row, results)) {
                List<String> line = new ArrayList<>(cells);
                line.addFirst(id);
                lines.add(line);
                id = "";
            }
        }
        return Format.table(lines) + "\nAbove 1×, offslice is faster or smaller. " + results.machine() + "\n";
    }

    static String forks(Row row, double[] figures) {
        return Arrays.stream(figures)
                .mapToObj(figure -> Format.amount(row, figure))
                .collect(Collectors.joining("; "));
    }

    /** Returns the garbage for each element, if JMH measured the job. */
    static String garbage(Row row, Job job, Results results) {
        return results.estimate(job, Timed.GARBAGE)
                .map(bytes -> Format.amount(bytes.value() / row.elements(), Row.Unit.BYTES))
                .orElse(NONE);
    }

    private static List<List<String>> means(Row row, Results results) {
        return Arrays.stream(Division.values())
                .map(division -> List.of(name(division), NONE, NONE, NONE, ratio(row, division, results)))
                .toList();
    }

    private static List<List<String>> contenders(Row row, Results results) {
        List<List<String>> lines = new ArrayList<>();
        Row.Part part = row.parts().getFirst();
        for (Division division : Division.values()) {
            part = Comparison.of(row, division, results).map(Comparison::part).orElse(part);
            String name = name(division) + (row.parts().size() > 1 ? " (" + part.figure() + ")" : "");
            Job job = new Job(part.ours(), division.offslice());
            lines.add(line(row, name, job, part.figure(), ratio(row, division, results), results));
        }
        for (Job peer : part.peers()) {
            String flags = peer.implementation().isIn(Division.NO_FLAGS) ? "" : ", with flags";
            lines.add(line(row, row.nameOf(peer.implementation()) + flags, peer, part.figure(), "", results));
        }
        return lines;
    }

    private static List<String> line(Row row, String name, Job job, String figure, String ratio, Results results) {
        return List.of(
                name,
                results.estimate(job, figure)
                        .map(found -> Format.amount(row, found.value()))
                        .orElse(NONE),
                forks(row, results.forks(job, figure)),
                garbage(row, job, results),
                ratio);
    }

    private static String name(Division division) {
        return "offslice, " + division.mode();
    }

    private static String ratio(Row row, Division division, Results results) {
        return Comparison.ratio(row, division, results)
                .filter(ratio -> Double.isFinite(ratio.value()))
                .map(Format::ratio)
                .orElse(NONE);
    }
}
