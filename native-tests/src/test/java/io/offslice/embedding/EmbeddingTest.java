package io.offslice.embedding;

import static io.offslice.harness.Command.jdkTool;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.harness.Checkout;
import io.offslice.harness.Command;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installs a copy of the library as a user would, then builds and runs a separate project against it. */
@Tag("packaging")
class EmbeddingTest {
    private static final String VERSION = System.getProperty("offslice.version");
    private static final String MAIN_CLASS = "com.example.consumer.Main";
    private static final String MAIN = "com.example.consumer/" + MAIN_CLASS;

    @TempDir
    static Path scratch;

    private static ScratchRepository repository;
    private static String dependencies;
    private static String path;

    @BeforeAll
    static void installAndBuildTheConsumer() throws Exception {
        repository = new ScratchRepository(scratch.resolve("repository"));
        Command.of(copyOfTheLibrary("first").resolve("run"), "install", repository.mavenOption())
                .succeed();

        Path consumer =
                copy(Checkout.ROOT.resolve("native-tests/consumer"), scratch.resolve("consumer"), "pom.xml", "src");
        maven("-Doffslice.version=" + VERSION, "compile", "dependency:build-classpath", "-Dmdep.outputFile=path.txt")
                .in(consumer)
                .succeed();
        dependencies = Files.readString(consumer.resolve("path.txt"));
        path = consumer.resolve("target/classes") + File.pathSeparator + dependencies;
    }

    @AfterAll
    static void unlinkTheRepository() throws IOException {
        repository.close();
    }

    @Test
    void theLibraryBringsNoDependencyAndNeedsNoParent() throws IOException {
        assertEquals(installed(".jar").toString(), dependencies);
        String pom = Files.readString(installed(".pom"));
        assertFalse(pom.contains("<parent>") || pom.contains("${"), pom);
    }

    @Test
    void runsOnTheModulePath() throws Exception {
        assertRuns(jdkTool("java"), "--module-path", path, "--module", MAIN);
    }

    @Test
    void runsOnTheClassPath() throws Exception {
        assertRuns(jdkTool("java"), "--class-path", path, MAIN_CLASS);
    }

    @Test
    void runsInNativeModeWithAccessGrantedToTheLibraryAlone() throws Exception {
        assertRuns(jdkTool("java"), "--enable-native-access=io.offslice", "-p", path, "-m", MAIN);
    }

    @Test
    void runsFromAnImageOfJavaBaseAlone() throws Exception {
        Path image = scratch.resolve("image");
        Command.of(jdkTool("jlink"), "--module-path", path, "--add-modules", "com.example.consumer", "--output", image)
                .succeed();
        Path java = image.resolve("bin/java");

        List<String> modules = Command.of(java, "--list-modules")
                .succeed()
                .out()
                .lines()
                .map(line -> line.replaceAll("@.*", ""))
                .toList();
        assertEquals(List.of("com.example.consumer", "io.offslice", "java.base"), modules);
        assertRuns(java, "--module", MAIN);
    }

    @Test
    void theJarsHoldTheLicenceTheSourcesAndTheJavadoc() throws IOException {
        assertHolds(".jar", "META-INF/LICENSE");
        assertHolds("-sources.jar", "io/offslice/LongSlice.java");
        assertHolds("-javadoc.jar", "io.offslice/io/offslice/LongSlice.html");
    }

    @Test
    void aReleaseBuildElsewhereGivesTheSameJarsAndAFullPom() throws Exception {
        Path second = copyOfTheLibrary("second copy");
        maven(
                        "package",
                        "-Dmaven.test.skip",
                        "-Prelease",
                        "-Drelease.url=https://example.org/offslice",
                        "-Drelease.developer=Example")
                .in(second)
                .env("TZ", "Asia/Tokyo")
                .succeed();

        for (String suffix : List.of(".jar", "-sources.jar", "-javadoc.jar")) {
            Path rebuilt = second.resolve("target").resolve(installed(suffix).getFileName());
            assertEquals(-1, Files.mismatch(installed(suffix), rebuilt), "first differing byte of " + rebuilt);
        }
        String pom = Files.readString(second.resolve("target/.flattened-pom.xml"));
        for (String part : List.of(
                "<name>offslice</name>",
                "<description>",
                "<name>Apache-2.0</name>",
                "<name>Example</name>",
                "<url>https://example.org/offslice</url>",
                "<connection>scm:git:https://example.org/offslice</connection>")) {
            assertTrue(pom.contains(part), () -> part + " is missing from " + pom);
        }
    }

    private static void assertRuns(Object... command) throws Exception {
        String expected = "[99 2 4 5 6] cap 6, head [1], refused, live 0\n".repeat(3);
        assertEquals(new Command.Result(0, expected, ""), Command.of(command).run());
    }

    private static void assertHolds(String suffix, String entry) throws IOException {
        try (var jar = new ZipFile(installed(suffix).toFile())) {
            assertNotNull(jar.getEntry(entry), entry + " in " + jar.getName());
        }
    }

    private static Path installed(String suffix) {
        return repository.groupDirectory().resolve("offslice/" + VERSION + "/offslice-" + VERSION + suffix);
    }

    private static Command maven(String... arguments) {
        return Command.of(Stream.concat(Stream.of("mvn", "-B", "-q", repository.mavenOption()), Stream.of(arguments))
                .toArray());
    }

    private static Path copyOfTheLibrary(String name) throws IOException {
        return copy(
                Checkout.ROOT,
                scratch.resolve(name),
                "run",
                "scripts",
                "build",
                ".mvn",
                "pom.xml",
                "LICENSE",
                "src/main",
                "src/generated");
    }

    private static Path copy(Path from, Path to, String... parts) throws IOException {
        for (String part : parts) {
            try (Stream<Path> files = Files.walk(from.resolve(part))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    Path copy = to.resolve(from.relativize(file));
                    Files.createDirectories(copy.getParent());
                    Files.copy(file, copy);
                }
            }
        }
        return to;
    }
}
