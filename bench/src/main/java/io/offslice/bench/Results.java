package io.offslice.bench;

import java.io.IOException;
import java.nio.file.*;
import java.util.*;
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
        Files.write(file, lines);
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

    Optional<Estimate> estimate(Job job, String figure) {
        return Optional.ofNullable(forks.get(job.id() + "\t" + figure)).map(Estimate::of);
    }
}
