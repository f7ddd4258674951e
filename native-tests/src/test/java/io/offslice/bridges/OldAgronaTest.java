package io.offslice.bridges;

import static java.io.File.pathSeparator;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.agrona.AgronaBridge;
import io.offslice.agrona.ArenaCounters;
import io.offslice.harness.Command;
import io.offslice.harness.Library;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.agrona.ExpandableArrayBuffer;
import org.agrona.MutableDirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;
import org.agrona.concurrent.status.CountersManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The bridge, compiled against the newest Agrona, with older ones. The build copies their jars beside the classes. */
class OldAgronaTest {
    private static final String FLAG = "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED";

    private static final List<String> WORKS = List.of(
            "unimplemented: []",
            "-12345 -12345 -12345",
            "org.agrona.AsciiNumberFormatException: error parsing int: 5 -",
            "offslice liveBlocks: old = 1",
            "counters left: []");

    /** Says why the bridge is refused, or uses it. */
    public static final class Application {
        private Application() {}

        public static void main(String[] args) throws ReflectiveOperationException {
            try (SliceArena arena = SliceArena.builder().name("old").build();
                    ByteSlice slice = ByteSlice.nil(arena)) {
                MutableDirectBuffer buffer = AgronaBridge.buffer(slice);
                listUnimplemented(buffer.getClass());
                copyAndParse(slice, buffer);
                count(arena);
            } catch (IllegalStateException e) {
                System.out.println(e.getMessage());
            }
        }

        private static void listUnimplemented(Class<?> type) throws NoSuchMethodException {
            List<Method> missing = new ArrayList<>();
            for (Method method : MutableDirectBuffer.class.getMethods()) {
                Method ours = type.getMethod(method.getName(), method.getParameterTypes());
                if (Modifier.isAbstract(ours.getModifiers())) {
                    missing.add(method);
                }
            }
            System.out.println("unimplemented: " + missing);
        }

        private static void copyAndParse(ByteSlice slice, MutableDirectBuffer buffer) {
            int length = buffer.putLongAscii(0, -12345);
            for (MutableDirectBuffer other :
                    List.of(new ExpandableArrayBuffer(1), new UnsafeBuffer(ByteBuffer.allocateDirect(16)))) {
                buffer.getBytes(0, other, 1, length);
                other.putByte(0, (byte) ' ');
                AgronaBridge.append(slice, other, 0, 1 + length);
            }
            System.out.println(slice.getUtf8());
            try {
                System.out.println(buffer.parseIntAscii(5, 3));
            } catch (NumberFormatException e) {
                System.out.println(e);
            }
        }

        private static void count(SliceArena arena) {
            CountersManager manager = new CountersManager(
                    new UnsafeBuffer(ByteBuffer.allocateDirect(65536)),
                    new UnsafeBuffer(ByteBuffer.allocateDirect(16384)));
            try (ArenaCounters counters = AgronaBridge.counters(arena, manager::newCounter)) {
                counters.publish();
                System.out.println(manager.getCounterLabel(0) + " = " + manager.getCounterValue(0));
            }
            List<String> left = new ArrayList<>();
            manager.forEach((int _, String label) -> left.add(label));
            System.out.println("counters left: " + left);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.13.0", "1.23.1"})
    void theFirstSeriesWorksWithNoFlag(String version) throws Exception {
        assertEquals(WORKS, onClassPath(version));
    }

    @Test
    void theOldestWorksUnderItsModuleName() throws Exception {
        assertEquals(
                WORKS,
                run(Stream.of(
                        "--module-path=" + Library.CLASSES + pathSeparator + jar("1.13.0"),
                        "--add-modules=io.offslice,org.agrona.core",
                        "--class-path=" + testClasses())));
    }

    @Test
    void anOlderOneIsRefusedByName() throws Exception {
        assertEquals(
                List.of("io.offslice.agrona needs Agrona 1.13.0 or newer, and this is older"), onClassPath("1.12.0"));
    }

    /** It calls a method of the JDK's that JDK 25 no longer has. */
    @Test
    void theFirstToNeedTheFlagWorksWhereItCanStart() throws Exception {
        assertEquals(
                List.of("Agrona needs the JVM flag --add-opens java.base/jdk.internal.misc=ALL-UNNAMED"),
                onClassPath("2.0.1"));
        assertEquals(
                Runtime.version().feature() < 25
                        ? WORKS
                        : List.of("this version of Agrona does not start on this JVM: use org.agrona:agrona:2.6.0"),
                onClassPath("2.0.1", FLAG));
    }

    private static List<String> onClassPath(String version, String... flags) throws Exception {
        String path = testClasses() + pathSeparator + Library.CLASSES + pathSeparator + jar(version);
        return run(Stream.concat(Stream.of(flags), Stream.of("--class-path=" + path)));
    }

    private static List<String> run(Stream<String> options) throws Exception {
        List<Object> words = new ArrayList<>(List.of(Command.jdkTool("java")));
        options.forEach(words::add);
        words.add(Application.class.getName());
        return Command.of(words.toArray()).succeed().out().lines().toList();
    }

    private static Path jar(String version) throws Exception {
        return testClasses().resolveSibling("old-agrona").resolve("agrona-" + version + ".jar");
    }

    private static Path testClasses() throws Exception {
        return Path.of(Application.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
    }
}
