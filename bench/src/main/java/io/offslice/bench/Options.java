package io.offslice.bench;

import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The arguments of {@code run}, {@code check} and {@code list}.
 *
 * @param rows selects the rows in whose id it is found
 * @param onlyOffslice whether the peers' figures come from the stored results
 */
record Options(Pattern rows, int forks, boolean save, boolean smoke, boolean onlyOffslice) {
    static Options parse(List<String> arguments) {
        String rows = null;
        int forks = 1;
        boolean save = false;
        boolean smoke = false;
        boolean onlyOffslice = false;
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String argument = rest.next();
            switch (argument) {
                case "--save" -> save = true;
                case "--smoke" -> smoke = true;
                case "--only-offslice" -> onlyOffslice = true;
                case "--forks" -> forks = forks(rest.hasNext() ? rest.next() : "");
                default -> {
                    if (argument.startsWith("--") || rows != null) {
                        throw new IllegalArgumentException("unexpected argument '" + argument + "'");
                    }
                    rows = argument;
                }
            }
        }
        if (save && smoke) {
            throw new IllegalArgumentException("a smoke run measures nothing worth saving");
        }
        return new Options(Pattern.compile(rows == null ? "" : rows), forks, save, smoke, onlyOffslice);
    }

    private static int forks(String text) {
        if (!text.matches("[1-9][0-9]?")) {
            throw new IllegalArgumentException("--forks takes a number from 1 to 99, not '" + text + "'");
        }
        return Integer.parseInt(text);
    }
}
