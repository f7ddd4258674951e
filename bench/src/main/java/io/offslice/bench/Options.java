package io.offslice.bench;

import java.util.*;
import java.util.regex.Pattern;

/**
 * The arguments of {@code run}, {@code check} and {@code list}.
 *
 * @param rows selects the rows in whose id it is found
 */
record Options(Pattern rows, int forks, boolean save, boolean smoke) {
    static Options parse(List<String> arguments) {
        String rows = null;
        int forks = 1;
        boolean save = false;
        boolean smoke = false;
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String argument = rest.next();
            switch (argument) {
                case "--save" -> save = true;
                case "--smoke" -> smoke = true;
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
        return new Options(Pattern.compile(rows == null ? "" : rows), forks, save, smoke);
    }

    private static int forks(String text) {
        if (!text.matches("[1-9][0-9]?")) {
            throw new IllegalArgumentException("--forks takes a number from 1 to 99, not '" + text + "'");
        }
        return Integer.parseInt(text);
    }
}
