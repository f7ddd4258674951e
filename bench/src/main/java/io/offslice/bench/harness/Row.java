package io.offslice.bench.harness;

import io.offslice.bench.harness.Workload.Timed;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One line of the published results: what is measured, and what it is compared with. Less is better in every figure. */
public final class Row {
    /** What a figure counts. */
    public enum Unit {
        NANOSECONDS,
        /** Nanoseconds of a pause or a percentile. They are published in microseconds, and never as a ratio. */
        LATENCY,
        BYTES
    }

    /** One figure of offslice in a workload, and the peers that it is compared with, mostly in the same workload. */
    public record Part(Workload ours, List<Job> peers, String figure) {}

    private final String id;
    private final String title;
    private final Map<Library, String> names = new EnumMap<>(Library.class);
    private List<Part> parts = List.of();
    private Unit unit = Unit.NANOSECONDS;
    private int elements = 1;
    private List<Row> members = List.of();
    private boolean isHeadline;

    Row(String id, String title) {
        this.id = id;
        this.title = title;
    }

    /** Measures a JMH benchmark method. Each parameter is written {@code name=value}. */
    public Row timed(Class<? extends Prepared> type, String method, String... params) {
        Map<String, String> values = new HashMap<>();
        for (String param : params) {
            String[] pair = param.split("=", 2);
            values.put(pair[0], pair[1]);
        }
        return measuring(new Timed(type, method, values), Timed.TIME);
    }

    /** Takes a figure of a trial, or the worst of several. Rows with the same trial object share its runs. */
    public Row trial(Trial trial, Unit unit, String... figures) {
        this.unit = unit;
        return measuring(new Workload.Program(trial), figures);
    }

    private Row measuring(Workload workload, String... figures) {
        List<Job> peers = workload.implementations().stream()
                .filter(Implementation::isPeer)
                .map(each -> new Job(workload, each))
                .toList();
        parts = Arrays.stream(figures)
                .map(figure -> new Part(workload, peers, figure))
                .toList();
        return this;
    }

    /** Takes the geometric mean of other rows' ratios. */
    public Row meanOf(List<Row> rows) {
        members = List.copyOf(rows);
        parts = rows.stream().flatMap(row -> row.parts.stream()).toList();
        return this;
    }

    /** Gives figures for each element, where an operation handles so many. */
    public Row per(int elements) {
        this.elements = elements;
        return this;
    }

    /** Leaves out peers that are far from the best in this row, which spares their forks. */
    public Row without(Implementation... slower) {
        List<Implementation> omitted = List.of(slower);
        List<Job> peers = parts.getFirst().peers.stream()
                .filter(job -> !omitted.contains(job.implementation()))
                .toList();
        return against(peers);
    }

    /** Takes the peers' measurements from another row, whose work is the same for them. */
    public Row peersOf(Row other) {
        return against(other.parts.getFirst().peers);
    }

    private Row against(List<Job> peers) {
        parts = parts.stream()
                .map(part -> new Part(part.ours, peers, part.figure))
                .toList();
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

    public String title() {
        return title;
    }

    public List<Part> parts() {
        return parts;
    }

    public Unit unit() {
        return unit;
    }

    /** Returns the number by which figures are divided. */
    public int elements() {
        return elements;
    }

    /** Says whether the ratio of several parts is their geometric mean. Otherwise it is the worst. */
    public boolean isMean() {
        return !members.isEmpty();
    }

    /** Returns the rows of which this is the mean, or else this row alone. */
    public Stream<Row> members() {
        return isMean() ? members.stream() : Stream.of(this);
    }

    public boolean isHeadline() {
        return isHeadline;
    }

    /** Returns the jobs that this row needs. In each part, the peers stand between the two modes of offslice. */
    public Stream<Job> jobs() {
        return parts.stream()
                .flatMap(part -> Stream.of(
                        List.of(new Job(part.ours, Implementation.PORTABLE)),
                        part.peers,
                        List.of(new Job(part.ours, Implementation.NATIVE))))
                .flatMap(List::stream)
                .distinct();
    }

    public String nameOf(Implementation implementation) {
        return names.getOrDefault(implementation.library(), implementation.label());
    }
}
