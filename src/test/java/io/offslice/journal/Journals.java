package io.offslice.journal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.testing.ChildJvm;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.function.Executable;

/** Journals in which each message and its time follow from its sequence number. */
final class Journals {
    /** Bytes. Room for about 60 messages. */
    static final int SEGMENT = 8192;

    static final int HEADER = 2048;

    private Journals() {}

    static Journal.Builder small(Path directory) {
        return Journal.builder(directory).segmentBytes(SEGMENT);
    }

    /** From 0 to 160 bytes, none of which is 0. */
    static byte[] messageAt(long sequence) {
        byte[] message = new byte[(int) (sequence * 37 % 161)];
        for (int i = 0; i < message.length; i++) {
            message[i] = (byte) (1 + (sequence + i) % 255);
        }
        return message;
    }

    static long timeAt(long sequence) {
        return 10 * sequence;
    }

    static void append(Journal journal, SliceArena arena, long count) throws IOException {
        for (long i = 0; i < count; i++) {
            long sequence = journal.nextSequence();
            try (ByteSlice message = ByteSlice.of(arena, messageAt(sequence))) {
                assertEquals(sequence, journal.append(timeAt(sequence), message));
            }
        }
    }

    /** Opens a journal, appends to it and closes it. */
    static void append(Path directory, SliceArena arena, long count) throws IOException {
        try (Journal journal = small(directory).open(arena)) {
            append(journal, arena, count);
        }
    }

    static void assertNext(JournalReader reader, SliceArena arena, long sequence) throws IOException {
        try (ByteSlice view = ByteSlice.nil(arena)) {
            assertTrue(reader.next(view));
            assertIs(sequence, reader, view);
        }
    }

    /** Checks that the reader gives the messages from a number on, and returns the number after the last. */
    static long readAll(JournalReader reader, SliceArena arena, long from) throws IOException {
        long sequence = from;
        try (ByteSlice view = ByteSlice.nil(arena)) {
            while (reader.next(view)) {
                assertIs(sequence++, reader, view);
            }
        }
        return sequence;
    }

    static long readAll(Path directory, SliceArena arena) throws IOException {
        try (JournalReader reader = Journal.openReader(directory, arena)) {
            return readAll(reader, arena, reader.firstSequence());
        }
    }

    static void assertIs(long sequence, JournalReader reader, ByteSlice view) {
        assertEquals(sequence, reader.sequence());
        assertEquals(timeAt(sequence), reader.time());
        assertArrayEquals(messageAt(sequence), view.toArray());
    }

    static <T extends Throwable> T assertFails(Class<T> type, String cause, Executable call) {
        T failure = assertThrows(type, call);
        assertTrue(String.valueOf(failure.getMessage()).contains(cause), failure::getMessage);
        return failure;
    }

    static Path segment(Path directory, long number) {
        return directory.resolve(String.format(Locale.ROOT, "%013d.segment", number));
    }

    static List<Path> segments(Path directory) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.filter(file -> file.toString().endsWith(".segment"))
                    .sorted()
                    .toList();
        }
    }

    /** The first sequence number of a segment, from its header. */
    static long firstIn(Path directory, long number) throws IOException {
        return ByteBuffer.wrap(Files.readAllBytes(segment(directory, number)))
                .order(ByteOrder.LITTLE_ENDIAN)
                .getLong(40);
    }

    /** The bytes of each file but the lock. */
    static Map<String, ByteBuffer> contents(Path directory) throws IOException {
        Map<String, ByteBuffer> contents = new TreeMap<>();
        try (Stream<Path> files = Files.list(directory)) {
            for (Path file :
                    files.filter(file -> !file.endsWith("journal.lock")).toList()) {
                contents.put(file.getFileName().toString(), ByteBuffer.wrap(Files.readAllBytes(file)));
            }
        }
        return contents;
    }

    static Path copy(Map<String, ByteBuffer> contents, Path directory) throws IOException {
        Files.createDirectories(directory);
        for (var file : contents.entrySet()) {
            Files.write(directory.resolve(file.getKey()), file.getValue().array());
        }
        return directory;
    }

    static void flip(Path path, long position) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            file.seek(position);
            int old = file.read();
            file.seek(position);
            file.write(old ^ 0x10);
        }
    }

    static void cut(Path path, long size) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            file.setLength(size);
        }
    }

    static List<String> child(Class<?> main, String... args) {
        return ChildJvm.command(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"), main, args);
    }

    /** How many mappings and descriptors this process has of a directory's files, deleted or not, on Linux. */
    static long handlesIn(Path directory) throws IOException {
        String prefix = directory.toRealPath() + "/";
        List<String> names = new ArrayList<>(Files.readAllLines(Path.of("/proc/self/maps")));
        try (Stream<Path> links = Files.list(Path.of("/proc/self/fd"))) {
            links.forEach(link -> names.add(targetOf(link)));
        }
        return names.stream().filter(name -> name.contains(prefix)).count();
    }

    private static String targetOf(Path link) {
        try {
            return Files.readSymbolicLink(link).toString();
        } catch (IOException closedMeanwhile) {
            return "";
        }
    }
}
