package io.offslice.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.offslice.Slice;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;

/** What the compiled library's classes use of each other, according to jdeps. */
public final class Dependencies {
    private static final Pattern LINE =
            Pattern.compile("(io\\.offslice\\.[\\w.]+)\\S*\\s+->\\s+(io\\.offslice\\.[\\w.]+)");

    /** Between two classes, or two packages. */
    public record Use(String user, String used) {}

    private Dependencies() {}

    /** Each use of one top-level class by another. */
    public static List<Use> ofTheLibrary() {
        String location =
                Slice.class.getProtectionDomain().getCodeSource().getLocation().toString();
        // Given the folder with its module descriptor, jdeps would want the optional modules too.
        String folder = Path.of(URI.create(location)).resolve("io").toString();
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        int status = ToolProvider.findFirst("jdeps").orElseThrow().run(out, out, "-v", "-filter:none", folder);
        assertEquals(0, status, text::toString);
        return LINE.matcher(text.toString())
                .results()
                .map(line -> new Use(line.group(1), line.group(2)))
                .filter(use -> !use.user().equals(use.used()))
                .distinct()
                .toList();
    }

    public static List<Use> inCycles(List<Use> all) {
        return all.stream()
                .filter(use -> reaches(use.used(), use.user(), all, new HashSet<>()))
                .toList();
    }

    private static boolean reaches(String from, String to, List<Use> all, Set<String> seen) {
        return from.equals(to)
                || (seen.add(from)
                        && all.stream().anyMatch(use -> use.user().equals(from) && reaches(use.used(), to, all, seen)));
    }
}
