package io.offslice.bench.maps;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.offslice.SliceArena;
import io.offslice.bench.plan.Work;
import io.offslice.examples.stations.Measurements;
import io.offslice.examples.stations.Stations;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;

/** Summarises a file of temperatures that the operating system has cached. The digest is of the whole output. */
final class StationsWork implements Work {
    static final int LINES = 10_000_000;

    /** The file is so many lines again and again: quick to write, and far too many for a branch predictor to learn. */
    private static final int PERIOD = 200_000;

    /** One way of doing the job. */
    interface Program {
        String summarise(Path file) throws IOException;
    }

    private final Program program;
    private final Path file = Files.createTempFile("stations", ".txt");

    StationsWork(Program program) throws IOException {
        this.program = program;
        Measurements.write(file, PERIOD);
        // A batch is one long call, so shorter ones come first, for the JIT.
        for (int i = 0; i < 5; i++) {
            program.summarise(file);
        }
        byte[] period = Files.readAllBytes(file);
        try (OutputStream out = Files.newOutputStream(file)) {
            for (int lines = 0; lines < LINES; lines += PERIOD) {
                out.write(period);
            }
        }
    }

    @Override
    public long run() throws IOException {
        return program.summarise(file).hashCode();
    }

    @Override
    public void close() {
        try {
            Files.delete(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String ours(Path file) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (SliceArena arena = SliceArena.ofConfined();
                FileChannel in = FileChannel.open(file)) {
            Stations.summarise(arena, in, Channels.newChannel(out));
        }
        return out.toString(UTF_8);
    }

    @SuppressWarnings("StringSplitter") // This is how it is usually written.
    static String plain(Path file) throws IOException {
        Map<String, LongSummaryStatistics> totals = new HashMap<>();
        try (BufferedReader in = Files.newBufferedReader(file)) {
            for (String line; (line = in.readLine()) != null; ) {
                String[] fields = line.split(";");
                totals.computeIfAbsent(fields[0], _ -> new LongSummaryStatistics())
                        .accept(Math.round(10 * Double.parseDouble(fields[1])));
            }
        }
        return format(totals);
    }

    /** Takes tenths. The names have no surrogates, so the order of strings is that of bytes. */
    static String format(Map<String, LongSummaryStatistics> totals) {
        StringBuilder text = new StringBuilder();
        new TreeMap<>(totals)
                .forEach((name, tenths) -> text.append(name + "=" + BigDecimal.valueOf(tenths.getMin(), 1)
                        + "/" + BigDecimal.valueOf(Math.round(tenths.getAverage()), 1)
                        + "/" + BigDecimal.valueOf(tenths.getMax(), 1) + "\n"));
        return text.toString();
    }
}
