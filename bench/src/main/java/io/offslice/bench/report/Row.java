package io.offslice.bench.report;

import io.offslice.bench.harness.Division;
import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Prepared;
import io.offslice.bench.harness.Trial;
import io.offslice.bench.measure.Job;
import io.offslice.bench.measure.Workload;
import io.offslice.bench.measure.Workload.Timed;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One line of the published results: what is measured, what it is compared with, and its target. Less is better in every figure. */
public final class Row {
    /** What a figure counts. */
    public enum Unit {
        NANOSECONDS,
        BYTES
    }

    /** One figure of offslice in a workload, and the workload whose peers it is compared with, which is mostly the same. */
    record Part(Workload ours, Workload peers, String figure) {}

    final String id;
    final String title;
    final Unit unit;
    List<Part> parts;

    /** Whether the ratio of several parts is their geometric mean. Otherwise it is the worst. */
    boolean isMean;

    /** Figures are divided by this, to give them for one element. */
    double divisor = 1;

    final Map<Division, Double> targets = new EnumMap<>(Division.class);

    /** The libraries that the target names. If there are none, it is set against the best peer. */
    List<Library> targetPeers = List.of();

    boolean isHeadline;
    private final Map<Library, String> names = new EnumMap<>(Library.class);

    private Row(String id, String title, Unit unit, List<Part> parts) {
        this.id = id;
        this.title = title;
        this.unit = unit;
        this.parts = parts;
    }

    /** Returns a row for a JMH benchmark method. Each parameter is written {@code name=value}. */
    public static Row timed(String id, String title, Class<? extends Prepared> type, String method, String... params) {
        Workload workload = new Timed(
                type,
                method,
                Arrays.stream(params)
                        .map(param -> param.split("=", 2))
                        .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1])));
        return new Row(id, title, Unit.NANOSECONDS, List.of(new Part(workload, workload, Timed.TIME)));
    }

    /** Returns a row for a figure of a trial, or for the worst of several. Rows with the same trial object share its runs. */
    public static Row trial(String id, String title, Trial trial, Unit unit, String... figures) {
        Workload workload = new Workload.Program(trial);
        return new Row(
                id,
                title,
                unit,
                Arrays.stream(figures)
                        .map(figure -> new Part(workload, workload, figure))
                        .toList());
    }

    /** Returns a row for the geometric mean of other rows' ratios. */
    public static Row mean(String id, String title, List<Row> rows) {
        Row mean = new Row(
                id,
                title,
                Unit.NANOSECONDS,
                rows.stream().flatMap(row -> row.parts.stream()).toList());
        mean.isMean = true;
        return mean;
    }

    /** Gives figures for each element, where an operation handles so many. */
    public Row per(int elements) {
        divisor = elements;
        return this;
    }

    /** Sets the ratios to reach, against the best of these libraries, or against the best peer if none is named. */
    public Row target(double portable, double nativeMode, Library... peers) {
        targets.put(Division.NO_FLAGS, portable);
        targets.put(Division.WITH_FLAGS, nativeMode);
        targetPeers = List.of(peers);
        return this;
    }

    /** Takes the peers' measurements from another row, whose work is the same for them. */
    public Row peersOf(Row other) {
        Part part = parts.getFirst();
        parts = List.of(new Part(part.ours, other.parts.getFirst().peers, part.figure));
        return this;
    }

    /** Says what a library's class uses in this row, such as {@code Arrays.sort} for the JDK. */
    public Row naming(Library library, String name) {
        names.put(library, name);
        return this;
    }

    /** Puts the row into the README too. */
    public Row headline() {
        isHeadline = true;
        return this;
    }

    public String id() {
        return id;
    }

    /** Returns the jobs that this row needs, with repeats if its parts share a workload. */
    public Stream<Job> jobs() {
        return parts.stream()
                .flatMap(part -> Stream.concat(
                        Implementation.of(Library.OFFSLICE).stream().map(each -> new Job(part.ours, each)),
                        part.peers.implementations().stream()
                                .filter(each ->
                                        each.library() != Library.OFFSLICE || targetPeers.contains(Library.OFFSLICE))
                                .map(each -> new Job(part.peers, each))));
    }

    String nameOf(Implementation implementation) {
        return names.getOrDefault(implementation.library(), implementation.label());
    }
}
