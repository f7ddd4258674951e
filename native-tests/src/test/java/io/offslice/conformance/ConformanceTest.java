package io.offslice.conformance;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.offslice.Growth;
import io.offslice.SliceArena;
import io.offslice.harness.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Replays what real Go did. conformance/README.md describes the recordings. */
class ConformanceTest {
    private static final Pattern GO_RELEASE = Pattern.compile("growth-go1\\.(\\d+).*");

    private enum ArenaKind {
        CONFINED,
        SHARED,
        CHECKED;

        SliceArena open(Growth growth) {
            var builder = SliceArena.builder().growth(growth);
            return switch (this) {
                case CONFINED -> builder.build();
                case SHARED -> builder.shared().build();
                case CHECKED -> builder.checked().build();
            };
        }
    }

    @TestFactory
    List<DynamicTest> everyRecordingMatches() throws IOException {
        Path source = Checkout.ROOT.resolve(System.getProperty("offslice.conformance", "native-tests/conformance"));
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> files = Files.walk(source, 1)) {
            for (Path file : files.sorted().toList()) {
                String name = file.getFileName().toString();
                if (name.endsWith(".tsv")) {
                    Growth growth = growthOf(name);
                    List<GrowthRow> rows = GrowthRow.parse(Files.readAllLines(file));
                    tests.add(dynamicTest(name + ", nextCap", () -> rows.forEach(row -> row.replay(growth))));
                    tests.addAll(onEachArena(name, growth, arena -> rows.forEach(row -> row.replay(arena))));
                } else if (name.endsWith(".txt")) {
                    List<Program> programs = Program.parse(Files.readAllLines(file));
                    tests.addAll(onEachArena(name, Growth.GO_1_18, arena -> replay(name, programs, arena)));
                }
            }
        }
        assertFalse(tests.isEmpty(), "no recording in " + source);
        return tests;
    }

    private static void replay(String name, List<Program> programs, SliceArena arena) {
        assertAll(name, programs.stream().map(program -> () -> program.replay(arena)));
    }

    /** One arena serves a whole recording, so that most steps get blocks that earlier ones left dirty. */
    private static List<DynamicTest> onEachArena(String name, Growth growth, Consumer<SliceArena> replay) {
        return Stream.of(ArenaKind.values())
                .map(kind -> dynamicTest(name + ", " + kind, () -> {
                    try (SliceArena arena = kind.open(growth)) {
                        replay.accept(arena);
                        assertEquals(0, arena.stats().liveBlocks(), "blocks left");
                        assertEquals(0, arena.stats().liveBytes(), "bytes left");
                    }
                }))
                .toList();
    }

    private static Growth growthOf(String fileName) {
        Matcher release = GO_RELEASE.matcher(fileName);
        assertTrue(release.matches(), fileName + " should name its Go release, as growth-go1.18.tsv does");
        int minor = Integer.parseInt(release.group(1));
        return minor < 16 ? Growth.GO_1_12 : minor < 18 ? Growth.GO_1_16 : Growth.GO_1_18;
    }
}
