package io.offslice.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.memory.NativeMode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a main class of the tests in a JVM of its own, in this JVM's mode unless a flag says otherwise. */
public final class ChildJvm {
    /** Tags a test that mutation testing leaves out, since a mutant lives only in PIT's own JVM. */
    public static final String TAG = "child-jvm";

    /** Far beyond any test's needs: reaching it means a hang. */
    private static final long TIMEOUT_SECONDS = 300;

    /** The output holds both streams. */
    public record Result(int exitCode, String output) {
        /** Asserts a clean exit and returns the output. */
        public String success() {
            assertEquals(0, exitCode, output);
            return output;
        }
    }

    private ChildJvm() {}

    public static Result run(List<String> flags, Class<?> main, String... args) {
        return run(command(flags, main, args));
    }

    /** The command line, for a caller that wants to put something in front of it. */
    public static List<String> command(List<String> flags, Class<?> main, String... args) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-ea", "-cp", System.getProperty("java.class.path")));
        if (flags.stream().noneMatch(flag -> flag.startsWith("-Doffslice.native"))) {
            command.add("-Doffslice.native=" + NativeMode.ENABLED);
            if (NativeMode.ENABLED) {
                command.add("--enable-native-access=ALL-UNNAMED");
            }
        }
        command.addAll(flags);
        command.add(main.getName());
        command.addAll(List.of(args));
        return command;
    }

    public static Result run(List<String> command) {
        try {
            Path log = Files.createTempFile("offslice-child", ".log");
            Process child = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            try {
                boolean ended = child.waitFor(TIMEOUT_SECONDS, TimeUnit.SECONDS);
                String output = Files.readString(log);
                assertTrue(ended, () -> "the child hangs, after printing:\n" + output);
                return new Result(child.exitValue(), output);
            } finally {
                child.destroyForcibly();
                Files.delete(log);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
