package io.offslice.bridges;

import static io.offslice.bridges.Jars.locationOf;
import static java.io.File.pathSeparator;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.arrow.ArrowBridge;
import io.offslice.harness.Command;
import io.offslice.harness.Library;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.BigIntVector;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each way of having, or lacking, Arrow, in a JVM of its own. */
@Tag("packaging")
class ArrowLinkageTest {
    /** The jars of Arrow and of what it depends on. */
    private static final Pattern ARROWS =
            Pattern.compile("(arrow-(vector|memory|format)|jackson|flatbuffers|commons-codec|slf4j)-.*\\.jar");

    /** Uses the core, and then the bridge. */
    public static final class WithArrow {
        private WithArrow() {}

        public static void main(String[] args) {
            try (SliceArena arena = SliceArena.ofShared();
                    RootAllocator allocator = new RootAllocator();
                    LongSlice slice = LongSlice.of(arena, 1, 2);
                    BigIntVector vector = ArrowBridge.vector("v", slice, allocator)) {
                System.out.println(
                        vector + " " + ArrowBridge.view(slice.release(), vector) + " " + SliceArena.isNative());
            }
        }
    }

    /** The same, in a program that has no allocator to pass. */
    public static final class WithoutArrow {
        private WithoutArrow() {}

        public static void main(String[] args) {
            try (SliceArena arena = SliceArena.ofShared();
                    LongSlice slice = LongSlice.of(arena, 1, 2)) {
                System.out.println(slice);
                ArrowBridge.view(slice, null);
            } catch (IllegalStateException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"class, class", "module, class", "module, module"})
    void theBridgeWorksWithArrowsOwnFlagAlone(String library, String arrow) throws Exception {
        List<String> classPath = new ArrayList<>(List.of(locationOf(WithArrow.class)));
        List<String> modulePath = new ArrayList<>();
        boolean modular = arrow.equals("module");
        (library.equals("module") ? modulePath : classPath).add(Library.CLASSES.toString());
        Stream.of(System.getProperty("java.class.path").split(pathSeparator))
                .filter(jar ->
                        ARROWS.matcher(Path.of(jar).getFileName().toString()).matches())
                .forEach((modular ? modulePath : classPath)::add);
        List<Object> words = new ArrayList<>(List.of(
                Command.jdkTool("java"),
                "--add-opens=java.base/java.nio=" + (modular ? "org.apache.arrow.memory.core" : "ALL-UNNAMED"),
                "--class-path=" + String.join(pathSeparator, classPath)));
        if (!modulePath.isEmpty()) {
            words.add("--module-path=" + String.join(pathSeparator, modulePath));
            words.add("--add-modules=io.offslice"
                    + (modular ? ",org.apache.arrow.vector,org.apache.arrow.memory.unsafe" : ""));
        }
        words.add(WithArrow.class.getName());

        Command.Result result = Command.of(words.toArray()).succeed();
        assertEquals("[1, 2] [1 2] false", result.out().strip());
        assertFalse(result.err().contains("restricted method"), result.err());
    }

    @Test
    void withoutArrowOnTheClassPathTheBridgeSaysWhatToAdd() throws Exception {
        assertLacksArrow(Command.jdkTool("java"), locationOf(WithoutArrow.class) + pathSeparator + Library.CLASSES);
    }

    @Test
    void anImageLinksWithoutArrow(@TempDir Path directory) throws Exception {
        Path image = directory.resolve("image");
        Command.of(Command.jdkTool("jlink"), "-p", Library.CLASSES, "--add-modules=io.offslice", "--output", image)
                .succeed();
        assertLacksArrow(image.resolve("bin/java"), locationOf(WithoutArrow.class));
    }

    private static void assertLacksArrow(Path java, String classPath) throws Exception {
        String out = Command.of(java, "-cp", classPath, WithoutArrow.class.getName())
                .succeed()
                .out();
        assertTrue(out.startsWith("[1 2]") && out.contains("add the dependency org.apache.arrow:arrow-vector"), out);
    }
}
