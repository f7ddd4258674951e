package io.offslice.internal.memory;

import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.ChildJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a static method in a small JVM in native mode, which dies before it can take the machine's memory. */
enum NativeJvm {
    /** Its region is guarded, if the kernel can do that. */
    UNLIMITED("true"),

    /** Its region is fenced: as under strict overcommit, the kernel counts writable mappings, here against 8 GiB. */
    FENCED("ulimit -d " + (8 << 20));

    /** Bytes, several times what any of these JVMs needs. */
    private static final long MOST_RESIDENT = 1L << 30;

    /** Far beyond any test's needs: reaching it means a hang. */
    private static final Duration TIMEOUT = Duration.ofMinutes(5);

    private static final List<String> FLAGS = List.of(
            "-Doffslice.native=true",
            "--enable-native-access=ALL-UNNAMED",
            "-Xmx48m",
            "-Xbatch",
            "-XX:+UseSerialGC",
            "-XX:ReservedCodeCacheSize=48m");

    private final String limit;

    NativeJvm(String limit) {
        this.limit = limit;
    }

    /** Asserts that the method returns, and gives what it printed. */
    String run(Class<?> type, String method) throws IOException, InterruptedException {
        String script = "echo 1000 > /proc/self/oom_score_adj; ulimit -c 0 && " + limit + " && exec \"$@\"";
        List<String> command = new ArrayList<>(List.of("sh", "-c", script, "sh"));
        command.addAll(ChildJvm.command(FLAGS, NativeJvm.class, type.getName(), method));
        Path log = Files.createTempFile("offslice-child", ".log");
        Process child = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            Instant deadline = Instant.now().plus(TIMEOUT);
            while (!child.waitFor(5, TimeUnit.MILLISECONDS)) {
                long resident = Proc.bytes(Long.toString(child.pid()), "VmRSS");
                assertTrue(resident < MOST_RESIDENT, "the child has " + resident + " bytes resident");
                assertTrue(Instant.now().isBefore(deadline), "the child hangs");
            }
            return new ChildJvm.Result(child.exitValue(), Files.readString(log)).success();
        } finally {
            child.destroyForcibly();
            Files.delete(log);
        }
    }

    public static void main(String[] args) throws ReflectiveOperationException {
        Class.forName(args[0]).getDeclaredMethod(args[1]).invoke(null);
    }
}
