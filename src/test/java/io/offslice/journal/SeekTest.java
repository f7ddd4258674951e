package io.offslice.journal;

import static io.offslice.journal.Journals.append;
import static io.offslice.journal.Journals.assertNext;
import static io.offslice.journal.Journals.flip;
import static io.offslice.journal.Journals.readAll;
import static io.offslice.journal.Journals.segment;
import static io.offslice.journal.Journals.segments;
import static io.offslice.journal.Journals.small;
import static io.offslice.journal.Journals.timeAt;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.offslice.ByteSlice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SeekTest extends JournalFixture {
    @Test
    void everyMessageAndTheEndCanBeSought() throws IOException {
        try (Journal journal = small(directory).open(arena);
                JournalReader reader = reader()) {
            append(journal, arena, 400);
            for (long sequence = 399; sequence >= 0; sequence--) {
                reader.seek(sequence);
                assertNext(reader, arena, sequence);
            }
            reader.seek(400);
            append(journal, arena, 100);
            assertEquals(500, readAll(reader, arena, 400));
        }
    }

    /** The clock wanders, and once jumps far ahead, in a file that is then deleted. */
    @Test
    void aTimeLeadsToTheFirstMessageThatIsNotEarlier() throws IOException {
        Random random = new Random(1);
        long[] times = new long[700];
        for (int i = 1; i < times.length; i++) {
            times[i] = times[i - 1] + random.nextInt(-50, 56);
        }
        times[0] = Long.MIN_VALUE;
        times[90] = Long.MAX_VALUE;
        try (ByteSlice message = ByteSlice.make(arena, 250)) {
            for (int from = 0; from < times.length; from += 175) {
                try (Journal journal = small(directory).open(arena)) {
                    for (int i = from; i < from + 175; i++) {
                        journal.append(times[i], message);
                    }
                }
            }
        }
        assertFindsEveryTime(times);
        try (Journal journal = small(directory).open(arena)) {
            journal.deleteBefore(125);
            assertEquals(110, journal.firstSequence());
        }
        assertFindsEveryTime(times);
    }

    private void assertFindsEveryTime(long[] times) throws IOException {
        try (JournalReader reader = reader();
                ByteSlice view = ByteSlice.nil(arena)) {
            for (int i = 0; i < times.length; i += 3) {
                long time = times[i] + i % 2;
                int expected = (int) reader.firstSequence();
                while (expected < times.length && times[expected] < time) {
                    expected++;
                }
                reader.seekTime(time);
                assertEquals(expected, reader.next(view) ? reader.sequence() : times.length);
            }
        }
    }

    /** Linux counts the calls that read. Each header takes one such call. */
    @Test
    @Tag("long")
    @EnabledOnOs(OS.LINUX)
    void openingAndSeekingReadFewOfAThousandFiles(@TempDir(factory = InMemory.class) Path many) throws Exception {
        try (Journal journal = Journal.builder(many).segmentBytes(4096).open(arena)) {
            append(journal, arena, 22_000);
        }
        assertTrue(segments(many).size() >= 1000);
        for (int round = 0; round < 2; round++) {
            long before = readCalls();
            try (Journal _ = small(many).open(arena);
                    JournalReader reader = Journal.openReader(many, arena)) {
                reader.seek(13_579);
                assertNext(reader, arena, 13_579);
                reader.seekTime(timeAt(7531));
                assertNext(reader, arena, 7531);
            }
            long calls = readCalls() - before;
            // The first round loads classes.
            assertTrue(round == 0 || calls < 100, calls + " calls");
        }
    }

    private static long readCalls() throws IOException {
        Path counts = Path.of("/proc/thread-self/io");
        assumeTrue(Files.isReadable(counts), "the kernel does not count");
        return Files.readAllLines(counts).stream()
                .filter(line -> line.startsWith("syscr: "))
                .mapToLong(line -> Long.parseLong(line.substring("syscr: ".length())))
                .sum();
    }

    /** A walk from the start of the file would stop at the damage. */
    @Test
    void aSearchStartsNearItsMessage() throws IOException {
        try (Journal journal = Journal.builder(directory).segmentBytes(1 << 20).open(arena)) {
            append(journal, arena, 9000);
        }
        flip(segment(directory, 0), Journals.HEADER + 7);
        try (JournalReader reader = reader()) {
            reader.seek(200);
            assertNext(reader, arena, 200);
            reader.seekTime(timeAt(200));
            assertEquals(9000, readAll(reader, arena, 200));
        }
    }
}
