package io.offslice.journal;

import static io.offslice.journal.Journals.append;
import static io.offslice.journal.Journals.assertFails;
import static io.offslice.journal.Journals.assertNext;
import static io.offslice.journal.Journals.child;
import static io.offslice.journal.Journals.contents;
import static io.offslice.journal.Journals.copy;
import static io.offslice.journal.Journals.readAll;
import static io.offslice.journal.Journals.segment;
import static io.offslice.journal.Journals.segments;
import static io.offslice.journal.Journals.small;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.testing.ChildJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class RetentionTest extends JournalFixture {
    @Test
    void theOldestFilesGoAndOtherFilesStay() throws IOException {
        List<Path> others = List.of(directory.resolve("notes.txt"), directory.resolve("0000000000000.segment.bak"));
        for (Path other : others) {
            Files.writeString(other, "mine");
        }
        try (Journal journal =
                small(directory).retainBytes(3 * Journals.SEGMENT).open(arena)) {
            append(journal, arena, 600);
            assertEquals(3, segments(directory).size());
        }
        try (Journal journal =
                small(directory).retainBytes(3 * Journals.SEGMENT - 1).open(arena)) {
            assertEquals(2, segments(directory).size());
            assertEquals(Journals.firstIn(directory, 8), journal.firstSequence());
        }
        assertEquals(600, readAll(directory, arena));
        for (Path other : others) {
            assertEquals("mine", Files.readString(other));
        }
    }

    @Test
    void deleteBeforeDeletesWholeFilesAndTheNumbersGoOn() throws IOException {
        try (Journal journal = small(directory).background(task -> {}).open(arena)) {
            append(journal, arena, 300);
            long third = Journals.firstIn(directory, 2);
            journal.deleteBefore(third - 1);
            assertEquals(Journals.firstIn(directory, 1), journal.firstSequence());
            journal.deleteBefore(third);
            assertEquals(third, journal.firstSequence());
            journal.deleteBefore(Long.MAX_VALUE);
            assertEquals(1, segments(directory).size());
        }
        append(directory, arena, 1);
        assertEquals(301, readAll(directory, arena));
    }

    @Test
    void aReaderThatFallsBehindFinishesItsFileAndIsThenTold() throws IOException {
        try (JournalReader early = reader();
                Journal journal =
                        small(directory).retainBytes(2 * Journals.SEGMENT).open(arena);
                JournalReader reader = reader()) {
            append(journal, arena, 70);
            long second = Journals.firstIn(directory, 1);
            append(journal, arena, 400);
            for (int attempt = 0; attempt < 2; attempt++) {
                var lost = assertFails(
                        UnreadableMessageException.class,
                        "message " + second + " cannot be read: it has been deleted",
                        () -> readAll(reader, arena, 0));
                assertEquals(segment(directory, 1).toString(), lost.getFile());
                assertEquals(journal.firstSequence(), lost.resumeAt());
            }
            assertFails(UnreadableMessageException.class, "message 5 cannot", () -> reader.seek(5));
            assertFails(UnreadableMessageException.class, "message 0 cannot", () -> readAll(early, arena, 0));
            reader.seek(reader.firstSequence());
            assertEquals(470, readAll(reader, arena, journal.firstSequence()));
        }
    }

    @Test
    void aReaderLosesNothingWithAFileThatWasEmpty() throws IOException {
        try (JournalReader reader = reader();
                Journal journal = small(directory).retainBytes(0).open(arena);
                ByteSlice message = ByteSlice.make(arena, 20_000)) {
            journal.append(0, message);
            assertEquals(List.of(segment(directory, 1)), segments(directory));
            assertTrue(reader.next(message));
            assertEquals(0, reader.sequence());
        }
    }

    @Test
    void aDeletionThatWasCutOffIsFinishedByTheNextWriter(@TempDir Path killed) throws IOException {
        try (Journal journal = small(directory).open(arena)) {
            append(journal, arena, 300);
            copy(contents(directory), killed);
            journal.deleteBefore(300);
            copy(contents(directory), killed);
        }
        Files.delete(segment(killed, 1));
        append(killed, arena, 0);
        assertEquals(List.of(segment(killed, 4)), segments(killed));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aDeletedFileIsLetGoWithItsLastView() throws IOException {
        try (ByteSlice view = ByteSlice.nil(arena)) {
            try (Journal journal = small(directory).retainBytes(0).open(arena);
                    JournalReader reader = reader()) {
                append(journal, arena, 70);
                assertNext(reader, arena, 0);
                assertTrue(reader.next(view));
                assertEquals(70, readAll(reader, arena, 2));
            }
            assertEquals(1, Journals.handlesIn(directory));
        }
        assertEquals(0, Journals.handlesIn(directory));
    }

    @Test
    @Tag("long")
    @Tag(ChildJvm.TAG)
    @EnabledOnOs(OS.LINUX)
    void tenThousandRollsLeaveNothingBehind(@TempDir(factory = InMemory.class) Path place) {
        List<String> command = child(RetentionTest.class, place.toString());
        command.addAll(1, List.of("-Xmx16m", "-XX:-UseTLAB", "-XX:MarkSweepDeadRatio=0"));
        assertEquals("", ChildJvm.run(command).success());
    }

    public static void main(String[] args) throws IOException {
        Path directory = Path.of(args[0]);
        try (SliceArena arena = SliceArena.ofConfined();
                Journal journal = small(directory)
                        .retainBytes(3 * Journals.SEGMENT)
                        .background(Runnable::run)
                        .open(arena);
                JournalReader reader = Journal.openReader(directory, arena);
                ByteSlice message = ByteSlice.make(arena, 4000);
                ByteSlice view = ByteSlice.nil(arena)) {
            long handles = 0;
            long heap = 0;
            for (int roll = 0; roll <= 10_000; roll++) {
                journal.append(roll, message);
                assertTrue(reader.next(view));
                if (roll == 1000) {
                    handles = Journals.handlesIn(directory);
                    heap = liveHeap();
                }
            }
            assertEquals(handles, Journals.handlesIn(directory));
            assertTrue(liveHeap() - heap < 9000 * 16, "the heap has grown by an object for each roll");
            assertEquals(
                    LongStream.rangeClosed(9998, 10_001)
                            .mapToObj(n -> segment(directory, n))
                            .toList(),
                    segments(directory));
        }
    }

    private static long liveHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
