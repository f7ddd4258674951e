package io.offslice.log;

import static io.offslice.log.Logs.HEADER;
import static io.offslice.log.Logs.assertFails;
import static java.lang.foreign.MemoryLayout.paddingLayout;
import static java.lang.foreign.MemoryLayout.sequenceLayout;
import static java.lang.foreign.MemoryLayout.structLayout;
import static java.lang.foreign.MemoryLayout.unionLayout;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.IntSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.SliceLog;
import io.offslice.StructField;
import io.offslice.StructSlice;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.MemoryLayout;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Version 1 of the file, and what is refused. */
class FormatTest {
    /** Its size is not a multiple of 8, so that appends end inside the checksum's words. */
    private static final MemoryLayout ROW = structLayout(
            JAVA_INT.withName("id"), JAVA_FLOAT.withName("price"), JAVA_SHORT.withName("size"), paddingLayout(2));

    private static final StructField.OfInt ID = StructField.ofInt(ROW, "id");
    private static final StructField.OfFloat PRICE = StructField.ofFloat(ROW, "price");
    private static final StructField.OfShort SIZE = StructField.ofShort(ROW, "size");

    /** Release 0.2.0 wrote three of these to {@code same-names.slog}. */
    private static final MemoryLayout TWINS = structLayout(JAVA_INT.withName("a"), JAVA_INT.withName("a"));

    private static final int ROWS = 101;
    private static final int FORCED_ROWS = 41;

    private final SliceArena arena = SliceArena.ofConfined();
    private final StructSlice rows = StructSlice.make(arena, ROW, ROWS);
    private Path path;

    @BeforeEach
    void fillRows(@TempDir Path directory) {
        path = directory.resolve("a.log");
        for (int i = 0; i < ROWS; i++) {
            ID.set(rows, i, i + 1);
            PRICE.set(rows, i, 100 + i / 4f);
            SIZE.set(rows, i, (short) -i);
        }
    }

    @AfterEach
    void closeArena() {
        arena.close();
    }

    /** Every release must open this file whole. Never replace it. Its writer was still open, so its tail is unforced. */
    private static byte[] versionOne() throws IOException {
        try (InputStream in = Objects.requireNonNull(FormatTest.class.getResourceAsStream("version-1.slog"))) {
            return in.readAllBytes();
        }
    }

    private void assertHasRows(SliceLog log, long len) throws IOException {
        assertEquals(len, log.len());
        try (StructSlice view = log.view(StructSlice.nil(arena, ROW), 0, len)) {
            assertEquals(-1, view.asSegment().mismatch(rows.slice(0, len).asSegment()));
        }
    }

    private void assertRefused(byte[] file, Slice like, String cause) throws IOException {
        Files.write(path, file);
        assertFails(IOException.class, cause, () -> SliceLog.openReader(path, like));
        assertFails(IOException.class, cause, () -> SliceLog.open(path, like));
        assertArrayEquals(file, Files.readAllBytes(path));
    }

    @Test
    void theVersionOneFileOpensWhole() throws IOException {
        Files.write(path, versionOne());
        try (SliceLog reader = SliceLog.openReader(path, rows)) {
            assertHasRows(reader, ROWS);
        }
        try (SliceLog writer = SliceLog.open(path, rows)) {
            assertHasRows(writer, ROWS);
            assertEquals(ROWS + 1, writer.append(rows, 0, 1));
        }
    }

    @Test
    void theWriterStillWritesVersionOne() throws IOException {
        try (SliceLog log = SliceLog.open(path, rows)) {
            log.append(rows, 0, FORCED_ROWS);
            log.force();
            for (int i = FORCED_ROWS; i < ROWS; i += 3) {
                log.append(rows, i, i + 3L);
            }
            byte[] written = Arrays.copyOf(Files.readAllBytes(path), HEADER + ROWS * (int) ROW.byteSize());
            // The writer's claim differs from one process to the next.
            Arrays.fill(written, 80, 96, (byte) 0);
            assertArrayEquals(versionOne(), written);
        }
    }

    @Test
    void everyKindOfLayoutHasItsDescription() throws IOException {
        MemoryLayout layout = structLayout(
                JAVA_DOUBLE.withOrder(ByteOrder.BIG_ENDIAN).withName("it's\\é"),
                unionLayout(JAVA_LONG.withName("a"), JAVA_CHAR.withName("b")).withName("u"),
                paddingLayout(1),
                JAVA_BOOLEAN,
                sequenceLayout(2, sequenceLayout(3, JAVA_BYTE)).withName("s"));
        SliceLog.open(path, StructSlice.nil(arena, layout)).close();
        assertEquals(
                "{'names':['it\\U00000027s\\U0000005c\\U000000e9','u','f3','s'],'formats':['>f8',"
                        + "{'names':['a','b'],'formats':['<i8','<u2'],'offsets':[0,0],'itemsize':8},"
                        + "'|b1',(('|i1',(3,)),(2,))],'offsets':[0,8,17,18],'itemsize':24}",
                Files.readString(path, ISO_8859_1).substring(1024).trim());
    }

