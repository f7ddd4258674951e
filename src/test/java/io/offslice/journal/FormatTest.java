package io.offslice.journal;

import static io.offslice.journal.Journals.append;
import static io.offslice.journal.Journals.assertNext;
import static io.offslice.journal.Journals.contents;
import static io.offslice.journal.Journals.copy;
import static io.offslice.journal.Journals.messageAt;
import static io.offslice.journal.Journals.readAll;
import static io.offslice.journal.Journals.timeAt;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;

/** Holds the files to {@code docs/journal.md}, with none of the library's own parsing. */
class FormatTest extends JournalFixture {
    /** The stored journal has messages 0 to 99 in files of 4 KiB. 80 were forced, and the first file was deleted. */
    private Path stored() throws IOException, URISyntaxException {
        Path resource = Path.of(FormatTest.class.getResource("version-1").toURI());
        return copy(contents(resource), directory);
    }

    @Test
    void theJournalThatVersionOneWroteOpensWhole() throws Exception {
        try (JournalReader reader = Journal.openReader(stored(), arena)) {
            assertEquals(100, readAll(reader, arena, 20));
            reader.seekTime(timeAt(50));
            assertNext(reader, arena, 50);
            append(directory, arena, 50);
            assertEquals(150, readAll(reader, arena, 51));
        }
    }

    @Test
    void theStoredJournalIsAsThePageSays() throws Exception {
        assertAsDocumented(contents(stored()), 80);
    }

    @Test
    void aNewJournalIsAsThePageSays() throws IOException {
        try (Journal journal = Journal.builder(directory)
                .segmentBytes(4096)
                .background(task -> {})
                .open(arena)) {
            append(journal, arena, 80);
            journal.force();
            journal.deleteBefore(30);
            append(journal, arena, 20);
            assertAsDocumented(contents(directory), 80);
        }
    }

    private static void assertAsDocumented(Map<String, ByteBuffer> files, long forced) {
        ByteBuffer head = files.get("journal.head").order(ByteOrder.LITTLE_ENDIAN);
        assertStartsWith("89534a48440d0a1a01000000", head);
        assertEquals(8192, head.capacity());
        assertEquals(head.slice(512, 88), head.slice(1024, 88));
        assertEquals(checkOf(head, 512, 10), head.getLong(592));
        assertEquals(forced, head.getLong(576));
        long last = head.getLong(4120) & ((1L << 40) - 1);
        assertEquals(mix(1 + last) << 40 | last, head.getLong(4120));
        long sequence = head.getLong(544);
        for (long number = head.getLong(536); number <= last; number++) {
            ByteBuffer file = files.get(String.format(Locale.ROOT, "%013d.segment", number))
                    .order(ByteOrder.LITTLE_ENDIAN);
            assertStartsWith("89534a53470d0a1a01000000", file);
            assertEquals(crcOf(file.slice(16, 496)), file.getInt(12));
            assertArrayEquals(
                    new long[] {head.getLong(512), number, 4096, sequence, number * 4096, 0, timeAt(sequence - 1)},
                    LongStream.range(2, 9)
                            .map(word -> file.getLong((int) word * 8))
                            .toArray());
            sequence = assertFrames(file, sequence);
        }
        assertEquals(100, sequence);
        assertEquals(100, head.getLong(4096));
    }

    private static long assertFrames(ByteBuffer file, long first) {
        long sequence = first;
        for (int at = 2048, part = 2048 / 64; file.getLong(at) != 0; sequence++) {
            if (at / 64 > part) {
                part = at / 64;
                int entry = 512 + 24 * part;
                assertEquals((sequence - first) << 32 | at, file.getLong(entry));
                assertEquals(timeAt(sequence - 1), file.getLong(entry + 8));
                assertEquals(checkOf(file, entry, 2), file.getLong(entry + 16));
            }
            byte[] message = messageAt(sequence);
            ByteBuffer frame =
                    ByteBuffer.allocate((16 + message.length + 7) & -8).order(ByteOrder.LITTLE_ENDIAN);
            frame.putInt(0, (int) sequence)
                    .putInt(4, 16 + message.length)
                    .putLong(8, timeAt(sequence))
                    .put(16, message);
            frame.putInt(0, crcOf(frame.duplicate()));
            assertEquals(frame, file.slice(at, frame.capacity()));
            at += frame.capacity();
        }
        return sequence;
    }

    private static void assertStartsWith(String hex, ByteBuffer file) {
        assertEquals(ByteBuffer.wrap(HexFormat.of().parseHex(hex)), file.slice(0, hex.length() / 2));
    }

    private static int crcOf(ByteBuffer bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    private static long checkOf(ByteBuffer file, int at, int words) {
        long check = 1;
        for (int i = 0; i < words; i++) {
            check = mix(check + file.getLong(at + 8 * i));
        }
        return check;
    }

    private static long mix(long word) {
        long x = (word ^ (word >>> 30)) * 0xBF58476D1CE4E5B9L;
        x = (x ^ (x >>> 27)) * 0x94D049BB133111EBL;
        return x ^ (x >>> 31);
    }
}
