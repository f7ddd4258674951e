package io.offslice.bench.measure;

import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.Workload;
import io.offslice.bench.workload.Contender;
import io.offslice.bench.workload.Meter;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/** Measures workloads one after another, so that the entrants that are compared run within seconds of each other. */
public final class Suite {
    private record Step(Workload workload, Entrant entrant) {}

    private final Effort effort;
    private final Path directory;
    private final Results results = new Results();
    private final List<String> failures = new ArrayList<>();

    /** Takes the directory for the log, the Go program and each run's samples. */
    public Suite(Effort effort, Path directory) {
        this.effort = effort;
        this.directory = directory;
    }

    /** Returns what could not be measured, and why. One failure does not end a run. */
    public List<String> failures() {
        return List.copyOf(failures);
    }

    public Results run(List<Workload> workloads, Path goSource) throws IOException, InterruptedException {
        Path go = directory.resolve("grow-go");
        Path logFile = directory.resolve("last.log");
        Path samples = directory.resolve("run-" + Instant.now().getEpochSecond() + ".properties");
        boolean wantsGo =
                workloads.stream().anyMatch(workload -> workload.contenders().contains(Contender.GO));
        String goVersion = wantsGo ? buildGo(goSource, go) : "";
        describe(goVersion);
        List<Step> steps = steps(workloads, !goVersion.isEmpty());
        Progress progress = new Progress(
                steps.size(),
                steps.stream()
                        .mapToDouble(step -> effort.seconds(step.workload()))
                        .sum());
        System.out.println("JMH's output goes to " + logFile + ", and the samples to " + samples);
        try (PrintStream log = new PrintStream(logFile.toFile(), StandardCharsets.UTF_8)) {
            Forks forks = new Forks(effort, results, log, go);
            for (Step step : steps) {
                String name = step.workload().id() + " " + step.entrant().id();
                progress.start(name);
                try {
                    forks.measure(step.workload(), step.entrant());
                    progress.end(effort.seconds(step.workload()), figures(step));
                } catch (IOException | RunnerException e) {
                    failures.add(name + ": " + e.getMessage());
                    progress.end(effort.seconds(step.workload()), "FAILED: " + e.getMessage());
                }
                results.save(samples);
            }
        }
        return results;
    }

    private List<Step> steps(List<Workload> workloads, boolean hasGo) {
        List<Step> steps = new ArrayList<>();
        for (Workload workload : workloads) {
            for (int fork = 0; fork < effort.forks(); fork++) {
                for (Entrant entrant : workload.entrants()) {
                    if ((hasGo || entrant.contender() != Contender.GO) && (Flags.isLinux() || !entrant.nativeMode())) {
                        steps.add(new Step(workload, entrant));
                    }
                }
            }
        }
        return steps;
    }

    private String figures(Step step) {
        return String.format(
                Locale.ROOT,
                "%,15.1f ns  spread %3.0f%%  %,12.0f B",
                results.median(step.workload(), step.entrant(), step.workload().figure()),
                100 * results.spread(step.workload(), step.entrant()),
                results.median(step.workload(), step.entrant(), Meter.HEAP));
    }

    /** Returns Go's version, or nothing if Go cannot be started. */
    private static String buildGo(Path source, Path program) throws IOException, InterruptedException {
        String version;
        try {
            version = Forks.output(List.of("go", "env", "GOVERSION")).getFirst();
        } catch (IOException e) {
            System.out.println("Go is left out: " + e.getMessage());
            return "";
        }
        Forks.output(List.of("go", "build", "-o", program, source));
        return version;
    }

    private void describe(String goVersion) throws IOException {
        results.setFact("jdk", Integer.toString(Runtime.version().feature()));
        results.setFact(
                "machine",
                Machine.describe() + (goVersion.isEmpty() ? "" : " " + goVersion.replace("go", "Go ") + "."));
        results.setFact("effort", effort.describe());
        long live = effort.liveBytes() >> 20;
        results.setFact("live", live % 1024 == 0 ? live / 1024 + " GiB" : live + " MiB");
        results.setFact("flags.jmh", String.join(" ", Flags.jmh()));
        results.setFact("flags.native", String.join(" ", Flags.NATIVE));
        for (Contender contender : List.of(Contender.OFFSLICE, Contender.G1, Contender.ZGC)) {
            results.setFact("flags." + contender, String.join(" ", Flags.latency(contender, effort.liveBytes())));
        }
    }
}
