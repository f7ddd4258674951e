package io.offslice.bench.measure;

import io.offslice.bench.plan.Area;
import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Figure;
import io.offslice.bench.plan.JmhRow;
import io.offslice.bench.plan.Mode;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Row;
import io.offslice.bench.plan.TrialRow;
import io.offslice.bench.workload.Meter;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Starts the measured JVMs, one for each call, and gathers their samples. */
final class Forks {
    private final Effort effort;
    private final Results results;
    private final PrintStream log;
    private final Path samples;
    private final Class<?> childMain;
    private final Map<Row, String> digests = new HashMap<>();

    Forks(Effort effort, Results results, PrintStream log, Path samples, Class<?> childMain) {
        this.effort = effort;
        this.results = results;
        this.log = log;
        this.samples = samples;
        this.childMain = childMain;
    }

    void jmh(Area area, JmhRow row, Mode mode, Entrant entrant) throws RunnerException {
        TimeValue time = TimeValue.milliseconds(effort.iterationMillis());
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include("\\." + Pattern.quote(row.benchmark()) + "$")
                .forks(1)
                .jvmArgs(flags(area, mode).toArray(String[]::new))
                .warmupIterations(effort.warmups())
                .warmupTime(time)
                .measurementIterations(effort.iterations())
                .measurementTime(time)
                .addProfiler(Meter.class)
                .shouldFailOnError(true);
        row.parameters(entrant).forEach(options::param);
        RunResult run = new Runner(options.build(), OutputFormatFactory.createFormatInstance(log, VerboseMode.NORMAL))
                .runSingle();
        for (IterationResult iteration : run.getAggregatedResult().getIterationResults()) {
            double garbage = Objects.requireNonNull(
                            iteration.getSecondaryResults().get(Meter.HEAP))
                    .getScore();
            results.add(
                    row,
                    mode,
                    entrant,
                    Figure.TIME,
                    iteration.getPrimaryResult().getScore());
            results.add(row, mode, entrant, Figure.GARBAGE, garbage);
        }
    }

    void timed(Area area, List<Row> rows, Mode mode) throws IOException, InterruptedException {
        child(
                area,
                mode,
                List.of(),
                Stream.concat(Stream.of(Child.TIMED), rows.stream().map(Row::id))
                        .toList());
    }

    void trial(Area area, TrialRow row, Mode mode, Entrant entrant) throws IOException, InterruptedException {
        child(
                area,
                mode,
                row.flags(entrant),
                List.of(Child.TRIAL, row.id(), "" + row.entrants().indexOf(entrant)));
        String digest = Files.readString(Child.digestFile(samples));
        if (!digests.computeIfAbsent(row, _ -> digest).equals(digest)) {
            throw new IOException("its digest is " + digest + ", and the first entrant's " + digests.get(row));
        }
    }

    private List<String> flags(Area area, Mode mode) {
        List<String> flags = new ArrayList<>(Flags.of(area.heapMebibytes(), mode));
        if (effort.smoke()) {
            flags.add("-XX:-AlwaysPreTouch");
        }
        return flags;
    }

    private void child(Area area, Mode mode, List<String> flags, List<String> task)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(flags(area, mode));
        command.addAll(flags);
        command.addAll(List.of("--class-path", System.getProperty("java.class.path"), childMain.getName()));
        command.addAll(List.of(mode.name(), Boolean.toString(effort.smoke()), samples.toString()));
        command.addAll(task);
        log.println(String.join(" ", command));
        int status = new ProcessBuilder(command).inheritIO().start().waitFor();
        if (status != 0) {
            throw new IOException("its JVM ended with status " + status);
        }
        Files.readAllLines(samples).forEach(results::addLine);
    }
}
