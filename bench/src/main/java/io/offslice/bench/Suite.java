package io.offslice.bench;

import io.offslice.bench.harness.Job;
import io.offslice.bench.harness.Row;
import io.offslice.bench.harness.Workload;
import io.offslice.bench.harness.Workload.Timed;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Measures jobs, one JVM at a time. A job that fails is reported and left out, so that a long run keeps the rest. */
final class Suite {
    private final Results results;
    private final boolean smoke;
    private final Map<Workload, String> digests = new HashMap<>();
    private final Map<Job, String> failures = new LinkedHashMap<>();

    Suite(boolean smoke) throws IOException {
        this.results = new Results(Machine.describe());
        this.smoke = smoke;
    }

    /**
     * Returns the jobs of these rows, in groups whose forks take turns. A group has the contenders of one row, so a slow
     * minute of the machine strikes all of them alike. A job that several rows need is in the first one's group.
     */
    static List<List<Job>> groups(List<Row> rows) {
        Set<Job> seen = new HashSet<>();
        List<List<Job>> groups = new ArrayList<>();
        for (Row row : rows.stream().flatMap(Row::members).toList()) {
            List<Job> fresh = row.jobs().filter(job -> !seen.contains(job)).toList();
            if (seen.addAll(fresh)) {
                groups.add(fresh);
            }
        }
        return groups;
    }

    /** Returns about how long some groups take. */
    static double seconds(List<List<Job>> groups, int forks) {
        Stream<Job> jobs = groups.stream().flatMap(List::stream);
        return forks * jobs.mapToDouble(job -> job.workload().seconds()).sum();
    }

    Results results() {
        return results;
    }

    /** Returns what went wrong, for each job that failed. */
    Map<Job, String> failures() {
        return failures;
    }

    /** Gives every job of a group its first fork before any has its second. */
    void measure(List<Job> group, int forks) throws InterruptedException {
        for (int fork = 0; fork < forks; fork++) {
            for (Job job : group) {
                fork(job);
            }
        }
    }

    /** Adds the samples of one more fork to the results, unless the job has failed before. */
    void fork(Job job) throws InterruptedException {
        if (failures.containsKey(job)) {
            return;
        }
        System.err.print("  " + job.id());
        long start = System.nanoTime();
        try {
            figures(job).forEach((figure, samples) -> results.add(job, figure, samples));
            double[] times = results.forks(job, Timed.TIME);
            if (times.length > 0) {
                System.err.print(": " + Format.amount(times[times.length - 1], Row.Unit.NANOSECONDS));
            }
            System.err.printf(Locale.ROOT, " (%.1f s)%n", (System.nanoTime() - start) / 1e9);
        } catch (IOException e) {
            System.err.println(" failed");
            failures.put(job, e.toString());
        }
    }

    private Map<String, double[]> figures(Job job) throws IOException, InterruptedException {
        return switch (job.workload()) {
            case Timed timed -> Jmh.fork(timed, job.implementation(), smoke);
            case Workload.Program program -> {
                TrialJvm.Outcome outcome = TrialJvm.fork(program.trial(), job.implementation(), smoke);
                if (!digests.computeIfAbsent(program, _ -> outcome.digest()).equals(outcome.digest())) {
                    throw new IOException("its result differs from that of the first implementation");
                }
                yield outcome.figures();
            }
        };
    }
}