    @Test
    void typesThatNoLogCanHoldCreateNoFile() {
        assertUnfit(structLayout(), "size of 0");
        assertUnfit(structLayout(ADDRESS), "addresses");
        assertUnfit(sequenceLayout(8192, JAVA_BYTE).withByteAlignment(8192), "at most 4096");
        assertUnfit(structLayout(JAVA_LONG.withName("n".repeat(3072))), "header has 3072");
        assertUnfit(structLayout(JAVA_INT.withName("f1"), JAVA_INT), "two members named 'f1'");
        assertUnfit(structLayout(sequenceLayout(2, TWINS)), "two members named 'a'");
    }

    @Test
    void namesThatNumpyRejectsMakeNoNewLogButAnOldOneOpens() throws IOException {
        StructSlice twins = StructSlice.make(arena, TWINS, 1);
        assertFails(IllegalArgumentException.class, "two members", () -> SliceLog.open(Files.createFile(path), twins));
        assertEquals(0, Files.size(path));
        try (InputStream in = Objects.requireNonNull(FormatTest.class.getResourceAsStream("same-names.slog"))) {
            Files.write(path, in.readAllBytes());
        }
        try (SliceLog log = SliceLog.open(path, twins)) {
            assertEquals(4, log.append(twins));
            log.verify();
        }
    }

    private void assertUnfit(MemoryLayout layout, String cause) {
        assertFails(IllegalArgumentException.class, cause, () -> SliceLog.open(path, StructSlice.nil(arena, layout)));
        assertFalse(Files.exists(path));
    }

    @Test
    void whatIsNoLogIsRefusedUntouched() throws IOException {
        assertThrows(NoSuchFileException.class, () -> SliceLog.openReader(path, rows));
        assertFails(IOException.class, "not a regular file", () -> SliceLog.open(path.getParent(), rows));
        assertRefused("id,price\n1,2\n".getBytes(ISO_8859_1), rows, "not a log");
        assertRefused(new byte[2 * HEADER], rows, "not a log");
        String text = new String(versionOne(), ISO_8859_1);
        assertRefused(text.replace("\r\n", "\n").getBytes(ISO_8859_1), rows, "not a log");
    }

    @Test
    void aFileCutBeforeItsForcedLengthIsRefusedUntouched() throws IOException {
        for (int size : new int[] {1, 8, 100, HEADER - 1, HEADER, HEADER + FORCED_ROWS * (int) ROW.byteSize() - 1}) {
            assertRefused(Arrays.copyOf(versionOne(), size), rows, "cut short");
        }
    }

    @Test
    void anotherVersionOrTypeIsRefusedUntouched() throws IOException {
        byte[] newer = versionOne();
        newer[8] = 2;
        assertRefused(newer, rows, "format version 2");
        assertRefused(versionOne(), IntSlice.nil(arena), "'itemsize':12}, not '<i4'");
        MemoryLayout renamed = structLayout(
                JAVA_INT.withName("id"), JAVA_FLOAT.withName("bid"), JAVA_SHORT.withName("size"), paddingLayout(2));
        assertRefused(versionOne(), StructSlice.nil(arena, renamed), "another element type");
    }

    @Test
    void aDamagedHeaderIsRefusedUntouched() throws IOException {
        for (int at : new int[] {12, 16, 63, 1024, HEADER - 1}) {
            byte[] file = versionOne();
            file[at] ^= 1;
            assertRefused(file, rows, "header is damaged");
        }
        byte[] file = versionOne();
        Arrays.fill(file, 64, 1024, (byte) 0);
        assertRefused(file, rows, "header is damaged");
    }

    @Test
    void noDamageToTheHeaderOfAClosedLogChangesWhatItShows() throws IOException {
        SliceLog.open(Files.write(path, versionOne()), rows).close();
        byte[] sound = Files.readAllBytes(path);
        SplittableRandom random = new SplittableRandom(3);
        int opened = 0;
        for (int at = 0; at < 1200; at++) {
            byte[] file = sound.clone();
            for (int i = at, end = at + random.nextInt(1, 17); i < end; i++) {
                file[i] ^= (byte) random.nextInt(1, 256);
            }
            try (SliceLog log = SliceLog.openReader(Files.write(path, file), rows)) {
                assertHasRows(log, ROWS);
                opened++;
            } catch (IOException refused) {
                assertTrue(refused.toString().matches(".*(not a log|version|damaged).*"), refused::toString);
            }
        }
        assertTrue(opened > 900 && opened < 1024 - 64, opened + " opened");
    }
}
