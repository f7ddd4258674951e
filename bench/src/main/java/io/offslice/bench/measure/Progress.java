package io.offslice.bench.measure;

import java.util.Locale;

/** Prints a line for each fork, with the time left: the plan's estimate, scaled by how the forks so far have kept to it. */
final class Progress {
    /** The estimate counts as this many seconds of evidence, so that one slow start does not swing it. */
    private static final double PRIOR_SECONDS = 30;

    private final long startNanos = System.nanoTime();
    private final int steps;
    private final double plannedSeconds;
    private int started;
    private double doneSeconds;

    Progress(int steps, double plannedSeconds) {
        this.steps = steps;
        this.plannedSeconds = plannedSeconds;
    }

    void start(String name) {
        double elapsed = (System.nanoTime() - startNanos) / 1e9;
        long left =
                Math.round((plannedSeconds - doneSeconds) * (elapsed + PRIOR_SECONDS) / (doneSeconds + PRIOR_SECONDS));
        System.out.printf(Locale.ROOT, "[%3d/%d, %2d:%02d left] %-42s", ++started, steps, left / 60, left % 60, name);
        System.out.flush();
    }

    void end(double planned, String outcome) {
        doneSeconds += planned;
        System.out.println(outcome);
    }
}
