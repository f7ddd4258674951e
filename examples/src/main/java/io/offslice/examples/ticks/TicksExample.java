package io.offslice.examples.ticks;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.offslice.SliceArena;
import io.offslice.SliceLog;
import io.offslice.StructSlice;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Kills a process that records ticks and starts another, while a third follows the log and checks every tick. */
public final class TicksExample {
    private static final long DEFAULT_TICKS = 5_000_000;

    private TicksExample() {}

    /** Takes the number of ticks, or nothing. */
    public static void main(String[] args) throws InterruptedException {
        System.exit(run(args, System.out, System.err));
    }

    /** Returns the exit status. */
    static int run(String[] args, PrintStream out, PrintStream err) throws InterruptedException {
        if (args.length > 1 || (args.length == 1 && !args[0].matches("[0-9]{1,12}"))) {
            err.println("ticks: expected a number of ticks, such as 1000000, but got: " + String.join(" ", args));
            return 2;
        }
        try {
            Path path = Files.createTempFile("ticks", ".slog");
            try {
                killAndResume(path, args.length == 0 ? DEFAULT_TICKS : Long.parseLong(args[0]), out);
            } finally {
                Files.delete(path);
            }
            return 0;
        } catch (IOException e) {
            err.println("ticks: " + e.getMessage());
            return 1;
        }
    }

    private static void killAndResume(Path path, long total, PrintStream out) throws IOException, InterruptedException {
        List<Process> children = new ArrayList<>();
        try (SliceArena arena = SliceArena.ofConfined();
                StructSlice like = StructSlice.nil(arena, Ticks.TICK)) {
            SliceLog.open(path, like).close();
            try (SliceLog log = SliceLog.openReader(path, like)) {
                Process follower = start("follow", path, total, children);
                Process first = start("record-and-wait", path, total, children);
                while (log.len() < total / 2) {
                    if (!first.isAlive()) {
                        throw new IOException("the recorder ended early: " + outputOf(first));
                    }
                    Thread.sleep(1);
                }
                first.destroyForcibly().waitFor();
                out.println("first recorder: killed at " + log.len() + " ticks");
                out.println("second recorder: " + outputOf(start("record", path, total, children)));
                out.println("follower: " + outputOf(follower));
                out.println("file: " + Files.size(path) + " bytes");
            }
        } finally {
            children.forEach(Process::destroyForcibly);
        }
    }

    private static Process start(String role, Path path, long total, List<Process> children) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("jdk.module.path", System.getProperty("java.class.path"));
        Process child = new ProcessBuilder(
                        java, "-cp", classes, Child.class.getName(), role, path.toString(), Long.toString(total))
                .redirectErrorStream(true)
                .start();
        children.add(child);
        return child;
    }

    private static String outputOf(Process child) throws IOException, InterruptedException {
        String output = new String(child.getInputStream().readAllBytes(), UTF_8).strip();
        if (child.waitFor() != 0) {
            throw new IOException(output);
        }
        return output;
    }

    /** A recorder or the follower, in a process of its own. */
    public static final class Child {
        private Child() {}

        /** Takes the role, the log's path and the number of ticks. */
        public static void main(String[] args) throws IOException {
            // A follower would otherwise poll for ever if the example itself were killed.
            var _ = ProcessHandle.current().parent().orElseThrow().onExit().thenRun(() -> System.exit(1));
            Path path = Path.of(args[1]);
            long total = Long.parseLong(args[2]);
            try (SliceArena arena = SliceArena.ofConfined()) {
                if (args[0].equals("follow")) {
                    System.out.println("checked " + Ticks.follow(path, arena, total) + " ticks");
                    return;
                }
                try (SliceLog log = SliceLog.open(path, StructSlice.nil(arena, Ticks.TICK))) {
                    long resumed = log.len();
                    Ticks.record(log, arena, total);
                    if (args[0].equals("record-and-wait")) {
                        // However few the ticks, the log is still open when the kill comes.
                        System.in.readAllBytes();
                    }
                    System.out.println("resumed at " + resumed + " and stopped at " + log.len());
                }
            }
        }
    }
}
