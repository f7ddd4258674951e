package io.offslice.examples.inspect;

import io.offslice.SliceArena;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Prints what a log or a journal holds, and verifies it. It only reads, so it is safe beside a writer. */
public final class Inspect {
    private Inspect() {}

    /** Takes a log's file or a journal's directory. */
    public static void main(String[] args) {
        System.exit(run(args, System.out, System.err));
    }

    /** Returns the exit status: 0 if all is sound, 1 if not, and 2 for wrong arguments. */
    static int run(String[] args, PrintStream out, PrintStream err) {
        if (args.length != 1) {
            err.println("inspect: expected one path, of a log's file or a journal's directory");
            return 2;
        }
        try (SliceArena arena = SliceArena.ofConfined()) {
            Path path = Path.of(args[0]);
            if (Files.isDirectory(path)) {
                return JournalReport.print(path, arena, out) ? 0 : 1;
            }
            if (JournalReport.isPartOfOne(path)) {
                throw new IOException(path + ": this is one file of a journal; give its directory");
            }
            LogReport.print(path, arena, out);
            return 0;
        } catch (IOException | InvalidPathException e) {
            err.println("inspect: " + explain(e));
            return 1;
        }
    }

    /** Two of the JDK's exceptions have only the path as their message. */
    private static String explain(Exception failure) {
        return switch (failure) {
            case NoSuchFileException e when e.getReason() == null -> e.getFile() + ": no such file or directory";
            case AccessDeniedException e -> e.getFile() + ": permission denied";
            default -> String.valueOf(failure.getMessage());
        };
    }

    /** Text with nothing in it that a terminal would obey. */
    static String printable(String text) {
        return text.replaceAll("[^ -~]", ".");
    }
}
