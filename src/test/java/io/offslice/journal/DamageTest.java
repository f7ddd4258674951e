package io.offslice.journal;

import static io.offslice.journal.Journals.append;
import static io.offslice.journal.Journals.assertFails;
import static io.offslice.journal.Journals.contents;
import static io.offslice.journal.Journals.cut;
import static io.offslice.journal.Journals.flip;
import static io.offslice.journal.Journals.messageAt;
import static io.offslice.journal.Journals.readAll;
import static io.offslice.journal.Journals.segment;
import static io.offslice.journal.Journals.segments;
import static io.offslice.journal.Journals.small;
import static io.offslice.journal.Journals.timeAt;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.testing.ChildJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A closed journal of 200 messages in 4 files is harmed in each way. */
class DamageTest extends JournalFixture {
    private static final int MESSAGES = 200;

    @BeforeEach
    void fill() throws IOException {
        append(directory, arena, MESSAGES);
    }

    /** Reads all that can be read, checks that each message is either right or reported, and returns the reports. */
    private List<UnreadableMessageException> readPastLosses(JournalReader reader, long from) throws IOException {
        List<UnreadableMessageException> losses = new ArrayList<>();
        try (ByteSlice view = ByteSlice.nil(arena)) {
            for (long sequence = from; sequence < MESSAGES; ) {
                try {
                    if (!losses.isEmpty() && losses.getLast().resumeAt() == sequence) {
                        reader.seek(sequence);
                    }
                    assertTrue(reader.next(view));
                    Journals.assertIs(sequence++, reader, view);
                } catch (UnreadableMessageException e) {
                    assertEquals(sequence, e.sequence());
                    assertTrue(e.getMessage().contains("message " + sequence + " cannot be read"), e::getMessage);
                    assertTrue(e.resumeAt() > sequence, e::getMessage);
                    losses.add(e);
                    sequence = e.resumeAt();
                }
            }
        }
        return losses;
    }

    private List<UnreadableMessageException> readPastLosses() throws IOException {
        try (JournalReader reader = reader()) {
            return readPastLosses(reader, 0);
        }
    }

    private UnreadableMessageException onlyLoss(long file, String why) throws IOException {
        List<UnreadableMessageException> losses = readPastLosses();
        assertEquals(1, losses.size(), losses::toString);
        assertEquals(segment(directory, file).toString(), losses.getFirst().getFile());
        assertTrue(losses.getFirst().getMessage().contains(why), losses::toString);
        return losses.getFirst();
    }

    @Test
    void aDamagedByteInAFrameCostsThatMessageOrAtWorstItsPartOfTheFile() throws IOException {
        Path file = segment(directory, 1);
        long sequence = Journals.firstIn(directory, 1);
        for (int frame = Journals.HEADER, n = 0; n < 3; n++, sequence++) {
            int size = (16 + messageAt(sequence).length + 7) & -8;
            for (int i = 0; i < size; i++) {
                flip(file, frame + i);
                UnreadableMessageException loss = onlyLoss(1, "damaged in the frame at byte " + frame);
                assertEquals(sequence, loss.sequence());
                assertTrue(loss.resumeAt() - sequence <= (i >= 4 && i < 8 ? 3 : 1), loss::getMessage);
                flip(file, frame + i);
            }
            frame += size;
        }
    }

