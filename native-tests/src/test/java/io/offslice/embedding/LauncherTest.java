package io.offslice.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.harness.Checkout;
import io.offslice.harness.Command;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("packaging")
class LauncherTest {
    private static final Path RUN = Checkout.ROOT.resolve("run");

    @TempDir
    Path directory;

    @Test
    void theExampleTakesAFileFromTheCallersDirectoryInAnyLocale() throws Exception {
        // The shell makes the name, café 1.txt, which this JVM could not if its own locale were C.
        String script = "name=$'caf\\303\\251 1.txt'; echo one two >\"$name\"; \"$0\" example \"$name\"; rm \"$name\"";
        String out = Command.of("bash", "-ec", script, RUN)
                .in(directory)
                .env("LC_ALL", "C")
                .succeed()
                .out();
        assertTrue(out.startsWith("café 1.txt\n") && out.contains("8 bytes, 1 lines, 2 words"), out);
    }

    @Test
    void anUnknownCommandGetsOneLine() throws Exception {
        assertEquals(
                new Command.Result(2, "", "run: no command 'nope'; ./run help lists them\n"),
                Command.of(RUN, "nope").run());
    }

    @Test
    void javaHomeWinsIfItIsNewEnough() throws Exception {
        Path home = jdk("home", "22.0.1");
        assertEquals(new Command.Result(0, home + "\n", ""), findJdk(home, jdk("newer", "25")));
    }

    @Test
    void otherwiseTheNewestInstalledJdkDoes() throws Exception {
        Path newest = jdk("jdk 25", "25.0.3");
        assertEquals(
                new Command.Result(0, newest + "\n", ""),
                findJdk(jdk("home", "1.8.0_402"), jdk("a", "22"), newest, jdk("z", "23.0.2")));
    }

    @Test
    void withNoneTheMessageSaysWhatToInstall() throws Exception {
        Command.Result result = findJdk(jdk("home", "17.0.15"), jdk("other", "21"));
        assertEquals(1, result.status());
        assertTrue(result.err().startsWith("run: found no JDK 22 or newer. Install one"), result.err());
    }

    /** Runs the search as if the machine had only these JDKs, and none on PATH. */
    private static Command.Result findJdk(Path javaHome, Path... installed) throws Exception {
        String script = "source \"$0\"; jdk_on_path() { :; }; installed_jdks() { echo \"$JDKS\"; }; find_jdk";
        return Command.of("bash", "-euc", script, Checkout.ROOT.resolve("build/jdk.sh"))
                .env("JAVA_HOME", javaHome)
                .env("JDKS", Stream.of(installed).map(Path::toString).collect(Collectors.joining("\n")))
                .run();
    }

    private Path jdk(String name, String version) throws Exception {
        Path home = directory.resolve(name);
        Files.copy(
                Command.jdkTool("javac"),
                Files.createDirectories(home.resolve("bin")).resolve("javac"));
        Files.writeString(home.resolve("release"), "JAVA_VERSION=\"" + version + "\"\n");
        return home;
    }
}
