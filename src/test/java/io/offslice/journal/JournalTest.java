package io.offslice.journal;

import static io.offslice.journal.Journals.append;
import static io.offslice.journal.Journals.assertFails;
import static io.offslice.journal.Journals.assertNext;
import static io.offslice.journal.Journals.contents;
import static io.offslice.journal.Journals.copy;
import static io.offslice.journal.Journals.cut;
import static io.offslice.journal.Journals.messageAt;
import static io.offslice.journal.Journals.readAll;
import static io.offslice.journal.Journals.segment;
import static io.offslice.journal.Journals.segments;
import static io.offslice.journal.Journals.small;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.testing.Arenas;
import io.offslice.testing.ChildJvm;
import io.offslice.testing.Garbage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class JournalTest extends JournalFixture {
    @ParameterizedTest
    @EnumSource
    void messagesComeBackInOrderAcrossFilesAndWriters(Arenas kind) throws IOException {
        try (SliceArena own = kind.open()) {
            append(directory.resolve("a/b"), own, 200);
            append(directory.resolve("a/b"), own, 1);
            assertEquals(201, readAll(directory.resolve("a/b"), own));
            assertEquals(4, segments(directory.resolve("a/b")).size());
        }
    }

    @Test
    void everyLengthAroundTheEdgesOfABufferAndAFileComesBack() throws IOException {
        long[] lengths = LongStream.of(0, 6100, 8160, 16_360, 200_000)
                .flatMap(edge -> LongStream.range(edge, edge + (edge > 20_000 ? 1 : 26)))
                .toArray();
        byte[] bytes = new byte[200_003];
        new Random(1).nextBytes(bytes);
        try (Journal journal = small(directory).open(arena);
                JournalReader reader = reader();
                ByteSlice source = ByteSlice.of(arena, bytes);
                ByteSlice view = ByteSlice.nil(arena)) {
            for (long length : lengths) {
                journal.append(-length, source, 3, 3 + length);
                assertTrue(reader.next(view));
                assertArrayEquals(Arrays.copyOfRange(bytes, 3, 3 + (int) length), view.toArray());
                assertEquals(-length, reader.time());
                assertEquals(length, view.cap());
            }
            assertFalse(reader.next(view));
        }
    }

    @Test
    void aLongMessageGetsAFileOfItsOwnAndLeavesAnEmptyOneBehind() throws IOException {
        try (Journal journal = small(directory).background(Runnable::run).open(arena);
                JournalReader reader = reader();
                ByteSlice message = ByteSlice.make(arena, 20_000)) {
            journal.append(0, message);
            append(journal, arena, 1);
            assertEquals(Journals.HEADER + 16 + 20_000 + 8, Files.size(segment(directory, 1)));
            assertEquals(1, Journals.firstIn(directory, 2));
            journal.deleteBefore(0);
            assertTrue(reader.next(message));
            assertEquals(20_000, message.len());
            assertEquals(2, readAll(reader, arena, 1));
        }
    }

    @Test
    void aMessageAboveTheLimitIsRefusedAtOnce() throws IOException {
        Path sparse = Files.createFile(directory.resolve("sparse"));
        cut(sparse, Journal.MAX_MESSAGE_BYTES + 1L);
        try (Arena lifetime = Arena.ofConfined();
                FileChannel file = FileChannel.open(sparse);
                ByteSlice huge =
                        ByteSlice.wrap(arena, file.map(FileChannel.MapMode.READ_ONLY, 0, file.size(), lifetime));
                Journal journal = small(directory).open(arena)) {
            assertFails(IllegalArgumentException.class, "limit of 1073741824", () -> journal.append(0, huge));
            assertEquals(0, journal.nextSequence());
            assertEquals(1, segments(directory).size());
        }
    }

    @Test
    void aReaderMayStartBeforeTheJournalAndOutliveItsWriters() throws IOException {
        assertThrows(
                NoSuchFileException.class,
                () -> Journal.openReader(directory.resolve("typo"), arena).close());
        try (JournalReader reader = reader()) {
            reader.seek(0);
            reader.seekTime(5);
            assertEquals(0, readAll(reader, arena, 0) + reader.firstSequence() + reader.nextSequence());
            assertEquals(Map.of(), contents(directory));
            long seen = 0;
            for (int count : new int[] {0, 1, 0, 150, 70}) {
                Journal.Builder builder = Journal.builder(directory).segmentBytes(4096 + 100 * count);
                try (Journal journal = builder.background(Runnable::run).open(arena)) {
                    append(journal, arena, count);
                    seen = readAll(reader, arena, seen);
                    assertEquals(journal.nextSequence(), seen);
                }
            }
            assertEquals(221, seen);
        }
    }

    @Test
    void aSmallerSizeTakesEffectInTheFileThatTheLastWriterLeft() throws IOException {
        try (Journal journal = Journal.builder(directory).segmentBytes(1 << 20).open(arena)) {
            append(journal, arena, 100);
        }
        append(directory, arena, 1);
        assertEquals(100, Journals.firstIn(directory, 1));
    }

    @Test
    void aViewIsReadOnlyAndOutlivesItsFileAndItsReader() throws IOException {
        try (Journal journal = small(directory).open(arena);
                ByteSlice view = ByteSlice.nil(arena)) {
            append(journal, arena, 200);
            try (JournalReader reader = reader()) {
                reader.seek(1);
                assertTrue(reader.next(view));
            }
            journal.deleteBefore(200);
            assertFalse(Files.exists(segment(directory, 0)));
            assertThrows(RuntimeException.class, () -> view.set(0, (byte) 0));
            assertArrayEquals(messageAt(1), view.toArray());
        }
    }

    @Test
    void aSecondWriterIsRefusedEvenAfterABackup(@TempDir Path backup) throws IOException {
        try (Journal journal = small(directory).open(arena)) {
            assertFails(IOException.class, "already has a writer", () -> append(directory, arena, 1));
            append(journal, arena, 3);
            copy(contents(directory), backup);
            Files.copy(directory.resolve("journal.lock"), backup.resolve("journal.lock"));
            assertFails(IOException.class, "already has a writer", () -> append(directory, arena, 1));
            append(backup, arena, 1);
            assertEquals(4, readAll(backup, arena));
        }
    }

    @Test
    void aWriterThatHasBeenReplacedStops() throws IOException {
        Journal first = small(directory).open(arena);
        append(first, arena, 3);
        Files.delete(directory.resolve("journal.lock"));
        try (Journal second = small(directory).open(arena)) {
            assertFails(IOException.class, "taken over", () -> append(first, arena, 1));
            assertThrows(IOException.class, first::close);
            append(second, arena, 2);
        }
        assertEquals(5, readAll(directory, arena));
    }

    @Test
    void wrongCallsAreRefusedAndChangeNothing() throws IOException {
        Journal.Builder builder = small(directory);
        assertFails(IllegalArgumentException.class, "from 4096", () -> builder.segmentBytes(4095));
        assertFails(IllegalArgumentException.class, "to 4294967296", () -> builder.segmentBytes((4L << 30) + 1));
        assertFails(IllegalArgumentException.class, "0 or more", () -> builder.retainBytes(-1));
        Journal journal = builder.open(arena);
        JournalReader reader = reader();
        try (ByteSlice two = ByteSlice.make(arena, 2);
                SliceArena other = SliceArena.ofShared();
                ByteSlice foreign = ByteSlice.nil(other)) {
            assertThrows(IndexOutOfBoundsException.class, () -> journal.append(0, two, 1, 3));
            assertFails(IllegalStateException.class, "has not given", reader::sequence);
            append(journal, arena, 1);
            assertFails(IllegalArgumentException.class, "different arenas", () -> assertTrue(reader.next(foreign)));
            assertFails(IllegalArgumentException.class, "will be 1", () -> reader.seek(2));
            assertThrows(IllegalArgumentException.class, () -> reader.seek(-1));
            for (Executable call : List.<Executable>of(
                    () -> journal.append(0, foreign), journal::force, journal::close, () -> reader.seek(0))) {
                CompletableFuture.runAsync(() -> assertThrows(WrongThreadException.class, call))
                        .join();
            }
            assertEquals(1, readAll(reader, arena, 0));
            for (int i = 0; i < 2; i++) {
                journal.close();
                reader.close();
            }
            assertFails(IllegalStateException.class, "is closed", () -> journal.append(0, two));
            assertFails(IllegalStateException.class, "is closed", () -> assertTrue(reader.next(two)));
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void closingTheArenaClosesTheJournalAndItsReaders() throws IOException {
        SliceArena own = SliceArena.ofConfined();
        Journal journal = small(directory).open(own);
        append(journal, own, 100);
        JournalReader reader = Journal.openReader(directory, own);
        assertNext(reader, own, 0);
        own.close();
        assertEquals(0, Journals.handlesIn(directory));
        assertThrows(IllegalStateException.class, journal::force);
        assertThrows(IllegalStateException.class, () -> assertNext(reader, arena, 1));
        reader.close();
        append(directory, arena, 1);
    }

    @Test
    void anInterruptClosesNothing() throws IOException {
        Thread.currentThread().interrupt();
        try {
            append(directory, arena, 150);
            assertEquals(150, readAll(directory, arena));
        } finally {
            assertTrue(Thread.interrupted());
        }
    }

    @Test
    void threadsOfASharedArenaAppendForceAndDeleteAtOnce() throws Exception {
        try (SliceArena shared = SliceArena.ofShared();
                ExecutorService pool = Executors.newCachedThreadPool();
                Journal journal = small(directory).background(pool).open(shared);
                ByteSlice message = ByteSlice.make(shared, 100)) {
            List<Future<?>> threads = new ArrayList<>();
            for (int thread = 0; thread < 3; thread++) {
                threads.add(pool.submit(() -> {
                    for (int i = 1; i <= 300; i++) {
                        journal.append(i, message);
                        if (i % 50 == 0) {
                            journal.force();
                            journal.deleteBefore(0);
                        }
                    }
                    return null;
                }));
            }
            for (Future<?> thread : threads) {
                thread.get();
            }
        }
        long total = 0;
        try (JournalReader reader = reader();
                ByteSlice view = ByteSlice.nil(arena)) {
            while (reader.next(view)) {
                total += reader.time();
            }
        }
        assertEquals(3 * 300 * 301 / 2, total);
    }

    @Test
    @Tag(ChildJvm.TAG)
    void appendingReadingAndPollingMakeNoGarbage() {
        Garbage.assertNone(Workloads.class, "-Djava.io.tmpdir=" + directory);
    }

    public static final class Workloads implements Garbage.Workloads {
        @Override
        public void define(SliceArena arena, BiConsumer<String, Runnable> measure) throws IOException {
            Path directory = Files.createTempDirectory("journal");
            try (Journal journal = Journal.builder(directory).open(arena);
                    JournalReader reader = Journal.openReader(directory, arena);
                    ByteSlice message = ByteSlice.make(arena, 9000);
                    ByteSlice view = ByteSlice.nil(arena)) {
                measure.accept("append and read", () -> {
                    try {
                        journal.append(1, message, 0, 100);
                        journal.append(2, message);
                        assertTrue(reader.next(view));
                        assertTrue(reader.next(view));
                        assertFalse(reader.next(view));
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
            }
        }
    }
}
