package io.offslice.examples.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import io.offslice.ArenaLimitException;
import io.offslice.SliceArena;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.channels.Channels;

/** Reads a text file into a growing slice, indexes its lines and words, and shows what that took from the heap. */
public final class TextExample {
    private TextExample() {}

    public static void main(String[] args) {
        // An arena's default limit is the maximum heap size, which a large file can exceed.
        long memory =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        System.exit(run(args, memory / 4 * 3, System.out, System.err));
    }

    static int run(String[] args, long limit, PrintStream out, PrintStream err) {
        if (args.length != 1) {
            err.println("example: expected one file, and got " + args.length);
            return 2;
        }
        String problem;
        try {
            show(args[0], limit, out);
            return 0;
        } catch (FileNotFoundException e) {
            problem = "cannot open " + e.getMessage();
        } catch (IOException e) {
            problem = args[0] + ": " + e.getMessage();
        } catch (ArenaLimitException e) {
            problem = args[0] + " does not fit in memory: " + e.getMessage();
        }
        err.println("example: " + Report.printable(problem));
        return 1;
    }

    private static void show(String file, long limit, PrintStream out) throws IOException {
        try (var input = new FileInputStream(file);
                var channel = input.getChannel();
                var arena = SliceArena.builder().limit(limit).build()) {
            var report = new Report(arena, out);
            var threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
            loadClasses();

            long before = threads.getCurrentThreadAllocatedBytes();
            try (var text = new IndexedText(arena, channel)) {
                long heapBytes = threads.getCurrentThreadAllocatedBytes() - before;

                out.println(Report.printable(file) + "\n");
                report.growths(text.growths);
                report.text(text);
                report.heap(heapBytes);
                report.arena("with the text");
            }
            arena.trim();
            report.arena("after close and trim");
        }
    }

    /** Runs the same code on a throw-away text, so that the heap figure is not mostly the JVM loading classes. */
    private static void loadClasses() throws IOException {
        byte[] sample = "some words\n".repeat(10_000).getBytes(UTF_8);
        try (var arena = SliceArena.ofConfined()) {
            new IndexedText(arena, Channels.newChannel(new ByteArrayInputStream(sample))).close();
        }
    }
}
