package io.offslice.examples.stations;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.SliceArena;
import io.offslice.examples.Output;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StationsTest {
    private static final String CLEAN = "Zürich;1.0\nOslo;-0.3\nSt. John's;20\nOslo;0.0\nZürich;1.1\nOs;-4.5\n";
    private static final List<String> SUMMARY =
            List.of("Os=-4.5/-4.5/-4.5", "Oslo=-0.3/-0.1/0.0", "St. John's=20.0/20.0/20.0", "Zürich=1.0/1.1/1.1");

    /** Bytes: far less than the largest file here. */
    private static final long LIMIT = 1 << 20;

    @TempDir
    Path folder;

    @Test
    void everyWayOfSavingAFileGivesTheSameResult() throws IOException {
        for (String text : List.of(
                CLEAN,
                CLEAN.strip(),
                CLEAN.replaceFirst("Oslo;", " Oslo\t; ").replace("\n", " \n \n"),
                "\uFEFF" + CLEAN,
                "\uFEFF\r\n" + CLEAN.replace("\n", "\r\n\r\n"),
                CLEAN.replace("\n", "\r\n").strip(),
                "\n\n" + CLEAN + "\n")) {
            assertEquals(new Output(0, SUMMARY, List.of()), run(text.getBytes(UTF_8)));
            assertEquals(SUMMARY, trickle(text.getBytes(UTF_8)));
        }
        assertEquals(new Output(0, List.of(), List.of()), run(new byte[0]));
    }

    /** As a pipe might deliver it: a byte for each read. */
    private static List<String> trickle(byte[] bytes) throws IOException {
        InputStream in = new InputStream() {
            private int next;

            @Override
            public int read() {
                return next < bytes.length ? Byte.toUnsignedInt(bytes[next++]) : -1;
            }

            @Override
            public int read(byte[] into, int at, int most) throws IOException {
                return super.read(into, at, Math.min(most, 1));
            }
        };
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (SliceArena arena = SliceArena.builder().checked().build()) {
            Stations.summarise(arena, Channels.newChannel(in), Channels.newChannel(out));
        }
        return out.toString(UTF_8).lines().toList();
    }

    @Test
    void aFileLargerThanTheArenaAgreesWithPlainJava() throws IOException {
        Path file = folder.resolve("large.txt");
        Measurements.write(file, 150_000);
        assertTrue(Files.size(file) > LIMIT);
        Map<byte[], LongSummaryStatistics> plain = new TreeMap<>(Arrays::compareUnsigned);
        for (String line : Files.readAllLines(file)) {
            String[] fields = line.split(";", -1);
            plain.computeIfAbsent(fields[0].getBytes(UTF_8), _ -> new LongSummaryStatistics())
                    .accept(Long.parseLong(fields[1].replace(".", "")));
        }
        List<String> expected = plain.entrySet().stream()
                .map(entry -> new String(entry.getKey(), UTF_8) + "="
                        + BigDecimal.valueOf(entry.getValue().getMin(), 1) + "/"
                        + BigDecimal.valueOf(Math.round(entry.getValue().getAverage()), 1) + "/"
                        + BigDecimal.valueOf(entry.getValue().getMax(), 1))
                .toList();
        assertEquals(new Output(0, expected, List.of()), run(file.toString()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Oslo|no semicolon",
                "Oslo,1.0|no semicolon",
                ";1.0|no name",
                "Oslo;2024;1.0|more than one semicolon",
                "Oslo;|\"\"",
                "Oslo;warm|\"warm\"",
                "Oslo;1,5|\"1,5\"",
                "Oslo;1.25|\"1.25\"",
                "Oslo;922337203685477580.7|overflow",
                "Zürich;1.0|not UTF-8"
            })
    void aMalformedLineIsNamedByItsNumber(String line, String cause) throws IOException {
        assertFails(
                "stations: line 20002: ", cause, run(("Oslo;1.0\n".repeat(20_000) + "\n" + line).getBytes(ISO_8859_1)));
    }

    @Test
    void whatCannotBeReadOrHeldGetsAMessage() throws IOException {
        assertFails("stations: line 1: ", "no end within 64 KiB", run(new byte[1 << 20]));
        assertFails(
                "stations: cannot open ",
                "missing",
                run(folder.resolve("missing").toString()));
        String names = IntStream.range(0, 50_000).mapToObj(i -> i + ";1\n").collect(Collectors.joining());
        assertFails("stations: the names do not fit in memory", "limit", run(names.getBytes(UTF_8)));
        assertEquals(
                new Output(2, List.of(), List.of("stations: expected one file or none, and got 2")), run("a", "b"));
    }

    @Test
    @Tag("long")
    void withNoFileItMakesOne() {
        Output output = run();
        assertEquals(0, output.status());
        assertTrue(output.out().size() > 300);
        assertTrue(output.out().stream().allMatch(line -> line.matches(".+=-?\\d+\\.\\d(/-?\\d+\\.\\d){2}")));
    }

    private static void assertFails(String start, String cause, Output output) {
        assertEquals(new Output(1, List.of(), List.of(output.err().getFirst())), output);
        assertTrue(
                output.err().getFirst().startsWith(start)
                        && output.err().getFirst().contains(cause),
                output::toString);
    }

    private Output run(byte[] contents) throws IOException {
        return run(Files.write(folder.resolve("stations.txt"), contents).toString());
    }

    private static Output run(String... args) {
        return Output.of((out, err) -> StationsExample.run(args, LIMIT, out, err));
    }
}