    @Test
    void noDamagedByteAnywhereGivesAWrongMessageOrASilentGap() throws IOException {
        for (Path file : List.of(segment(directory, 0), segment(directory, 3), directory.resolve("journal.head"))) {
            for (int at = 16; at < Files.size(file); at += at < 1200 || (at >= 4096 && at < 4128) ? 13 : 97) {
                flip(file, at);
                assertTrue(readPastLosses().size() <= 1);
                flip(file, at);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3})
    void aMissingFileIsNamed(int file) throws IOException {
        long first = Journals.firstIn(directory, file);
        Files.delete(segment(directory, file));
        UnreadableMessageException loss = onlyLoss(file, "the file is missing");
        assertEquals(first, loss.sequence());
        assertEquals(file == 3 ? MESSAGES : Journals.firstIn(directory, file + 1), loss.resumeAt());
        try (JournalReader reader = reader()) {
            assertFails(IOException.class, "message " + (first + 1), () -> reader.seek(first + 1));
            assertFails(IOException.class, "is missing", () -> reader.seekTime(timeAt(first + 1)));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100, 2048, 4096, 5001})
    void aFileThatIsCutShortIsNamedAndItsStartIsRead(int size) throws IOException {
        long first = Journals.firstIn(directory, 1);
        cut(segment(directory, 1), size);
        assertEquals(size > Journals.HEADER, onlyLoss(1, "cut short").sequence() > first);
    }

    @Test
    void aFileOfAnotherPlaceOrJournalIsRefused(@TempDir Path other) throws IOException {
        append(other, arena, MESSAGES);
        for (Path source : List.of(segment(other, 1), segment(directory, 2))) {
            Files.write(segment(directory, 1), Files.readAllBytes(source));
            assertEquals(
                    Journals.firstIn(other, 1), onlyLoss(1, "belongs elsewhere").sequence());
        }
    }

    @Test
    void aWriterGoesOnWithoutOldFilesAndRetentionPassesThem() throws IOException {
        Files.delete(segment(directory, 0));
        flip(segment(directory, 1), 20);
        try (Journal journal = small(directory).open(arena)) {
            journal.deleteBefore(MESSAGES);
            append(journal, arena, 1);
        }
        assertEquals(List.of(segment(directory, 3)), segments(directory));
        assertEquals(MESSAGES + 1, readAll(directory, arena));
    }

    private void assertWriterRefuses(String cause) throws IOException {
        var before = contents(directory);
        assertFails(IOException.class, cause, () -> append(directory, arena, 1));
        assertEquals(before, contents(directory));
    }

    @Test
    void aWriterRefusesToGoOnWithoutTheLastFileOrTheHead() throws IOException {
        String last = segment(directory, 3) + ": the journal cannot go on from message 200: the file is ";
        cut(segment(directory, 3), 3000);
        assertWriterRefuses(last + "cut short");
        Files.delete(segment(directory, 3));
        assertWriterRefuses(last + "missing");
        Path head = directory.resolve("journal.head");
        flip(head, 520);
        flip(head, 1030);
        assertBothRefuse("both copies of its checkpoint are wrong");
        cut(head, 5000);
        assertBothRefuse("cut short");
        flip(head, 8);
        assertBothRefuse("format version 17");
        flip(head, 0);
        assertBothRefuse("not a journal's head");
        Files.delete(head);
        assertBothRefuse("journal.head: the journal's head is missing");
    }

    private void assertBothRefuse(String cause) throws IOException {
        assertWriterRefuses(cause);
        assertFails(IOException.class, cause, () -> reader().close());
    }

    @Test
    void aWriterNoticesThatItsFileHasBeenDeleted() throws IOException {
        try (Journal journal = small(directory).open(arena)) {
            Files.delete(segment(directory, 3));
            append(journal, arena, 1);
            assertFails(IOException.class, segment(directory, 3) + ": the file has been deleted", journal::force);
            assertFails(IOException.class, "before message", () -> append(journal, arena, 70));
            append(journal, arena, 1);
        }
    }

    @ParameterizedTest
    @Tag(ChildJvm.TAG)
    @EnabledOnOs(OS.LINUX)
    @ValueSource(strings = {"-XX:TieredStopAtLevel=1", "-XX:TieredStopAtLevel=4"})
    void aFileCutUnderACompiledReaderThrowsAndTheJvmLives(String compiler) {
        List<String> flags = List.of(compiler, "-Xbatch", "-XX:-CreateCoredumpOnCrash");
        assertEquals(
                "",
                ChildJvm.run(flags, DamageTest.class, directory.resolve("live").toString())
                        .success());
    }

    public static void main(String[] args) throws IOException {
        Path directory = Path.of(args[0]);
        try (SliceArena arena = SliceArena.ofConfined();
                ByteSlice message = ByteSlice.make(arena, 100)) {
            try (Journal journal =
                    Journal.builder(directory).segmentBytes(8 << 20).open(arena)) {
                while (journal.append(0, message) < 50_000) {}
            }
            try (JournalReader reader = Journal.openReader(directory, arena)) {
                // Frames take 120 bytes, so the cut is at a page boundary inside the one with this number.
                long firstLost = ((5 << 20) - Journals.HEADER) / 120;
                cut(segment(directory, 0), 5 << 20);
                var loss = assertFails(UnreadableMessageException.class, "cut short", () -> {
                    while (reader.next(message)) {}
                });
                assertEquals(firstLost, loss.sequence());
            }
        }
    }
}
