package io.offslice.examples.journal;

import io.offslice.SliceArena;
import io.offslice.examples.Children;
import io.offslice.journal.Journal;
import io.offslice.journal.JournalReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** Kills a process that writes orders to a journal and starts another, while a third follows and checks every order. */
public final class JournalExample {
    private static final long DEFAULT_ORDERS = 2_000_000;

    private JournalExample() {}

    /** Takes the number of orders, or nothing. */
    public static void main(String[] args) throws InterruptedException {
        System.exit(run(args, System.out, System.err));
    }

    /** Returns the exit status. */
    static int run(String[] args, PrintStream out, PrintStream err) throws InterruptedException {
        if (args.length > 1 || (args.length == 1 && !args[0].matches("[0-9]{1,12}"))) {
            err.println("journal: expected a number of orders, such as 1000000, but got: " + String.join(" ", args));
            return 2;
        }
        try {
            Path directory = Files.createTempDirectory("orders");
            try {
                long total = args.length == 0 ? DEFAULT_ORDERS : Long.parseLong(args[0]);
                killAndResume(directory, total, out);
                shorten(directory, total, out);
            } finally {
                delete(directory);
            }
            return 0;
        } catch (IOException e) {
            err.println("journal: " + e.getMessage());
            return 1;
        }
    }

    private static void killAndResume(Path directory, long total, PrintStream out)
            throws IOException, InterruptedException {
        try (Children children = new Children();
                SliceArena arena = SliceArena.ofConfined();
                JournalReader progress = Journal.openReader(directory, arena)) {
            Process follower = children.start(Child.class, "follow", directory, total);
            Process first = children.start(Child.class, "write-and-wait", directory, total);
            while (progress.nextSequence() < total / 2) {
                if (!first.isAlive()) {
                    throw new IOException("the writer ended early: " + Children.outputOf(first));
                }
                Thread.sleep(1);
            }
            first.destroyForcibly().waitFor();
            out.println("first writer: killed at " + progress.nextSequence() + " orders");
            out.println("second writer: " + Children.outputOf(children.start(Child.class, "write", directory, total)));
            out.println("follower: " + Children.outputOf(follower));
        }
    }

    private static void shorten(Path directory, long total, PrintStream out) throws IOException {
        try (SliceArena arena = SliceArena.ofConfined();
                Journal journal = Journal.builder(directory).open(arena)) {
            long before = countSegments(directory);
            journal.deleteBefore(total / 2);
            out.println("deleting the older half: " + countSegments(directory) + " of " + before
                    + " files are left, from order " + journal.firstSequence());
        }
    }

    private static long countSegments(Path directory) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.filter(file -> file.toString().endsWith(".segment")).count();
        }
    }

    private static void delete(Path directory) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(directory);
    }

    /** A writer or the follower, in a process of its own. */
    public static final class Child {
        private Child() {}

        /** Takes the role, the journal's directory and the number of orders. */
        public static void main(String[] args) throws IOException {
            Children.endWithParent();
            Path directory = Path.of(args[1]);
            long total = Long.parseLong(args[2]);
            try (SliceArena arena = SliceArena.ofConfined()) {
                if (args[0].equals("follow")) {
                    System.out.println("checked " + Orders.follow(directory, arena, total) + " orders");
                    return;
                }
                try (ExecutorService background = Executors.newFixedThreadPool(2);
                        Journal journal = Orders.open(directory, arena, background)) {
                    long resumed = journal.nextSequence();
                    Orders.write(journal, arena, total);
                    if (args[0].equals("write-and-wait")) {
                        // However few the orders, the journal is still open when the kill comes.
                        System.in.readAllBytes();
                    }
                    System.out.println("resumed at " + resumed + " and stopped at " + journal.nextSequence());
                }
            }
        }
    }
}
