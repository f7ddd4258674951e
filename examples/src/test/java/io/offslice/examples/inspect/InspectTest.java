package io.offslice.examples.inspect;

import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteSlice;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.SliceLog;
import io.offslice.StructSlice;
import io.offslice.examples.Output;
import io.offslice.journal.Journal;
import java.io.IOException;
import java.lang.foreign.MemoryLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectTest {
    @TempDir
    Path directory;

    private final SliceArena arena = SliceArena.ofConfined();

    @AfterEach
    void closeTheArena() {
        arena.close();
    }

    /** Also checks that no file has been made, changed or touched. */
    private Output inspect(Path path) throws IOException {
        List<Object> before = snapshot();
        Output output = Output.of((out, err) -> Inspect.run(new String[] {path.toString()}, out, err));
        assertEquals(before, snapshot());
        return output;
    }

    private List<Object> snapshot() throws IOException {
        List<Object> state = new ArrayList<>();
        try (Stream<Path> files = Files.list(directory)) {
            for (Path file : files.sorted().toList()) {
                state.addAll(List.of(file, Files.getLastModifiedTime(file), ByteBuffer.wrap(Files.readAllBytes(file))));
            }
        }
        return state;
    }

    private static void damage(Path file, int position) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        bytes[position]++;
        Files.write(file, bytes);
    }

    private void assertRefused(Path path, String cause) throws IOException {
        Output output = inspect(path);
        assertEquals(1, output.status());
        assertEquals(1, output.err().size());
        assertTrue(output.err().getFirst().startsWith("inspect: " + path), output::toString);
        assertTrue(output.err().getFirst().contains(cause), output::toString);
    }

    @Test
    void aJournalIsShownAndItsDamageIsNamed() throws IOException {
        try (Journal journal = Journal.builder(directory).segmentBytes(4096).open(arena)) {
            for (int i = 0; i < 100; i++) {
                journal.append(1000 - i, ByteSlice.nil(arena).appendUtf8("\033order " + i));
            }
        }
        List<String> lines = List.of(
                "journal: " + directory,
                "messages: 0 to 99",
                "  0 at 1000, 8 bytes: .order 0",
                "  1 at 999, 8 bytes: .order 1",
                "  2 at 998, 8 bytes: .order 2",
                "  97 at 903, 9 bytes: .order 97",
                "  98 at 902, 9 bytes: .order 98",
                "  99 at 901, 9 bytes: .order 99",
                "lengths: 8 to 9 bytes, 890 in all",
                "times: 901 to 1000",
                "verified: 100 sound, 0 unreadable");
        assertEquals(new Output(0, lines, List.of()), inspect(directory));
        Path first = directory.resolve("0000000000000.segment");
        damage(first, 2048 + 24 + 20);
        Output damaged = inspect(directory);
        assertEquals(1, damaged.status());
        assertTrue(damaged.out().get(3).startsWith("  " + first + ": message 1 cannot be read"), damaged::toString);
        assertEquals("verified: 99 sound, 1 unreadable", damaged.out().getLast());
        assertRefused(first, "give its directory");
    }

    @Test
    void aLogIsShownAndItsDamageIsNamed() throws IOException {
        Path path = directory.resolve("a.slog");
        LongSlice values = LongSlice.of(arena, 10, 11, 12, 13, 14, 15, 16);
        try (SliceLog log = SliceLog.open(path, values)) {
            log.append(values);
        }
        List<String> lines = List.of(
                "log: " + path,
                "element: '<i8', of 8 bytes",
                "length: 7",
                "  0: [10]",
                "  1: [11]",
                "  2: [12]",
                "  4: [14]",
                "  5: [15]",
                "  6: [16]",
                "verified: the elements match their checksum");
        assertEquals(new Output(0, lines, List.of()), inspect(path));
        damage(path, 4100);
        assertRefused(path, "damaged");
        damage(path, 1026);
        assertRefused(path, "header is damaged");
    }

    @Test
    void aLogOfAnyLayoutOpens() throws IOException {
        MemoryLayout layout = MemoryLayout.structLayout(
                JAVA_BOOLEAN.withName("it's $1 \\ é"),
                MemoryLayout.paddingLayout(1),
                JAVA_CHAR.withOrder(ByteOrder.BIG_ENDIAN),
                MemoryLayout.sequenceLayout(3, JAVA_INT).withName("three"),
                MemoryLayout.unionLayout(JAVA_DOUBLE, JAVA_INT, MemoryLayout.paddingLayout(16)),
                MemoryLayout.paddingLayout(8));
        StructSlice row = StructSlice.make(arena, layout, 1);
        try (SliceLog log = SliceLog.open(directory.resolve("a.slog"), row)) {
            log.append(row);
        }
        Output output = inspect(directory.resolve("a.slog"));
        assertEquals(0, output.status(), output::toString);
        assertEquals("length: 1", output.out().get(2));
    }

    @Test
    void anythingElseIsRefusedWithItsCause() throws IOException {
        assertRefused(directory, "not a journal");
        assertRefused(directory.resolve("typo"), "no such file or directory");
        assertRefused(Files.createFile(directory.resolve("empty")), "the file is empty");
        assertRefused(Files.writeString(directory.resolve("a.csv"), "a,b\n".repeat(2000)), "not a log");
        assertEquals(
                2, Output.of((out, err) -> Inspect.run(new String[0], out, err)).status());
    }
}
