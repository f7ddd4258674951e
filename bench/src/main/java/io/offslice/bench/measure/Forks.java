package io.offslice.bench.measure;

import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Workload;
import io.offslice.bench.workload.Contender;
import io.offslice.bench.workload.Latency;
import io.offslice.bench.workload.Meter;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

/** Measures one entrant in a child process: a JMH fork, the latency workload's JVM, or the Go program. */
final class Forks {
    private final Effort effort;
    private final Results results;
    private final PrintStream log;
    private final Path go;

    Forks(Effort effort, Results results, PrintStream log, Path go) {
        this.effort = effort;
        this.results = results;
        this.log = log;
        this.go = go;
    }

    void measure(Workload workload, Entrant entrant) throws IOException, InterruptedException, RunnerException {
        if (workload.isLatency()) {
            latency(workload, entrant);
        } else if (entrant.contender() == Contender.GO) {
            int millis = effort.millis(workload);
            run(
                    workload,
                    entrant,
                    List.of(go, workload.parameter("n"), effort.warmups() * millis, effort.iterations(), millis));
        } else {
            jmh(workload, entrant);
        }
    }

    private void jmh(Workload workload, Entrant entrant) throws RunnerException {
        TimeValue time = TimeValue.milliseconds(effort.millis(workload));
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include("\\." + Pattern.quote(workload.benchmark()) + "$")
                .param("contender", entrant.contender().name())
                .forks(1)
                .jvmArgs(inMode(Flags.jmh(workload), entrant).toArray(String[]::new))
                .warmupIterations(effort.warmups())
                .warmupTime(time)
                .measurementIterations(effort.iterations())
                .measurementTime(time)
                .addProfiler(Meter.class)
                .shouldFailOnError(true);
        workload.parameters().forEach(options::param);
        RunResult run = new Runner(options.build(), OutputFormatFactory.createFormatInstance(log, VerboseMode.NORMAL))
                .runSingle();
        for (IterationResult iteration : run.getAggregatedResult().getIterationResults()) {
            results.add(
                    workload,
                    entrant,
                    workload.figure(),
                    iteration.getPrimaryResult().getScore());
            for (String figure : iteration.getSecondaryResults().keySet()) {
                results.add(
                        workload,
                        entrant,
                        figure,
                        Objects.requireNonNull(iteration.getSecondaryResults().get(figure))
                                .getScore());
            }
        }
    }

    private void latency(Workload workload, Entrant entrant) throws IOException, InterruptedException {
        long needed = (Flags.memoryFactor(entrant.contender()) + 1) * effort.liveBytes();
        if (Machine.memory() < needed) {
            throw new IOException("it needs " + (needed >> 20) + " MiB of memory; lower that with --live-mib");
        }
        List<Object> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java"));
        command.addAll(inMode(Flags.latency(entrant.contender(), effort.liveBytes()), entrant));
        // The JVM's warnings go to the standard output otherwise, among the figures.
        command.addAll(List.of("-Xlog:disable", "-Xlog:all=warning:stderr"));
        command.addAll(List.of("--class-path", System.getProperty("java.class.path"), Latency.class.getName()));
        command.addAll(List.of(
                entrant.contender(), effort.liveBytes(), effort.latencyWarmupMillis(), effort.latencySeconds() * 1000));
        run(workload, entrant, command);
        long checksums = workload.entrants().stream()
                .filter(other -> results.has(workload, other))
                .map(other -> results.median(workload, other, Latency.CHECKSUM))
                .distinct()
                .count();
        if (checksums > 1) {
            throw new IOException("it read other values than the contenders before it");
        }
    }

    /** Runs a program that prints a figure's name and a sample on each line. */
    private void run(Workload workload, Entrant entrant, List<?> command) throws IOException, InterruptedException {
        for (String line : output(command)) {
            log.println(workload.id() + " " + entrant.id() + " " + line);
            int space = line.indexOf(' ');
            results.add(workload, entrant, line.substring(0, space), Double.parseDouble(line.substring(space + 1)));
        }
    }

    static List<String> output(List<?> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        command.stream().map(String::valueOf).toList())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> lines = process.inputReader().lines().toList();
        if (process.waitFor() != 0) {
            throw new IOException(command.getFirst() + " ended with status " + process.exitValue());
        }
        return lines;
    }

    private static List<String> inMode(List<String> flags, Entrant entrant) {
        return entrant.nativeMode()
                ? Stream.concat(flags.stream(), Flags.NATIVE.stream()).toList()
                : flags;
    }
}
