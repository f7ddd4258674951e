package io.offslice.bench.report;

import io.offslice.bench.plan.Figure;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Numbers and Markdown tables. */
final class Text {
    static final String MISSING = "–";

    private Text() {}

    /** Writes three significant digits, or fewer where that would take more than the given decimals. */
    static String number(double value, RoundingMode rounding, int mostDecimals) {
        if (Double.isNaN(value)) {
            return MISSING;
        }
        BigDecimal exact = BigDecimal.valueOf(value);
        int scale = Math.min(mostDecimals, value == 0 ? 0 : 3 - exact.precision() + exact.scale());
        return String.format(Locale.ROOT, "%,." + Math.max(0, scale) + "f", exact.setScale(scale, rounding));
    }

    static String number(double value) {
        return number(value, RoundingMode.HALF_UP, 2);
    }

    static String whole(double value) {
        return Double.isNaN(value) ? MISSING : String.format(Locale.ROOT, "%,.0f", value);
    }

    static String goal(double goal) {
        return BigDecimal.valueOf(goal).stripTrailingZeros().toPlainString();
    }

    static String quantity(double value, Figure.Unit unit) {
        if (Double.isNaN(value)) {
            return MISSING;
        }
        return switch (unit) {
            case NANOS -> duration(value);
            case BYTES -> bytes(value);
            case NUMBER -> number(value);
        };
    }

    private static String bytes(double bytes) {
        List<String> units = List.of("B", "KiB", "MiB", "GiB");
        int unit = Math.clamp(Math.getExponent(bytes) / 10, 0, units.size() - 1);
        return (unit == 0 ? whole(bytes) : number(Math.scalb(bytes, -10 * unit))) + " " + units.get(unit);
    }

    static String duration(double nanos) {
        List<String> units = List.of("ns", "µs", "ms", "s");
        int unit = Math.clamp((long) Math.log10(nanos) / 3, 0, units.size() - 1);
        return number(nanos / Math.pow(1000, unit)) + " " + units.get(unit);
    }

    /** Returns a table under a heading, padded so that it also reads in a terminal, or nothing if it has no rows. */
    static String table(String heading, List<String> header, List<List<String>> rows) {
        if (rows.isEmpty()) {
            return "";
        }
        int[] widths = new int[header.size()];
        Arrays.setAll(
                widths,
                i -> Stream.concat(Stream.of(header), rows.stream())
                        .mapToInt(row -> row.get(i).length())
                        .max()
                        .orElseThrow());
        StringBuilder table = new StringBuilder(heading).append("\n\n").append(line(header, widths));
        table.append(line(IntStream.of(widths).mapToObj("-"::repeat).toList(), widths));
        rows.forEach(row -> table.append(line(row, widths)));
        return table.append('\n').toString();
    }

    private static String line(List<String> cells, int[] widths) {
        return IntStream.range(0, widths.length)
                .mapToObj(
                        i -> cells.get(i) + " ".repeat(widths[i] - cells.get(i).length()))
                .collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
