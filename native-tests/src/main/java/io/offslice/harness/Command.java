package io.offslice.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/** A program to run to its end in a child process. */
public final class Command {
    /** Only there to end a hang: long enough for a Maven build that has to download its plugins. */
    private static final long TIMEOUT_MINUTES = 10;

    /** How a program ended, and what it printed. */
    public record Result(int status, String out, String err) {}

    private final ProcessBuilder builder;

    private Command(ProcessBuilder builder) {
        this.builder = builder;
    }

    /** A command of these words. The child sees this JVM's JDK as JAVA_HOME, and no ambient JVM options. */
    public static Command of(Object... words) {
        var builder =
                new ProcessBuilder(Arrays.stream(words).map(String::valueOf).toList());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        builder.environment().remove("JDK_JAVA_OPTIONS");
        builder.environment().remove("_JAVA_OPTIONS");
        return new Command(builder);
    }

    /** The path of a tool of this JVM's JDK, such as {@code java}. */
    public static Path jdkTool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name);
    }

    /** Sets the working directory. */
    public Command in(Path directory) {
        builder.directory(directory.toFile());
        return this;
    }

    /** Sets an environment variable. */
    public Command env(String name, Object value) {
        builder.environment().put(name, value.toString());
        return this;
    }

    /** Runs the program, with nothing on its standard input. */
    public Result run() throws IOException, InterruptedException {
        Path out = Files.createTempFile("offslice", ".out");
        Path err = Files.createTempFile("offslice", ".err");
        try {
            Process process = builder.redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            process.getOutputStream().close();
            if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES)) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
                throw new AssertionError(builder.command() + " did not end:\n" + Files.readString(err));
            }
            return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            Files.delete(out);
            Files.delete(err);
        }
    }

    /** Runs the program, and fails with all that it printed unless its status is 0. */
    public Result succeed() throws IOException, InterruptedException {
        Result result = run();
        if (result.status() != 0) {
            throw new AssertionError(
                    builder.command() + " ended with status " + result.status() + ":\n" + result.out() + result.err());
        }
        return result;
    }
}
