package io.offslice.bench;

import static io.offslice.bench.Format.NONE;

import io.offslice.Slice;
import io.offslice.bench.harness.Division;
import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Job;
import io.offslice.bench.harness.Jvm;
import io.offslice.bench.harness.Row;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Measures offslice alone, and perhaps another build of it, whose forks then take turns with this build's. */
final class Tuning {
    /** JMH and {@link Jvm} give this property's value to the JVMs that they start. */
    private static final String CLASS_PATH = "java.class.path";

    private static final Pattern MISSING_API =
            Pattern.compile("NoSuchMethodError|NoSuchFieldError|NoClassDefFoundError");

    private final List<Row> rows;
    private final Options options;
    private final Suite thisBuild;
    private final Suite otherBuild;

    Tuning(List<Row> rows, Options options) throws IOException {
        this.rows = rows.stream().flatMap(Row::members).distinct().toList();
        this.options = options;
        thisBuild = new Suite(options.smoke());
        otherBuild = new Suite(options.smoke());
    }

    /** Returns the failures. It is none if the other build lacks a call that a row makes. */
    Map<Job, String> measure() throws InterruptedException {
        List<Implementation> modes =
                options.divisions().stream().map(Division::offslice).toList();
        List<Job> jobs = rows.stream()
                .flatMap(Row::jobs)
                .filter(job -> modes.contains(job.implementation()))
                .distinct()
                .toList();
        for (Job job : jobs) {
            for (int fork = 0; fork < options.forks(); fork++) {
                thisBuild.fork(job);
                if (options.jar().isPresent()) {
                    forkOn(options.jar().get(), job);
                }
            }
        }
        Map<Job, String> failures = new LinkedHashMap<>(otherBuild.failures());
        failures.values().removeIf(MISSING_API.asPredicate());
        failures.putAll(thisBuild.failures());
        return failures;
    }

    private void forkOn(Path jar, Job job) throws InterruptedException {
        String path = System.getProperty(CLASS_PATH);
        Path library = Jvm.locationOf(Slice.class);
        String other = Arrays.stream(path.split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().normalize())
                .filter(entry -> !entry.equals(library))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator, jar + File.pathSeparator, ""));
        System.setProperty(CLASS_PATH, other);
        try {
            otherBuild.fork(job);
        } finally {
            System.setProperty(CLASS_PATH, path);
        }
    }

    /** Returns a line for each figure and mode, with its ratios to the other build and to the stored best peer. */
    String table(Results stored) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(List.of("Row", "Mode", "This build", "Its forks", "The jar", "Over the jar", "Over the stored peer"));
        Results withPeers = stored.updatedBy(thisBuild.results());
        for (Row row : rows) {
            for (Row.Part part : row.parts()) {
                for (Division division : options.divisions()) {
                    Job job = new Job(part.ours(), division.offslice());
                    Optional<Estimate> ours = thisBuild.results().estimate(job, part.figure());
                    Optional<Estimate> theirs = otherBuild.results().estimate(job, part.figure());
                    lines.add(List.of(
                            row.id() + (row.parts().size() > 1 ? ": " + part.figure() : ""),
                            division.mode(),
                            ours.map(found -> Format.amount(row, found.value())).orElse(NONE),
                            Details.forks(row, thisBuild.results().forks(job, part.figure())),
                            theirs.map(found -> Format.amount(row, found.value()))
                                    .orElse(NONE),
                            ours.flatMap(our -> theirs.map(their -> Format.ratio(their.over(our))))
                                    .orElse(NONE),
                            ours.flatMap(_ -> Comparison.of(part, division, withPeers))
                                    .map(best -> Format.ratio(best.ratio()))
                                    .orElse(NONE)));
                }
            }
        }
        return Format.table(lines);
    }
}
