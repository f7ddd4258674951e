package io.offslice.bench.plan;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;

/** A row whose entrants take turns in one JVM, which all timed rows of the area share. */
public final class TimedRow extends Row {
    private final Map<Entrant, Callable<? extends Work>> works = new HashMap<>();
    private final long operations;
    private int millis = 500;
    private int rounds = 9;

    TimedRow(String id, String title, long operations) {
        super(id, title, List.of(Figure.TIME, Figure.GARBAGE));
        this.operations = operations;
    }

    /** Adds an entrant. Its work is built only in the measured JVM, just before the row runs, and closed after it. */
    public TimedRow with(Entrant entrant, Callable<? extends Work> work) {
        enter(entrant);
        works.put(entrant, work);
        return this;
    }

    /**
     * Replaces the default of 500 ms and 9 rounds.
     *
     * @param millis each entrant's time, half to warm up and half measured
     * @param rounds the number of samples, each of at least one batch
     */
    public TimedRow effort(int millis, int rounds) {
        this.millis = millis;
        this.rounds = rounds;
        return this;
    }

    public Work open(Entrant entrant) throws Exception {
        return Objects.requireNonNull(works.get(entrant)).call();
    }

    /** Returns the number of operations in a batch. */
    public long operations() {
        return operations;
    }

    public int millis() {
        return millis;
    }

    public int rounds() {
        return rounds;
    }
}
