package io.offslice.bench.maps;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.offslice.SliceArena;
import io.offslice.bench.harness.Initializer;
import io.offslice.bench.harness.Prepared;
import io.offslice.examples.stations.Measurements;
import io.offslice.examples.stations.Stations;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Warmup;

/** Summarises a file of temperatures that the operating system has cached. An operation is one line. */
@Warmup(iterations = 3, time = 375, timeUnit = TimeUnit.MILLISECONDS)
public abstract class StationsFile extends Prepared {
    /** Enough that sorting and printing the stations, which each invocation does once, costs little beside the lines. */
    private static final int LINES = 500_000;

    private Path file;

    abstract String summarise(Path measurements) throws IOException;

    @Initializer
    @Override
    protected void open() throws IOException {
        file = Files.createTempFile("stations", ".txt");
        Measurements.write(file, LINES);
    }

    @Benchmark
    @OperationsPerInvocation(LINES)
    public long run() throws IOException {
        return summarise(file).hashCode();
    }

    @Override
    protected void close() throws IOException {
        Files.delete(file);
    }

    /** The example itself, which checks its input. */
    public static class Offslice extends StationsFile {
        @Override
        String summarise(Path measurements) throws IOException {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            try (SliceArena fresh = SliceArena.ofConfined();
                    FileChannel in = FileChannel.open(measurements)) {
                Stations.summarise(fresh, in, Channels.newChannel(out));
            }
            return out.toString(UTF_8);
        }
    }

    public static class Jdk extends StationsFile {
        @Override
        @SuppressWarnings("StringSplitter") // This is how it is usually written.
        String summarise(Path measurements) throws IOException {
            Map<String, LongSummaryStatistics> totals = new HashMap<>();
            try (BufferedReader in = Files.newBufferedReader(measurements)) {
                for (String line; (line = in.readLine()) != null; ) {
                    String[] fields = line.split(";");
                    totals.computeIfAbsent(fields[0], _ -> new LongSummaryStatistics())
                            .accept(Math.round(10 * Double.parseDouble(fields[1])));
                }
            }
            // The names have no surrogates, so the order of strings is that of bytes.
            StringBuilder text = new StringBuilder();
            new TreeMap<>(totals)
                    .forEach((name, tenths) -> text.append(name + "=" + BigDecimal.valueOf(tenths.getMin(), 1) + "/"
                            + BigDecimal.valueOf(Math.round(tenths.getAverage()), 1) + "/"
                            + BigDecimal.valueOf(tenths.getMax(), 1) + "\n"));
            return text.toString();
        }
    }
}
