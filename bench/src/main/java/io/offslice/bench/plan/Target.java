package io.offslice.bench.plan;

import java.util.List;

/**
 * A ratio to reach: a peer's figure over ours. Unless told otherwise it takes the worst of its rows, and in each the first
 * figure, the first entrant of ours and the best peer.
 */
public final class Target {
    private final String title;
    private final double inDefaultMode;
    private final double inNativeMode;
    private final List<Row> rows;
    private Figure figure;
    private List<Entrant> named = List.of();
    private boolean mean;
    private boolean headline;

    Target(String title, double inDefaultMode, double inNativeMode, List<Row> rows) {
        this.title = title;
        this.inDefaultMode = inDefaultMode;
        this.inNativeMode = inNativeMode;
        this.rows = rows;
        figure = rows.getFirst().figures().getFirst();
    }

    /** Compares another of the rows' figures. */
    public Target on(Figure other) {
        if (!rows.stream().allMatch(row -> row.figures().contains(other))) {
            throw new IllegalArgumentException("a row of '" + title + "' has no figure " + other.name());
        }
        figure = other;
        return this;
    }

    /** Compares with the best of these alone, be they peers or limits. */
    public Target beside(Entrant... peers) {
        named = List.of(peers);
        if (!rows.stream().allMatch(row -> row.entrants().containsAll(named))) {
            throw new IllegalArgumentException("a row of '" + title + "' lacks one of " + named);
        }
        return this;
    }

    /** Takes the geometric mean of the rows' ratios, in place of the worst. */
    public Target mean() {
        mean = true;
        return this;
    }

    /** Puts the target in the README's table too. */
    public Target headline() {
        headline = true;
        return this;
    }

    public String title() {
        return title;
    }

    public double goal(Mode mode) {
        return mode == Mode.NATIVE ? inNativeMode : inDefaultMode;
    }

    public List<Row> rows() {
        return rows;
    }

    public Figure figure() {
        return figure;
    }

    public List<Entrant> peers(Row row) {
        return named.isEmpty() ? row.entrants(Entrant.Role.PEER) : named;
    }

    public boolean isMean() {
        return mean;
    }

    public boolean isHeadline() {
        return headline;
    }
}
