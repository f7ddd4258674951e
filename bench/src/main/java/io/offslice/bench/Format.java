package io.offslice.bench;

import io.offslice.bench.harness.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Writes numbers and Markdown tables. */
final class Format {
    /** The cell of something that does not apply, or was not measured. */
    static final String NONE = "–";

    /** An amount of bytes that is too small to tell from none, and so has no ratio. */
    static final String NO_BYTES = "0 B";

    /** Bytes. Less garbage than this for an element is JMH's own, which it makes in each iteration. */
    private static final double LEAST_BYTES = 0.05;

    private Format() {}

    /** Rounds down, so that rounding never makes a win of a loss. A tilde marks a ratio that its forks leave in doubt. */
    static String ratio(Estimate ratio) {
        String doubt = ratio.error() > Check.TOLERANCE ? "~" : "";
        return String.format(Locale.ROOT, "%s%.2f×", doubt, Math.floor(ratio.value() * 100) / 100);
    }

    /** Writes a row's figure, for one element if the row counts elements. */
    static String amount(Row row, double figure) {
        return amount(figure / row.elements(), row.unit());
    }

    static String amount(double value, Row.Unit unit) {
        return switch (unit) {
            case NANOSECONDS -> scaled(value, 1000, "ns", "µs", "ms");
            case LATENCY -> digits(value / 1000) + " µs";
            case BYTES -> value < LEAST_BYTES ? NO_BYTES : scaled(value, 1024, "B", "KiB", "MiB");
        };
    }

    private static String scaled(double value, int step, String... units) {
        int index = 0;
        double scaled = value;
        while (scaled >= step && index < units.length - 1) {
            scaled /= step;
            index++;
        }
        return digits(scaled) + " " + units[index];
    }

    private static String digits(double value) {
        int decimals = value < 10 ? 2 : value < 100 ? 1 : 0;
        return String.format(Locale.ROOT, "%,." + decimals + "f", value);
    }

    static String duration(double seconds) {
        long whole = Math.round(seconds);
        return whole < 60 ? whole + " s" : whole / 60 + " min " + whole % 60 + " s";
    }

    /** Takes the heading and then the lines, and aligns the columns so that a terminal shows them well too. */
    static String table(List<List<String>> lines) {
        int[] widths = new int[lines.getFirst().size()];
        Arrays.setAll(
                widths,
                column -> lines.stream()
                        .mapToInt(line -> line.get(column).length())
                        .max()
                        .orElseThrow());
        List<List<String>> all = new ArrayList<>(lines);
        all.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toList());
        StringBuilder table = new StringBuilder();
        for (List<String> line : all) {
            for (int column = 0; column < widths.length; column++) {
                table.append(String.format("| %-" + widths[column] + "s ", line.get(column)));
            }
            table.append("|\n");
        }
        return table.toString();
    }
}
