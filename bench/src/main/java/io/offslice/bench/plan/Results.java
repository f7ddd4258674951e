package io.offslice.bench.plan;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.regex.Pattern;

/** The samples of a run and the facts of its setting. They are saved as properties: {@code workload/entrant/figure=samples}. */
public final class Results {
    private final Properties entries = new Properties();

    public static Results load(Path file) throws IOException {
        Results results = new Results();
        try (Reader reader = Files.newBufferedReader(file)) {
            results.entries.load(reader);
        }
        return results;
    }

    public void save(Path file) throws IOException {
        try (Writer writer = Files.newBufferedWriter(file)) {
            entries.store(writer, null);
        }
    }

    /** Takes the other's samples in place of those of the same entrants, and keeps its own facts. */
    public void merge(Results newer) {
        for (String key : newer.entries.stringPropertyNames()) {
            if (key.contains("/")) {
                entries.setProperty(key, newer.entries.getProperty(key));
            }
        }
    }

    public String fact(String name) {
        return entries.getProperty(name, "");
    }

    public void setFact(String name, String value) {
        entries.setProperty(name, value);
    }

    public void add(Workload workload, Entrant entrant, String figure, double sample) {
        entries.merge(key(workload, entrant, figure), Double.toString(sample), (old, added) -> old + " " + added);
    }

    public boolean has(Workload workload, Entrant entrant) {
        return entries.containsKey(key(workload, entrant, workload.figure()));
    }

    /** Returns the median of a figure's samples, or NaN if it has none. */
    public double median(Workload workload, Entrant entrant, String figure) {
        return quantile(workload, entrant, figure, 0.5);
    }

    /** Returns the distance between the quartiles of the samples of speed, as a fraction of their median. */
    public double spread(Workload workload, Entrant entrant) {
        String figure = workload.figure();
        return (quantile(workload, entrant, figure, 0.75) - quantile(workload, entrant, figure, 0.25))
                / median(workload, entrant, figure);
    }

    private double quantile(Workload workload, Entrant entrant, String figure, double fraction) {
        String samples = entries.getProperty(key(workload, entrant, figure));
        if (samples == null) {
            return Double.NaN;
        }
        double[] sorted = Pattern.compile(" ")
                .splitAsStream(samples)
                .mapToDouble(Double::parseDouble)
                .sorted()
                .toArray();
        double rank = fraction * (sorted.length - 1);
        double below = sorted[(int) rank];
        return below + (rank % 1) * (sorted[(int) Math.ceil(rank)] - below);
    }

    private static String key(Workload workload, Entrant entrant, String figure) {
        return workload.id() + "/" + entrant.id() + "/" + figure;
    }
}
