package io.offslice.bench;

import io.offslice.bench.Workload.Timed;
import java.io.IOException;
import java.util.*;

/** Measures jobs, one JVM at a time. A job that fails is reported and left out, so that a long run keeps the rest. */
final class Suite {
    private final Results results;
    private final boolean smoke;
    private final Map<Workload, String> digests = new HashMap<>();
    private final Set<Job> failed = new LinkedHashSet<>();

    Suite(Results results, boolean smoke) {
        this.results = results;
        this.smoke = smoke;
    }

    /**
     * Adds each job's samples to the results, and returns the jobs that failed. All jobs have their first fork before any
     * has its second, so a slow minute of the machine widens the intervals and does not shift one job's mean.
     */
    Set<Job> measure(List<Job> jobs, int forks) throws InterruptedException {
        int started = 0;
        for (int fork = 0; fork < forks; fork++) {
            for (Job job : jobs) {
                System.err.printf("[%d/%d] %s", ++started, forks * jobs.size(), job.id());
                try {
                    Map<String, double[]> figures = fork(job);
                    figures.forEach((figure, samples) -> results.add(job, figure, samples));
                    double[] times = figures.get(Timed.TIME);
                    if (times != null) {
                        System.err.printf(
                                ": %.2f ns/op", Estimate.of(List.of(times)).mean());
                    }
                    System.err.println();
                } catch (IOException e) {
                    System.err.println(" failed: " + e.getMessage());
                    failed.add(job);
                }
            }
        }
        return failed;
    }

    private Map<String, double[]> fork(Job job) throws IOException, InterruptedException {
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
