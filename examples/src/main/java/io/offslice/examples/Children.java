package io.offslice.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The JVMs that an example starts. Closing kills those that still run. */
public final class Children implements AutoCloseable {
    private final List<Process> started = new ArrayList<>();

    /** Has a child exit with its parent. It would otherwise poll for ever if the example itself were killed. */
    public static void endWithParent() {
        var _ = ProcessHandle.current().parent().orElseThrow().onExit().thenRun(() -> System.exit(1));
    }

    public Process start(Class<?> main, Object... arguments) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("jdk.module.path", System.getProperty("java.class.path"));
        List<String> command = new ArrayList<>(List.of(java, "-cp", classes, main.getName()));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
        started.add(child);
        return child;
    }

    /** Waits for a child to end, and returns what it printed, or throws that if it failed. */
    public static String outputOf(Process child) throws IOException, InterruptedException {
        String output = new String(child.getInputStream().readAllBytes(), UTF_8).strip();
        if (child.waitFor() != 0) {
            throw new IOException(output);
        }
        return output;
    }

    @Override
    public void close() {
        started.forEach(child -> child.destroyForcibly().onExit().join());
    }
}
