package io.offslice;

import static java.util.stream.Collectors.toCollection;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the compiled library to docs/architecture.md: a package uses those below it or beside it, and in no cycle. */
class LayeringTest {
    /** From the top down. Each name follows {@code io.offslice}. */
    private static final List<Set<String>> LAYERS = List.of(
            Set.of(".agrona", ".netty"),
            Set.of(""),
            Set.of(
                    ".internal.sort",
                    ".internal.scan",
                    ".internal.text",
                    ".internal.hash",
                    ".internal.io",
                    ".internal.map"),
            Set.of(".internal.element", ".internal.go"),
            Set.of(".internal.arena", ".internal.monitor"),
            Set.of(".internal.memory", ".internal.size"));

    private static final String ROOT = "io.offslice";
    private static final Pattern JDEPS_LINE = Pattern.compile("(io\\.offslice\\.\\S+)\\s+->\\s+(\\S+)");

    private record Use(String user, String used) {
        String from() {
            return packageOf(user);
        }

        String to() {
            return packageOf(used);
        }

        private static String packageOf(String className) {
            return className.substring(ROOT.length(), className.lastIndexOf('.'));
        }
    }

    /** Between classes of different packages. */
    private static List<Use> uses;

    private static Set<String> packages;

    @BeforeAll
    static void runJdeps() throws URISyntaxException {
        Path classes = Path.of(
                Slice.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        // Given the folder with its module descriptor, jdeps would want the optional modules too.
        String folder = classes.resolve("io").toString();
        int status = ToolProvider.findFirst("jdeps").orElseThrow().run(out, out, "-v", "-filter:package", folder);
        assertEquals(0, status, text::toString);
        List<Use> all = JDEPS_LINE
                .matcher(text.toString())
                .results()
                .map(line -> new Use(line.group(1), line.group(2)))
                .toList();
        packages = all.stream().map(Use::from).collect(toCollection(TreeSet::new));
        uses = all.stream().filter(use -> use.used().startsWith(ROOT + ".")).toList();
    }

    @Test
    void everyPackageHasALayerAndJdepsSawThemAll() {
        assertEquals(LAYERS.stream().flatMap(Set::stream).collect(toCollection(TreeSet::new)), packages);
        assertTrue(uses.contains(new Use(Slice.class.getName(), ROOT + ".internal.memory.Chunk")));
    }

    @Test
    void nothingUsesALayerAboveIt() {
        assertEquals(List.of(), upward(uses));
    }

    @Test
    void packagesFormNoCycle() {
        assertEquals(List.of(), inCycles(uses));
    }

    @Test
    void bothFaultsAreFound() {
        Use up = use(".internal.arena", "");
        Use down = use("", ".internal.size");
        List<Use> cycle = List.of(
                use(".internal.sort", ".internal.text"),
                use(".internal.text", ".internal.hash"),
                use(".internal.hash", ".internal.sort"));
        List<Use> all = Stream.concat(Stream.of(up, down), cycle.stream()).toList();
        assertEquals(List.of(up), upward(all));
        assertEquals(cycle, inCycles(all));
    }

    private static Use use(String from, String to) {
        return new Use(ROOT + from + ".A", ROOT + to + ".B");
    }

    private static List<Use> upward(List<Use> all) {
        return all.stream()
                .filter(use -> depthOf(use.to()) < depthOf(use.from()))
                .toList();
    }

    private static int depthOf(String name) {
        return IntStream.range(0, LAYERS.size())
                .filter(depth -> LAYERS.get(depth).contains(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError(ROOT + name + " is in no layer"));
    }

    /** Any cycle across layers has a use that points up, so this looks within each. */
    private static List<Use> inCycles(List<Use> all) {
        List<Use> sideways = all.stream()
                .filter(use -> depthOf(use.to()) == depthOf(use.from()))
                .toList();
        return sideways.stream()
                .filter(use -> reaches(use.to(), use.from(), sideways, new HashSet<>()))
                .toList();
    }

    private static boolean reaches(String from, String to, List<Use> all, Set<String> seen) {
        return from.equals(to)
                || (seen.add(from)
                        && all.stream().anyMatch(use -> use.from().equals(from) && reaches(use.to(), to, all, seen)));
    }
}
