package io.offslice.bench;

import static io.offslice.bench.Format.NONE;

import io.offslice.bench.Workload.Timed;
import io.offslice.bench.harness.*;
import java.math.BigDecimal;
import java.util.*;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables of some results. Rows that have not been measured are left out. */
final class Tables {
    private final Results results;

    Tables(Results results) {
        this.results = results;
    }

    /** Returns the README's table: the headline rows' ratios to {@code ArrayList} and to the best peer, in each mode. */
    String headlines(List<Row> rows) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(List.of(
                "Work", "Portable: `ArrayList`", "Portable: best peer", "Native: `ArrayList`", "Native: best peer"));
        for (Row row : rows) {
            List<String> cells = new ArrayList<>();
            for (Division division : Division.values()) {
                cells.add(Comparison.with(List.of(Library.ARRAY_LIST), row, division, results)
                        .map(found -> Format.roundedDown(found.ratio().mean()) + "×")
                        .orElse(NONE));
                cells.add(Comparison.withBestPeer(row, division, results)
                        .map(found -> Format.roundedDown(found.ratio().mean()) + "× " + found.peer())
                        .orElse(NONE));
            }
            if (row.isHeadline && !cells.stream().allMatch(NONE::equals)) {
                cells.addFirst(row.title);
                lines.add(cells);
            }
        }
        return framed("Above 1×, offslice is faster or smaller.", lines);
    }

    /** Returns every row, with a line for each mode. */
    String full(List<Row> rows) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(
                List.of("Work", "Mode", "offslice", "Best peer", "Its figure", "Ratio", "Target", "Garbage", "Forks"));
        for (Row row : rows) {
            String title = row.title;
            for (Division division : Division.values()) {
                Comparison best =
                        Comparison.withBestPeer(row, division, results).orElse(null);
                if (best != null) {
                    lines.add(List.of(
                            title,
                            division.mode(),
                            amount(row, best.ours(), best.figure(), row.unit)
                                    + (row.parts.size() > 1 && !row.isMean ? " (" + best.figure() + ")" : ""),
                            best.peer(),
                            amount(row, best.theirs(), best.figure(), row.unit),
                            Format.ratio(best.ratio()),
                            target(row, division, best),
                            garbage(row, best),
                            Integer.toString(best.ratio().forks())));
                    title = "";
                }
            }
        }
        return framed(
                "A ratio is the peer's figure over that of offslice, so above 1 offslice is faster or smaller. Garbage is that of\noffslice, then the peer's. A **bold** target is missed.",
                lines);
    }

    /**
     * Returns the time, garbage and bytes held for each element, of offslice, {@code ArrayList} and the best peer.
     *
     * @param held for some rows, the row that says how many bytes their lists hold
     */
    String perElement(List<Row> rows, Map<Row, Row> held) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(List.of(
                "Work", "Division", "Implementation", "Time", "Garbage", "Bytes held", "offslice's speed over it"));
        for (Row row : rows) {
            String title = row.title;
            for (Division division : Division.values()) {
                Comparison best =
                        Comparison.withBestPeer(row, division, results).orElse(null);
                if (best != null) {
                    String name = division == Division.NO_FLAGS ? "no flags" : "with flags";
                    lines.add(line(
                            List.of(title, name, "offslice, " + division.mode()), row, best.ours(), held.get(row), ""));
                    Stream.concat(
                                    Comparison.with(List.of(Library.ARRAY_LIST), row, division, results).stream(),
                                    Stream.of(best))
                            .distinct()
                            .forEach(peer -> lines.add(line(
                                    List.of("", "", peer.peer()),
                                    row,
                                    peer.theirs(),
                                    held.get(row),
                                    Format.ratio(peer.ratio()))));
                    title = "";
                }
            }
        }
        return framed("Figures are for each element. The last line of a division is its fastest peer.", lines);
    }

    private List<String> line(List<String> labels, Row row, Job job, @Nullable Row held, String ratio) {
        List<String> line = new ArrayList<>(labels);
        line.add(amount(row, job, Timed.TIME, row.unit));
        line.add(amount(row, job, Timed.GARBAGE, Row.Unit.BYTES));
        line.add(
                held == null
                        ? NONE
                        : amount(
                                held,
                                new Job(held.parts.getFirst().ours(), job.implementation()),
                                held.parts.getFirst().figure(),
                                held.unit));
        line.add(ratio);
        return line;
    }

    /** Where the target names another peer than the best, the cell also has the ratio to that one. */
    private String target(Row row, Division division, Comparison best) {
        Double target = row.targets.get(division);
        Comparison judged = row.targetPeers.isEmpty()
                ? best
                : Comparison.with(row.targetPeers, row, division, results).orElse(null);
        if (target == null || judged == null) {
            return NONE;
        }
        String number = BigDecimal.valueOf(target).stripTrailingZeros().toPlainString();
        String cell = judged.ratio().mean() < target ? "**" + number + "**" : number;
        return judged.equals(best) ? cell : cell + " of " + judged.peer() + "; is " + Format.ratio(judged.ratio());
    }

    private String garbage(Row row, Comparison best) {
        String ours = amount(row, best.ours(), Timed.GARBAGE, Row.Unit.BYTES);
        return ours.equals(NONE) ? NONE : ours + ", " + amount(row, best.theirs(), Timed.GARBAGE, Row.Unit.BYTES);
    }

    private String amount(Row row, Job job, String figure, Row.Unit unit) {
        return results.estimate(job, figure)
                .filter(_ -> !row.isMean)
                .map(found -> Format.amount(found.mean() / row.divisor, unit))
                .orElse(NONE);
    }

    private String framed(String legend, List<List<String>> lines) {
        return lines.size() == 1
                ? "Nothing has been measured yet.\n"
                : legend + "\n\n" + Format.table(lines) + "\n" + results.machine() + "\n";
    }
}
