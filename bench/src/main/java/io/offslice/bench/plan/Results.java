package io.offslice.bench.plan;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The samples taken on one JDK. As text, a line holds a row, a mode, an entrant, a figure and its samples, between tabs. */
public final class Results {
    /** More digits than any two runs share. */
    private static final MathContext DIGITS = new MathContext(5);

    private static final Pattern SPACE = Pattern.compile(" ");

    private final Map<String, String> entries = new TreeMap<>();

    public static Results load(Path file) throws IOException {
        Results results = new Results();
        Files.readAllLines(file).forEach(results::addLine);
        return results;
    }

    public void save(Path file) throws IOException {
        Files.write(file, lines());
    }

    public List<String> lines() {
        return entries.entrySet().stream()
                .map(entry -> entry.getKey() + "\t" + entry.getValue())
                .toList();
    }

    /** Adds the samples of one of another's {@link #lines}. */
    public void addLine(String line) {
        int tab = line.lastIndexOf('\t');
        if (tab < 0) {
            throw new IllegalArgumentException("'" + line + "' is no line of results");
        }
        append(line.substring(0, tab), line.substring(tab + 1));
    }

    public void add(Row row, Mode mode, Entrant entrant, Figure figure, double sample) {
        append(
                key(row, mode, entrant, figure),
                BigDecimal.valueOf(sample).round(DIGITS).stripTrailingZeros().toPlainString());
    }

    /** Records the hardware, the JDK and the effort that a row was measured with. */
    public void setSetting(Row row, String setting) {
        entries.put(row.id() + "\tsetting", setting);
    }

    public String setting(Row row) {
        return entries.getOrDefault(row.id() + "\tsetting", "");
    }

    /** Forgets all that it holds of the row, and takes what the other holds of it. */
    public void replace(Row row, Results newer) {
        String prefix = row.id() + "\t";
        entries.keySet().removeIf(key -> key.startsWith(prefix));
        newer.entries.forEach((key, value) -> {
            if (key.startsWith(prefix)) {
                entries.put(key, value);
            }
        });
    }

    public boolean has(Row row) {
        return row.entrants().stream().anyMatch(entrant -> has(row, Mode.DEFAULT, entrant));
    }

    public boolean has(Row row, Mode mode, Entrant entrant) {
        return entries.containsKey(key(row, mode, entrant, row.figures().getFirst()));
    }

    /** Returns a figure's samples in the order in which they were taken. */
    public double[] samples(Row row, Mode mode, Entrant entrant, Figure figure) {
        String samples = entries.get(key(row, mode, entrant, figure));
        return samples == null
                ? new double[0]
                : SPACE.splitAsStream(samples).mapToDouble(Double::parseDouble).toArray();
    }

    /** Returns the median of a figure's samples, or NaN if it has none. */
    public double median(Row row, Mode mode, Entrant entrant, Figure figure) {
        return quantile(samples(row, mode, entrant, figure), 0.5);
    }

    /** Returns the distance between the quartiles of a figure's samples, as a fraction of their median. */
    public double spread(Row row, Mode mode, Entrant entrant, Figure figure) {
        double[] samples = samples(row, mode, entrant, figure);
        return (quantile(samples, 0.75) - quantile(samples, 0.25)) / quantile(samples, 0.5);
    }

    private void append(String key, String samples) {
        entries.merge(key, samples, (old, added) -> old + " " + added);
    }

    private static double quantile(double[] samples, double fraction) {
        if (samples.length == 0) {
            return Double.NaN;
        }
        double[] sorted = Arrays.stream(samples).sorted().toArray();
        double rank = fraction * (sorted.length - 1);
        double below = sorted[(int) rank];
        return below + (rank % 1) * (sorted[(int) Math.ceil(rank)] - below);
    }

    private static String key(Row row, Mode mode, Entrant entrant, Figure figure) {
        return String.join("\t", row.id(), mode.label(), entrant.label(), figure.name());
    }
}
