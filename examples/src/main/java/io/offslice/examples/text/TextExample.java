package io.offslice.examples.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.ThreadMXBean;
import io.offslice.SliceArena;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.channels.Channels;

/** Reads a text file into a growing slice, indexes its lines and words, and shows what that took from the heap. */
public final class TextExample {
    private TextExample() {}

    public static void main(String[] args) {
        System.exit(run(args, FileCommand.limit(), System.out, System.err));
    }

    static int run(String[] args, long limit, PrintStream out, PrintStream err) {
        if (args.length != 1) {
            err.println("example: expected one file, and got " + args.length);
            return 2;
        }
        return FileCommand.run("example", args[0], err, () -> show(args[0], limit, out));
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
