package io.offslice.bench;

import io.offslice.bench.measure.Effort;
import io.offslice.bench.plan.Area;
import io.offslice.bench.plan.Row;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** The arguments of {@code run} and {@code list}. */
record Options(Pattern pattern, boolean save, Effort effort) {
    static Options parse(List<String> arguments) {
        boolean smoke = false;
        boolean save = false;
        int forks = 1;
        String regex = null;
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String argument = rest.next();
            switch (argument) {
                case "--smoke" -> smoke = true;
                case "--save" -> save = true;
                case "--forks" -> forks = forks(rest.hasNext() ? rest.next() : "");
                default -> {
                    if (argument.startsWith("--") || regex != null) {
                        throw new IllegalArgumentException(
                                "unexpected argument '" + argument + "'; ./run bench lists the options");
                    }
                    regex = argument;
                }
            }
        }
        if (save && smoke) {
            throw new IllegalArgumentException("--smoke measures nothing, so it does not go with --save");
        }
        return new Options(Pattern.compile(Objects.requireNonNullElse(regex, "")), save, new Effort(forks, smoke));
    }

    private static int forks(String value) {
        if (!value.matches("[1-9][0-9]?")) {
            throw new IllegalArgumentException("--forks needs a number from 1 to 99, not '" + value + "'");
        }
        return Integer.parseInt(value);
    }

    List<Row> select(List<Area> areas) {
        List<Row> selected = areas.stream()
                .flatMap(area -> area.rows().stream())
                .filter(row -> pattern.matcher(row.id()).find())
                .toList();
        if (selected.isEmpty()) {
            throw new IllegalArgumentException("no row matches '" + pattern + "'; ./run bench list shows them");
        }
        return selected;
    }
}
