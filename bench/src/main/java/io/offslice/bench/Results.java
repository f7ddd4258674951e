package io.offslice.bench;

import io.offslice.bench.harness.Job;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The samples of one machine. In a file, the first line describes the machine, and each further line is one fork: its
 * job, a figure, and the figure's value in each iteration, all separated by tabs.
 */
final class Results {
    private final String machine;

    /** The forks' samples, by the job and the figure with a tab between them. */
    private final Map<String, List<double[]>> forks = new TreeMap<>();

    Results(String machine) {
        this.machine = machine;
    }

    /** Reads a file. If there is none, the results are empty and belong to this machine. */
    static Results load(Path file) throws IOException {
        List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of();
        Results results = new Results(lines.isEmpty() ? Machine.describe() : lines.getFirst());
        for (int i = 1; i < lines.size(); i++) {
            String[] fields = lines.get(i).split("\t", -1);
            if (fields.length < 3) {
                throw new IllegalArgumentException(
                        file + ", line " + (i + 1) + ": expected a job, a figure and samples");
            }
            results.add(
                    fields[0] + "\t" + fields[1],
                    Arrays.stream(fields)
                            .skip(2)
                            .mapToDouble(Double::parseDouble)
                            .toArray());
        }
        return results;
    }

    void save(Path file) throws IOException {
        List<String> lines = new ArrayList<>(List.of(machine));
        forks.forEach((key, all) -> all.forEach(samples -> lines.add(Arrays.stream(samples)
                .mapToObj(sample -> String.format(Locale.ROOT, "%.5g", sample))
                .collect(Collectors.joining("\t", key + "\t", "")))));
        // A run that is interrupted here leaves the earlier file whole.
        Path draft = file.resolveSibling(file.getFileName() + ".new");
        Files.move(Files.write(draft, lines), file, StandardCopyOption.ATOMIC_MOVE);
    }

    String machine() {
        return machine;
    }

    /** Adds the samples of one fork. */
    void add(Job job, String figure, double... samples) {
        add(job.id() + "\t" + figure, samples);
    }

    private void add(String key, double[] samples) {
        forks.computeIfAbsent(key, _ -> new ArrayList<>()).add(samples);
    }

    /** Returns these results, with all that was measured again replaced by the newer samples. */
    Results updatedBy(Results newer) {
        Results both = new Results(newer.machine);
        both.forks.putAll(forks);
        both.forks.putAll(newer.forks);
        return both;
    }

    /** Returns the results of these jobs alone. */
    Results of(Collection<Job> jobs) {
        Set<String> ids = jobs.stream().map(Job::id).collect(Collectors.toSet());
        Results some = new Results(machine);
        some.forks.putAll(forks);
        some.forks.keySet().removeIf(key -> !ids.contains(key.substring(0, key.indexOf('\t'))));
        return some;
    }

    int forkCount(Job job) {
        return forks.entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(job.id() + "\t"))
                .mapToInt(entry -> entry.getValue().size())
                .min()
                .orElse(0);
    }

    /** Returns each fork's best iteration. */
    double[] forks(Job job, String figure) {
        return forks.getOrDefault(job.id() + "\t" + figure, List.of()).stream()
                .mapToDouble(iterations -> Arrays.stream(iterations).min().orElseThrow())
                .toArray();
    }

    Optional<Estimate> estimate(Job job, String figure) {
        return Optional.of(forks(job, figure)).filter(all -> all.length > 0).map(Estimate::of);
    }
}
