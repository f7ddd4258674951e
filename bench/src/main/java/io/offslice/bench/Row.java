package io.offslice.bench;

import io.offslice.bench.Workload.Timed;
import io.offslice.bench.harness.*;
import java.util.*;
import java.util.stream.Stream;

/** One line of the published results: what is measured, what it is compared with, and its target. Less is better in every figure. */
final class Row {
    /** What a figure counts. */
    enum Unit {
        NANOSECONDS,
        BYTES
    }

    /** One figure of offslice in a workload, and the workload whose peers it is compared with, which is mostly the same. */
    record Part(Workload ours, Workload peers, String figure) {}

    final String id;
    final String title;
    Unit unit = Unit.NANOSECONDS;
    List<Part> parts = List.of();

    /** Whether the ratio of several parts is their geometric mean. Otherwise it is the worst. */
    boolean isMean;

    /** Figures are divided by this, to give them for one element. */
    double divisor = 1;

    final Map<Division, Double> targets = new EnumMap<>(Division.class);

    /** The libraries that the target names. If there are none, it is set against the best peer. */
    List<Library> targetPeers = List.of();

    boolean isHeadline;
    private final Map<Library, String> names = new EnumMap<>(Library.class);

    Row(String id, String title) {
        this.id = id;
        this.title = title;
    }

    /** Measures a JMH benchmark method. Each parameter is written {@code name=value}. */
    Row timed(Class<? extends Prepared> type, String method, String... params) {
        Map<String, String> values = new HashMap<>();
        Arrays.stream(params).map(param -> param.split("=", 2)).forEach(pair -> values.put(pair[0], pair[1]));
        Workload workload = new Timed(type, method, values);
        parts = List.of(new Part(workload, workload, Timed.TIME));
        return this;
    }

    /** Takes a figure of a trial, or the worst of several. Rows with the same trial object share its runs. */
    Row trial(Trial trial, Unit unit, String... figures) {
        Workload workload = new Workload.Program(trial);
        parts = Arrays.stream(figures)
                .map(figure -> new Part(workload, workload, figure))
                .toList();
        this.unit = unit;
        return this;
    }

    /** Takes the geometric mean of other rows' ratios. */
    Row meanOf(List<Row> rows) {
        parts = rows.stream().flatMap(row -> row.parts.stream()).toList();
        isMean = true;
        return this;
    }

    /** Gives figures for each element, where an operation handles so many. */
    Row per(int elements) {
        divisor = elements;
        return this;
    }

    /** Sets the ratios to reach, against the best of these libraries, or against the best peer if none is named. */
    Row target(double portable, double nativeMode, Library... peers) {
        targets.put(Division.NO_FLAGS, portable);
        return nativeTarget(nativeMode, peers);
    }

    /** Sets a target for native mode alone. */
    Row nativeTarget(double nativeMode, Library... peers) {
        targets.put(Division.WITH_FLAGS, nativeMode);
        targetPeers = List.of(peers);
        return this;
    }

    /** Takes the peers' measurements from another row, whose work is the same for them. */
    Row peersOf(Row other) {
        Part part = parts.getFirst();
        parts = List.of(new Part(part.ours, other.parts.getFirst().peers, part.figure));
        return this;
    }

    /** Says what a library's class uses in this row, such as {@code Arrays.sort} for the JDK. */
    Row naming(Library library, String name) {
        names.put(library, name);
        return this;
    }

    /** Puts the row into the README too. */
    Row headline() {
        isHeadline = true;
        return this;
    }

    public String id() {
        return id;
    }

    /** Returns the jobs that this row needs, with repeats if its parts share a workload. */
    Stream<Job> jobs() {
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
