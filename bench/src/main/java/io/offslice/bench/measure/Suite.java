package io.offslice.bench.measure;

import io.offslice.bench.plan.Area;
import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.JmhRow;
import io.offslice.bench.plan.Mode;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Row;
import io.offslice.bench.plan.TimedRow;
import io.offslice.bench.plan.TrialRow;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/** Measures rows one after another, so that the entrants that are compared run within seconds of each other. */
public final class Suite {
    private static final List<Mode> MODES = Machine.isLinux() ? List.of(Mode.values()) : List.of(Mode.DEFAULT);

    /** One JVM, and the rows that are spoilt if it fails. */
    private record Step(String name, List<Row> rows, Fork fork) {}

    private interface Fork {
        void run(Forks forks) throws IOException, InterruptedException, RunnerException;
    }

    private final Effort effort;
    private final Path directory;
    private final Class<?> childMain;
    private final List<String> failures = new ArrayList<>();

    /** Takes the directory for the log and the run's samples, and a main class that calls {@link Child#run}. */
    public Suite(Effort effort, Path directory, Class<?> childMain) {
        this.effort = effort;
        this.directory = directory;
        this.childMain = childMain;
    }

    /** Returns what could not be measured, and why. One failure does not end a run. */
    public List<String> failures() {
        return List.copyOf(failures);
    }

    /** Returns the samples of the chosen rows. A row that lost an entrant is left out whole, lest it flatter a ratio. */
    public Results run(List<Area> areas, List<Row> chosen) throws IOException, InterruptedException {
        Results results = new Results();
        String setting = Machine.describe() + " Forks: " + effort.forks() + ".";
        chosen.forEach(row -> results.setSetting(row, setting));
        List<Step> steps =
                areas.stream().flatMap(area -> steps(area, chosen).stream()).toList();
        List<Row> spoilt = new ArrayList<>();
        Path logFile = directory.resolve("last.log");
        Path samples = directory.resolve("last.tsv");
        System.out.println("JMH's output goes to " + logFile + ", and the samples to " + samples);
        long start = System.nanoTime();
        try (PrintStream log = new PrintStream(logFile.toFile(), StandardCharsets.UTF_8)) {
            Forks forks = new Forks(effort, results, log, directory.resolve("child.tsv"), childMain);
            for (int i = 0; i < steps.size(); i++) {
                Step step = steps.get(i);
                long seconds = (System.nanoTime() - start) / 1_000_000_000;
                System.out.printf(
                        Locale.ROOT,
                        "[%2d:%02d, %3d/%d] %s%n",
                        seconds / 60,
                        seconds % 60,
                        i + 1,
                        steps.size(),
                        step.name());
                try {
                    step.fork().run(forks);
                } catch (IOException | RunnerException e) {
                    System.out.println("FAILED: " + e.getMessage());
                    failures.add(step.name() + ": " + e.getMessage());
                    spoilt.addAll(step.rows());
                }
                spoilt.forEach(row -> results.replace(row, new Results()));
                results.save(samples);
            }
        }
        return results;
    }

    private List<Step> steps(Area area, List<Row> chosen) {
        List<Row> rows = area.rows().stream().filter(chosen::contains).toList();
        List<Row> timed = rows.stream().filter(TimedRow.class::isInstance).toList();
        List<Step> steps = new ArrayList<>();
        for (int fork = 0; fork < effort.forks() && !timed.isEmpty(); fork++) {
            for (Mode mode : MODES) {
                String name = area.name() + ": " + timed.size() + " side by side, " + mode.label();
                steps.add(new Step(name, timed, forks -> forks.timed(area, timed, mode)));
            }
        }
        for (Row row : rows) {
            for (int fork = 0; fork < effort.forks(); fork++) {
                for (Entrant entrant : row.entrants()) {
                    for (Mode mode : entrant.isOurs() ? MODES : List.of(Mode.DEFAULT)) {
                        String name = row.id() + ": " + entrant.label() + (mode == Mode.NATIVE ? ", native" : "");
                        if (row instanceof JmhRow jmh) {
                            steps.add(new Step(name, List.of(row), forks -> forks.jmh(area, jmh, mode, entrant)));
                        } else if (row instanceof TrialRow trial) {
                            steps.add(new Step(name, List.of(row), forks -> forks.trial(area, trial, mode, entrant)));
                        }
                    }
                }
            }
        }
        return steps;
    }
}
