package io.offslice.monitoring;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.offslice.ArenaLimitException;
import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.testing.ChildJvm;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import jdk.jfr.Recording;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The library as a named module, with and without the JDK's modules that it can do without. */
class OptionalModulesTest {
    @Test
    void aRecordingHoldsTheThreeEvents(@TempDir Path directory) throws Exception {
        Path file = directory.resolve("arena.jfr");
        run("jdk.jfr", Recorded.class, file.toString());
        JfrEventsTest.assertEvents(file);
    }

    @Test
    void javaBaseIsEnoughForAllButJmx() throws Exception {
        assertEquals(
                List.of("refused 1, live 0", "jmx() needs the module java.management: add it with --add-modules"),
                run("java.base", Workload.class).lines().toList());
    }

    @Test
    void jmxNeedsOnlyJavaManagement() throws Exception {
        assertEquals(
                List.of("refused 1, live 0", "registered"),
                run("java.management", Workload.class).lines().toList());
    }

    private static String run(String module, Class<?> main, String... args) throws URISyntaxException {
        Path library = Path.of(SliceArena.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        List<String> flags = List.of(
                "-XX:TieredStopAtLevel=1",
                "--module-path=" + library,
                "--limit-modules=io.offslice," + module,
                "--add-modules=io.offslice," + module,
                "--enable-native-access=io.offslice");
        return ChildJvm.run(flags, main, args).success();
    }

    static final class Workload {
        public static void main(String[] args) {
            takeRefuseAndReturn();
            trimMuch();
            try (SliceArena arena = SliceArena.builder().jmx().build()) {
                System.out.println(arena.isOpen() ? "registered" : "closed");
            } catch (IllegalStateException e) {
                System.out.println(e.getMessage());
            }
        }

        static void takeRefuseAndReturn() {
            SliceArena.Builder options =
                    SliceArena.builder().name("orders").shared().checked();
            try (SliceArena arena = options.limit(1 << 20).reserve(1 << 16).build()) {
                try (ByteSlice slice = ByteSlice.make(arena, 1 << 19)) {
                    slice.remake(1_000_000);
                } catch (ArenaLimitException e) {
                    System.out.println("refused " + arena.stats().refusals() + ", live "
                            + arena.stats().liveBlocks());
                }
                arena.trim();
            }
        }

        /** Frees enough for a trim to go on to the C library's heap. */
        private static void trimMuch() {
            try (SliceArena arena = SliceArena.ofConfined()) {
                ByteSlice.make(arena, 8 << 20).close();
                arena.trim();
            }
        }
    }

    static final class Recorded {
        public static void main(String[] args) throws IOException {
            Workload.takeRefuseAndReturn(); // A recording may start long after the first arena.
            try (Recording recording = new Recording()) {
                recording.start();
                Workload.takeRefuseAndReturn();
                recording.dump(Path.of(args[0]));
            }
        }
    }
}
