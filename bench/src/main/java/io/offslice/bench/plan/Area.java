package io.offslice.bench.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The rows and targets of one part of the library. Every JVM of a run builds all areas, so building one does no work. */
public final class Area {
    private final String name;
    private final int heapMebibytes;
    private final List<Row> rows = new ArrayList<>();
    private final List<Target> targets = new ArrayList<>();

    /**
     * Starts an empty area.
     *
     * @param name the start of its rows' ids
     * @param heapMebibytes the heap of its JVMs, which is also an arena's default limit
     */
    public Area(String name, int heapMebibytes) {
        this.name = name;
        this.heapMebibytes = heapMebibytes;
    }

    /** Adds a row that is timed side by side, in batches of so many operations. */
    public TimedRow timed(String id, String title, long operations) {
        return add(new TimedRow(name + "/" + id, title, operations));
    }

    /** Adds a row whose entrants take these figures themselves. */
    public TrialRow trial(String id, String title, Figure... figures) {
        return add(new TrialRow(name + "/" + id, title, List.of(figures)));
    }

    /** Adds a row for a JMH method, given as {@code Class.method}. */
    public JmhRow jmh(String id, String title, String benchmark) {
        return add(new JmhRow(name + "/" + id, title, benchmark));
    }

    /** Adds a target, with its goal in each mode. */
    public Target target(String title, double inDefaultMode, double inNativeMode, List<? extends Row> over) {
        Target target = new Target(title, inDefaultMode, inNativeMode, List.copyOf(over));
        targets.add(target);
        return target;
    }

    public Target target(String title, double inDefaultMode, double inNativeMode, Row... over) {
        return target(title, inDefaultMode, inNativeMode, List.of(over));
    }

    public String name() {
        return name;
    }

    public int heapMebibytes() {
        return heapMebibytes;
    }

    public List<Row> rows() {
        return Collections.unmodifiableList(rows);
    }

    public List<Target> targets() {
        return Collections.unmodifiableList(targets);
    }

    private <R extends Row> R add(R row) {
        if (!row.id().matches("[\\w./-]+")
                || rows.stream().anyMatch(other -> other.id().equals(row.id()))) {
            throw new IllegalArgumentException(
                    "a row needs an id of its own, of letters, digits, dots and hyphens, not " + row.id());
        }
        rows.add(row);
        return row;
    }
}
