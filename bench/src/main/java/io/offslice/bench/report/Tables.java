package io.offslice.bench.report;

import io.offslice.bench.plan.Area;
import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Figure;
import io.offslice.bench.plan.Mode;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Row;
import io.offslice.bench.plan.Target;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The results of one JDK, as Markdown. What was not measured is left out. */
public final class Tables {
    /** A figure is marked as unsteady when its quartiles lie further apart than this fraction of it. */
    private static final double UNSTEADY = 0.10;

    private final List<Area> areas;
    private final Results results;

    public Tables(List<Area> areas, Results results) {
        this.areas = areas;
        this.results = results;
    }

    /** Returns each target's ratio and verdict in each mode. */
    public String targets() {
        List<List<String>> lines = new ArrayList<>();
        for (Target target :
                areas.stream().flatMap(area -> area.targets().stream()).toList()) {
            for (Mode mode : Mode.values()) {
                Ratio.of(results, target, mode)
                        .ifPresent(ratio -> lines.add(List.of(
                                target.title(),
                                mode.label(),
                                ratio.text(),
                                Text.goal(target.goal(mode)),
                                ratio.value() >= target.goal(mode) ? "met" : "**missed**",
                                ratio.row().id(),
                                ratio.peer().label())));
            }
        }
        return Text.table(
                "### Targets",
                List.of("Work", "Mode", "Ratio", "Target", "Verdict", "Worst row", "Its best peer"),
                lines);
    }

    /** Returns every entrant's figures, in a table for each area and set of figures. */
    public String figures() {
        StringBuilder text = new StringBuilder();
        for (Area area : areas) {
            Map<List<Figure>, List<Row>> alike = area.rows().stream()
                    .collect(Collectors.groupingBy(Row::figures, LinkedHashMap::new, Collectors.toList()));
            alike.forEach((figures, rows) -> {
                List<String> header = new ArrayList<>(List.of("Row", "Entrant", "Mode"));
                figures.forEach(figure -> header.add(figure.name()));
                header.add("Ratio");
                String heading = "### " + (rows.size() == 1 ? rows.getFirst().id() : area.name());
                text.append(Text.table(
                        heading,
                        header,
                        rows.stream().flatMap(row -> lines(row).stream()).toList()));
            });
        }
        return text.toString();
    }

    private List<List<String>> lines(Row row) {
        List<List<String>> lines = new ArrayList<>();
        for (Entrant entrant : row.entrants()) {
            for (Mode mode : Mode.values()) {
                if (results.has(row, mode, entrant)) {
                    List<String> line =
                            new ArrayList<>(List.of(lines.isEmpty() ? row.id() : "", entrant.label(), mode.label()));
                    row.figures().forEach(figure -> line.add(cell(row, mode, entrant, figure)));
                    line.add(entrant.isOurs() ? ratio(row, mode, entrant) : "");
                    lines.add(line);
                }
            }
        }
        return lines;
    }

    private String cell(Row row, Mode mode, Entrant entrant, Figure figure) {
        boolean unsteady = !figure.equals(Figure.GARBAGE) && results.spread(row, mode, entrant, figure) > UNSTEADY;
        return Text.quantity(results.median(row, mode, entrant, figure), figure.unit()) + (unsteady ? "†" : "");
    }

    private String ratio(Row row, Mode mode, Entrant ours) {
        List<Entrant> peers = row.entrants(Entrant.Role.PEER);
        List<Entrant> others = peers.isEmpty() ? row.entrants(Entrant.Role.LIMIT) : peers;
        return Ratio.of(results, row, row.figures().getFirst(), mode, ours, others)
                .map(ratio -> ratio.text() + " of " + ratio.peer().label())
                .orElse(Text.MISSING);
    }
}
