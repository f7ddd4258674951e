package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Dependencies;
import io.offslice.testing.Dependencies.Use;
import java.lang.reflect.Modifier;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds single classes to docs/architecture.md. A nested class counts as its outer class. */
class CoreLayeringTest {
    private static final String CORE = "io.offslice.";

    private final List<Use> uses = Dependencies.ofTheLibrary();

    @Test
    void theCoresOwnClassesFormNoCycle() {
        List<Use> hidden = uses.stream()
                .filter(use -> isHiddenInCore(use.user()) && isHiddenInCore(use.used()))
                .toList();
        assertTrue(hidden.contains(new Use(CORE + "Builtins", CORE + "Growslice")));
        assertEquals(List.of(), Dependencies.inCycles(hidden));
    }

    @Test
    void theArenasClassesFormNoCycle() {
        List<Use> arena = uses.stream()
                .filter(use -> use.user().startsWith(CORE + "internal.arena."))
                .toList();
        assertTrue(arena.size() > 20);
        assertEquals(List.of(), Dependencies.inCycles(arena));
    }

    @Test
    void onlyTheMemoryPackageKnowsTheMode() {
        List<String> users = uses.stream()
                .filter(use -> use.used().endsWith(".NativeMode") && !use.user().contains(".internal.memory."))
                .map(Use::user)
                .toList();
        assertEquals(List.of(CORE + "SliceArena"), users, "which only reports it");
    }

    private static boolean isHiddenInCore(String name) {
        try {
            return name.lastIndexOf('.') == CORE.length() - 1
                    && !Modifier.isPublic(Class.forName(name, false, Slice.class.getClassLoader())
                            .getModifiers());
        } catch (ClassNotFoundException e) {
            throw new AssertionError(name, e);
        }
    }
}
