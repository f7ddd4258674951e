package io.offslice;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Dependencies;
import io.offslice.testing.Dependencies.Use;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the compiled library to docs/architecture.md: a package uses those below it or beside it, and in no cycle. */
class LayeringTest {
    /** From the top down. Each name follows {@code io.offslice}. */
    private static final List<Set<String>> LAYERS = List.of(
            Set.of(".agrona", ".arrow", ".journal", ".netty"),
            Set.of(""),
            Set.of(
                    ".internal.sort",
                    ".internal.scan",
                    ".internal.text",
                    ".internal.hash",
                    ".internal.io",
                    ".internal.log",
                    ".internal.map"),
            Set.of(".internal.element", ".internal.go"),
            Set.of(".internal.arena", ".internal.monitor"),
            Set.of(".internal.memory", ".internal.size"));

    private static final String ROOT = "io.offslice";

    /** Between different packages. */
    private final List<Use> uses = Dependencies.ofTheLibrary().stream()
            .map(use -> new Use(packageOf(use.user()), packageOf(use.used())))
            .filter(use -> !use.user().equals(use.used()))
            .distinct()
            .toList();

    @Test
    void everyPackageHasALayerAndJdepsSawThemAll() {
        assertEquals(
                LAYERS.stream().flatMap(Set::stream).collect(toSet()),
                uses.stream().flatMap(use -> Stream.of(use.user(), use.used())).collect(toSet()));
        assertTrue(uses.contains(new Use("", ".internal.memory")));
    }

    @Test
    void nothingUsesALayerAboveIt() {
        assertEquals(List.of(), upward(uses));
    }

    @Test
    void packagesFormNoCycle() {
        assertEquals(List.of(), Dependencies.inCycles(uses));
    }

    @Test
    void bothFaultsAreFound() {
        Use up = new Use(".internal.arena", "");
        Use down = new Use("", ".internal.size");
        List<Use> cycle = List.of(
                new Use(".internal.sort", ".internal.text"),
                new Use(".internal.text", ".internal.hash"),
                new Use(".internal.hash", ".internal.sort"));
        List<Use> all = Stream.concat(Stream.of(up, down), cycle.stream()).toList();
        assertEquals(List.of(up), upward(all));
        assertEquals(cycle, Dependencies.inCycles(all));
    }

    private static String packageOf(String className) {
        return className.substring(ROOT.length(), className.lastIndexOf('.'));
    }

    private static List<Use> upward(List<Use> all) {
        return all.stream()
                .filter(use -> depthOf(use.used()) < depthOf(use.user()))
                .toList();
    }

    private static int depthOf(String name) {
        return IntStream.range(0, LAYERS.size())
                .filter(depth -> LAYERS.get(depth).contains(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError(ROOT + name + " is in no layer"));
    }
}
