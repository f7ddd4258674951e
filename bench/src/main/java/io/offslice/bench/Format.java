package io.offslice.bench;

import java.util.*;

/** Writes numbers and Markdown tables. */
final class Format {
    /** The cell of something that does not apply, or was not measured. */
    static final String NONE = "–";

    private Format() {}

    /** Rounds a ratio down and its interval up, so that rounding never meets a target. */
    static String ratio(Estimate ratio) {
        String interval =
                ratio.hasInterval() ? String.format(Locale.ROOT, " ± %.2f", Math.ceil(ratio.error() * 100) / 100) : "";
        return roundedDown(ratio.mean()) + interval;
    }

    static String roundedDown(double ratio) {
        return String.format(Locale.ROOT, "%.2f", Math.floor(ratio * 100) / 100);
    }

    static String amount(double value, Row.Unit unit) {
        boolean isTime = unit == Row.Unit.NANOSECONDS;
        List<String> names = isTime ? List.of("ns", "µs", "ms") : List.of("B", "KiB", "MiB");
        int step = isTime ? 1000 : 1024;
        double scaled = value;
        int index = 0;
        for (; scaled >= step && index < names.size() - 1; index++) {
            scaled /= step;
        }
        return String.format(Locale.ROOT, isTime && scaled < 10 ? "%.2f %s" : "%.1f %s", scaled, names.get(index));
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
