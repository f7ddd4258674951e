package io.offslice.bench;

import io.offslice.bench.harness.Division;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The arguments of a command.
 *
 * @param rows selects the rows in whose id it is found
 * @param jar another build of the library
 */
record Options(
        Pattern rows,
        int forks,
        boolean save,
        boolean resume,
        boolean smoke,
        List<Division> divisions,
        Optional<Path> jar) {
    /** The fewest forks whose median leaves out an odd one. */
    private static final int FORKS = 3;

    /** Refuses any option but the allowed ones. */
    static Options parse(List<String> arguments, String... allowed) {
        String rows = null;
        Map<String, String> given = new HashMap<>();
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String argument = rest.next();
            if (List.of(allowed).contains(argument)) {
                boolean hasValue = List.of("--forks", "--mode", "--jar").contains(argument);
                given.put(argument, hasValue && rest.hasNext() ? rest.next() : "");
            } else if (argument.startsWith("--") || rows != null) {
                throw new IllegalArgumentException("unexpected argument '" + argument + "'");
            } else {
                rows = argument;
            }
        }
        boolean save = given.containsKey("--save");
        boolean resume = given.containsKey("--resume");
        boolean smoke = given.containsKey("--smoke");
        if (save && smoke) {
            throw new IllegalArgumentException("a smoke run measures nothing worth saving");
        }
        if (resume && !save) {
            throw new IllegalArgumentException("--resume goes with --save");
        }
        return new Options(
                Pattern.compile(rows == null ? "" : rows),
                Optional.ofNullable(given.get("--forks")).map(Options::forks).orElse(smoke ? 1 : FORKS),
                save,
                resume,
                smoke,
                Optional.ofNullable(given.get("--mode"))
                        .map(Options::division)
                        .map(List::of)
                        .orElse(List.of(Division.values())),
                Optional.ofNullable(given.get("--jar")).map(Options::jar));
    }

    Options withOneFork() {
        return new Options(rows, 1, save, resume, smoke, divisions, jar);
    }

    private static int forks(String text) {
        if (!text.matches("[1-9][0-9]?")) {
            throw new IllegalArgumentException("--forks takes a number from 1 to 99, not '" + text + "'");
        }
        return Integer.parseInt(text);
    }

    private static Division division(String mode) {
        return Arrays.stream(Division.values())
                .filter(each -> each.mode().equals(mode))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("--mode takes portable or native, not '" + mode + "'"));
    }

    private static Path jar(String name) {
        if (!Files.isRegularFile(Path.of(name))) {
            throw new IllegalArgumentException("--jar takes a jar of offslice, and there is no file '" + name + "'");
        }
        return Path.of(name).toAbsolutePath();
    }
}
