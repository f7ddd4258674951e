package io.offslice;

import static io.offslice.StructFieldTest.assertFails;
import static java.lang.foreign.MemoryLayout.sequenceLayout;
import static java.lang.foreign.MemoryLayout.structLayout;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.foreign.MemoryLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BytesFieldTest {
    /** Zero, a lone surrogate, and the least and greatest code point of each encoded size. */
    private static final int[] POINTS = {0, 0xD800, '?', 'a', 0x7F, 0x80, 0x7FF, 0x800, 0xFFFF, 0x10000, 0x10FFFF};

    private static final Comparator<String> BY_BYTES =
            Comparator.comparing(text -> text.getBytes(UTF_8), Arrays::compareUnsigned);

    private static final MemoryLayout ROW = row(4);
    private static final StructField.OfBytes NAME = StructField.ofBytes(ROW, "name");

    private final SliceArena arena = SliceArena.ofConfined();

    @AfterEach
    void closeArena() {
        arena.close();
    }

    private static MemoryLayout row(int width) {
        return structLayout(sequenceLayout(width, JAVA_BYTE).withName("name"), JAVA_INT_UNALIGNED.withName("serial"));
    }

    /** Text of at most so many bytes. Half start with a long run of one letter, so that late bytes decide the order. */
    private static String text(SplittableRandom random, int bytes) {
        String text = "a".repeat(random.nextBoolean() ? 0 : Math.max(0, bytes - 5));
        while (random.nextInt(6) > 0) {
            String longer = text + Character.toString(POINTS[random.nextInt(POINTS.length)]);
            text = longer.getBytes(UTF_8).length <= bytes ? longer : text;
        }
        return text;
    }

    /** What a field gives back for a text. */
    private static String stored(String text) {
        return new String(text.getBytes(UTF_8), UTF_8).replaceAll("\0+\\z", "");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7, 8, 9, 16, 33, 200})
    void sortsAndSearchesAsAListOfStringsDoes(int width) {
        record Row(String name, int serial) {}
        SplittableRandom random = new SplittableRandom(width);
        MemoryLayout layout = row(width);
        StructField.OfBytes name = StructField.ofBytes(layout, "name");
        StructField.OfInt serial = StructField.ofInt(layout, "serial");
        for (int count : new int[] {0, 1, 10, 3000}) {
            StructSlice rows = StructSlice.nil(arena, layout);
            List<Row> model = new ArrayList<>();
            for (int i = 0; i < count; i++) {
                String text = text(random, width);
                serial.set(rows, rows.appendZero(), ~i);
                name.setUtf8(rows, i, "z".repeat(width));
                name.setUtf8(rows, i, text);
                model.add(new Row(stored(text), ~i));
            }
            model.sort(Comparator.comparing(Row::name, BY_BYTES));
            StructSlice unstable = rows.copy().sort(name);
            assertTrue(rows.sortStable(name).isSortedFunc(name));
            for (int i = 0; i < count; i++) {
                assertEquals(model.get(i), new Row(name.getUtf8(rows, i), serial.get(rows, i)));
                assertEquals(0, name.compare(unstable, i, rows, i));
            }
            for (int probe = 0; probe < 100; probe++) {
                String text = text(random, width + probe % 3);
                String wanted = stored(text);
                int less = (int) model.stream()
                        .filter(row -> BY_BYTES.compare(row.name(), wanted) < 0)
                        .count();
                long expected = less < count && model.get(less).name().equals(wanted) ? less : -less - 1;
                assertEquals(expected, name.binarySearch(rows, text));
                assertEquals(
                        expected, name.binarySearch(rows, ByteSlice.nil(arena).appendUtf8(text)));
            }
        }
    }

    @Test
    void copiesBytesInAndOutWithoutThePadding() {
        StructSlice rows = StructSlice.make(arena, ROW, 3).slice(1);
        try (SliceArena other = SliceArena.ofConfined()) {
            ByteSlice bytes = ByteSlice.nil(other).appendUtf8("[AAPL]");
            NAME.set(rows, 0, bytes, 1, 5);
            NAME.set(rows, 1, bytes, 1, 5);
            NAME.set(rows, 1, bytes, 3, 4);
            assertEquals("[{[65 65 80 76] 0} {[80 0 0 0] 0}]", rows.toString());
            assertEquals(
                    "[AAPL]PAAPL",
                    NAME.appendTo(rows, 0, NAME.appendTo(rows, 1, bytes)).getUtf8());
        }
        NAME.set(rows, 0, ByteSlice.nil(arena).view(rows, 0, 1), 1, 4);
        assertEquals("APL", NAME.getUtf8(rows, 0));
    }

    @Test
    void badInputChangesNothing() {
        StructSlice rows = StructSlice.make(arena, ROW, 1);
        ByteSlice bytes = ByteSlice.make(arena, 5, 9);
        NAME.setUtf8(rows, 0, "ok");
        var misuse = IllegalArgumentException.class;
        assertFails(misuse, "5 bytes do not fit the field name, which holds 4", () -> NAME.setUtf8(rows, 0, "abcé"));
        assertFails(misuse, "5 bytes do not fit the field name, which holds 4", () -> NAME.set(rows, 0, bytes, 0, 5));
        assertThrows(IndexOutOfBoundsException.class, () -> NAME.set(rows, 0, bytes, 4, 6));
        assertThrows(IndexOutOfBoundsException.class, () -> NAME.setUtf8(rows, 1, ""));
        assertThrows(IndexOutOfBoundsException.class, () -> NAME.appendTo(rows, 1, bytes));
        StructSlice other = StructSlice.nil(arena, row(5));
        assertThrows(misuse, () -> NAME.binarySearch(other, "ok"));
        assertThrows(misuse, () -> NAME.binarySearch(other, bytes));
        assertThrows(misuse, () -> rows.sort(StructField.ofBytes(row(9), "name")));
        bytes.close();
        assertFails(IllegalStateException.class, "the slice is closed", () -> NAME.set(rows, 0, bytes, 0, 0));
        assertFails(IllegalStateException.class, "the slice is closed", () -> NAME.appendTo(rows, 0, bytes));
        assertEquals("ok", NAME.getUtf8(rows, 0));
    }

    @Test
    void thePathMustLeadToOneArrayOfBytes() {
        MemoryLayout layout = structLayout(
                sequenceLayout(2, ROW).withName("rows"),
                sequenceLayout(0, JAVA_BYTE).withName("rest"));
        assertEquals(8, StructField.ofBytes(layout, "rows[1].name").byteOffset());
        assertRefused(layout, "rows", "its type is array of struct, not array of byte");
        assertRefused(layout, "rows[0].name[0]", "its type is byte, not array of byte");
        assertRefused(layout, "rows[].name", "the path to an array of bytes cannot leave an index open");
        assertRefused(layout, "rest", "the array holds no bytes");
    }

    private static void assertRefused(MemoryLayout layout, String path, String cause) {
        assertFails(
                IllegalArgumentException.class,
                "cannot resolve the field \"" + path + "\": " + cause,
                () -> StructField.ofBytes(layout, path));
    }
}
