package io.offslice.examples.stations;

import io.offslice.ArenaLimitException;
import io.offslice.SliceArena;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs {@link Stations} on a file, or on one that it makes up. */
public final class StationsExample {
    private static final long MADE_UP_LINES = 1_000_000;

    /** Bytes: enough for about five million names. The default, the size of the heap, would be far less. */
    private static final long LIMIT = 1L << 30;

    private StationsExample() {}

    public static void main(String[] args) {
        System.exit(run(args, LIMIT, System.out, System.err));
    }

    static int run(String[] args, long limit, PrintStream out, PrintStream err) {
        if (args.length > 1) {
            err.println("stations: expected one file or none, and got " + args.length);
            return 2;
        }
        try {
            if (args.length == 1) {
                summarise(args[0], limit, out);
            } else {
                summariseMadeUp(limit, out);
            }
            return 0;
        } catch (FileNotFoundException e) {
            err.println("stations: cannot open " + e.getMessage());
        } catch (IOException | IllegalArgumentException e) {
            err.println("stations: " + e.getMessage());
        } catch (ArenaLimitException e) {
            err.println("stations: the names do not fit in memory: " + e.getMessage());
        }
        return 1;
    }

    private static void summariseMadeUp(long limit, PrintStream out) throws IOException {
        Path file = Files.createTempFile("stations", ".txt");
        try {
            Measurements.write(file, MADE_UP_LINES);
            summarise(file.toString(), limit, out);
        } finally {
            Files.delete(file);
        }
    }

    private static void summarise(String file, long limit, PrintStream out) throws IOException {
        try (var in = new FileInputStream(file);
                var arena = SliceArena.builder().limit(limit).build()) {
            Stations.summarise(arena, in.getChannel(), Channels.newChannel(out));
        }
        if (out.checkError()) {
            throw new IOException("cannot write the result");
        }
    }
}
