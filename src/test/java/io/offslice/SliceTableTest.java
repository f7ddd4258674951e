package io.offslice;

import static io.offslice.StructFieldTest.assertFails;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.go.GoFormat;
import io.offslice.testing.Arenas;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SliceTableTest {
    private final SliceArena arena = SliceArena.builder().limit(4 << 20).build();
    private final LongSlice cursor = LongSlice.nil(arena);

    @AfterEach
    void closeArena() {
        arena.close();
    }

    /** The model is a list of ordinary headers in an arena of its own, so capacities, sharing and counts must agree. */
    @ParameterizedTest
    @EnumSource
    void behavesAsAListOfHeaders(Arenas kind) {
        SplittableRandom random = new SplittableRandom(kind.name().hashCode());
        List<LongSlice> rows = new ArrayList<>();
        LongSlice secondSegment = LongSlice.nil(arena);
        try (SliceArena own = kind.open();
                LongSlice s = LongSlice.nil(own);
                SliceTable<LongSlice> table = SliceTable.nil(own, s)) {
            for (int step = 0; step < 3000; step++) {
                int i = rows.isEmpty() ? 0 : random.nextInt(rows.size());
                int j = rows.isEmpty() ? 0 : random.nextInt(i, rows.size());
                switch (rows.isEmpty() ? 0 : random.nextInt(13)) {
                    case 0 -> {
                        table.extend(2);
                        rows.addAll(List.of(LongSlice.nil(arena), LongSlice.nil(arena)));
                    }
                    case 1 -> {
                        table.insert(i, s).append(s);
                        rows.add(i, secondSegment.alias());
                        rows.add(secondSegment.alias());
                    }
                    case 2 -> {
                        table.delete(i, j);
                        rows.subList(i, j).forEach(Slice::close);
                        rows.subList(i, j).clear();
                    }
                    case 3 -> {
                        table.swap(i, j);
                        Collections.swap(rows, i, j);
                    }
                    case 4 -> assertAlike(secondSegment.moveFrom(rows.get(i)), table.take(i, s));
                    case 5 -> assertAlike(secondSegment.assign(rows.get(i)), table.view(i, s));
                    case 6 -> {
                        table.put(i, s);
                        rows.get(i).moveFrom(secondSegment);
                    }
                    case 7 -> {
                        table.set(i, s);
                        rows.get(i).assign(secondSegment);
                    }
                    case 8 -> assertAlike(secondSegment.reslice(secondSegment.len() / 2), s.reslice(s.len() / 2));
                    case 9 -> assertAlike(secondSegment.remake(i % 2), s.remake(i % 2));
                    default -> assertAlike(secondSegment.append(step), s.append(step));
                }
                assertAlike(secondSegment, s);
                assertEquals(rows.size(), table.len());
                assertEquals(rows.isEmpty(), table.isEmpty());
                assertEquals(
                        arena.stats().liveBlocks() + Long.signum(table.cap()),
                        own.stats().liveBlocks());
                if (i < rows.size()) {
                    assertEquals(rows.get(i).len(), table.rowLen(i));
                }
                if (step % 10 == 0 && rows.size() <= GoFormat.PRINTED) {
                    assertEquals(rows.toString().replace(",", ""), table.toString());
                }
            }
        }
    }

    private static void assertAlike(LongSlice expected, LongSlice actual) {
        assertEquals(
                List.of(expected.toString(), expected.cap(), expected.isNil(), expected.isShared()),
                List.of(actual.toString(), actual.cap(), actual.isNil(), actual.isShared()));
    }

    @Test
    void soleOwnershipSurvivesAndSmallRowsGetExactBlocks() {
        SliceTable<LongSlice> table = SliceTable.make(arena, cursor, 100);
        long cells = arena.stats().liveBytes();
        for (long row = 0; row < 100; row++) {
            cursor.remake(128).release();
            table.put(row, table.take(row, cursor).append(row));
            assertTrue(cursor.isNil());
        }
        assertEquals(cells + 100 * Long.BYTES, arena.stats().liveBytes());
        assertFalse(table.take(7, cursor).isShared());
        assertEquals(0, table.rowLen(7));
        assertTrue(table.put(7, cursor).view(7, cursor).isShared());
    }

    @Test
    void aCellThatSharesABlockEndsTheHeadersRoom() {
        SliceTable<LongSlice> table = SliceTable.nil(arena, cursor);
        cursor.remake(64).release().append(1);
        table.append(cursor);
        cursor.append(2).set(0, 9);
        assertEquals("[[1]]", table.toString());
    }

    @Test
    void holdsEveryTypeOfRow() {
        try (SliceScope scope = arena.newScope()) {
            for (Slice row : List.of(
                    ByteSlice.of(scope, (byte) 1),
                    ShortSlice.of(scope, (short) 2),
                    IntSlice.of(scope, 3),
                    FloatSlice.of(scope, 4.5f),
                    DoubleSlice.of(scope, 5.5),
                    LongSlice.wrap(arena, Arena.ofAuto().allocateFrom(JAVA_LONG, 6, 7)),
                    StructSlice.make(scope, MemoryLayout.structLayout(JAVA_INT, JAVA_INT), 2),
                    StructSlice.make(scope, MemoryLayout.structLayout(), 1L << 62))) {
                String text = row.toString();
                SliceTable<Slice> table = SliceTable.make(scope, row, 2).put(1, row);
                assertEquals("[[] " + text + "]", table.toString());
                assertEquals(text, table.get(1).toString());
                assertSame(row.getClass(), table.get(0).getClass());
            }
        }
        assertEquals(0, arena.stats().liveBlocks());
    }

    @Test
    void shrinkingAndClosingReleaseTheRows() {
        SliceTable<LongSlice> table = SliceTable.make(arena, cursor, 5);
        for (long row = 0; row < 5; row++) {
            table.put(row, cursor.append(row));
        }
        LongSlice kept = table.get(4);
        assertEquals("[[0] [1] []]", table.truncate(2).extend(1).toString());
        assertEquals(5, table.cap());
        assertEquals(4, arena.stats().liveBlocks());
        assertTrue(table.release().isEmpty());
        table.grow(3).append(kept).close();
        table.close();
        assertEquals(1, arena.stats().liveBlocks());
        assertFalse(kept.isShared());
    }

    @Test
    void aScopeReleasesTheRowsUnlessTheyAreMovedOut() {
        SliceScope scope = arena.newScope();
        SliceTable<LongSlice> table = SliceTable.nil(scope, cursor);
        SliceTable<LongSlice> result = SliceTable.nil(arena, cursor);
        for (long request = 0; request < 4; request++) {
            try (scope) {
                table.extend(1).put(0, cursor.append(request));
                if (request % 2 == 0) {
                    result.moveFrom(table).moveFrom(result);
                }
            }
            assertTrue(table.isEmpty());
            assertEquals(2, arena.stats().liveBlocks());
        }
        assertEquals("[[2]]", result.toString());
    }

    @Test
    void checkedModeNamesALeakedTable() {
        SliceArena checked = Arenas.CHECKED.open();
        LongSlice row = LongSlice.of(checked, 1);
        assertEquals("[[] [1]]", SliceTable.make(checked, row, 2).put(1, row).toString());
        String report =
                assertThrows(IllegalStateException.class, checked::close).getMessage();
        assertTrue(report.contains(" 1 leaks") && report.contains("leaked SliceTable of 2 LongSlice rows"), report);
    }

    @Test
    void aRefusalChangesNothing() {
        SliceTable<Slice> table = SliceTable.<Slice>make(arena, cursor, 2).put(0, cursor.append(1));
        cursor.append(2);
        var bounds = IndexOutOfBoundsException.class;
        assertFails(bounds, "index out of range [2] with length 2", () -> table.take(2, cursor));
        assertFails(bounds, "index out of range [-1]", () -> table.put(-1, cursor));
        assertFails(bounds, "index out of range [2] with length 2", () -> table.swap(0, 2));
        assertFails(bounds, "slice bounds out of range [3:2]", () -> table.insert(3, cursor));
        assertFails(bounds, "slice bounds out of range [:3:2]", () -> table.delete(0, 3));
        assertFails(bounds, "slice bounds out of range [3:2:]", () -> table.truncate(3));
        var wrong = IllegalArgumentException.class;
        assertFails(wrong, "makeslice: len out of range", () -> table.extend(-1));
        assertFails(wrong, "growslice: len out of range", () -> table.extend(Long.MAX_VALUE));
        assertFails(
                wrong,
                "different types: a table of LongSlice cannot hold a DoubleSlice",
                () -> table.view(0, DoubleSlice.nil(arena)));
        try (SliceArena other = SliceArena.ofConfined()) {
            assertThrows(wrong, () -> table.append(LongSlice.of(other, 1)));
            assertThrows(wrong, () -> SliceTable.nil(other, cursor));
        }
        SliceTable<StructSlice> ints = SliceTable.nil(arena, StructSlice.nil(arena, JAVA_INT));
        assertThrows(wrong, () -> ints.append(StructSlice.nil(arena, JAVA_BYTE)));
        assertThrows(ArenaLimitException.class, () -> table.extend(1 << 20));
        Throwable elsewhere = CompletableFuture.runAsync(() -> table.take(0, cursor), task -> new Thread(task).start())
                .handle((_, failure) -> failure.getCause())
                .join();
        assertSame(WrongThreadException.class, elsewhere.getClass());
        assertEquals("[[1] []] [2]", table + " " + cursor);
        assertEquals(3, arena.stats().liveBlocks());
    }

    @Test
    void moveFromRefusesAnotherTypeOrAClosedTable() {
        SliceTable<Slice> table = SliceTable.<Slice>nil(arena, cursor).append(cursor.append(1));
        SliceTable<Slice> doubles = SliceTable.make(arena, DoubleSlice.nil(arena), 2);
        assertThrows(IllegalArgumentException.class, () -> table.moveFrom(doubles));
        SliceTable<Slice> closed = SliceTable.nil(arena, cursor);
        closed.close();
        assertFails(IllegalStateException.class, "the table is closed", () -> table.moveFrom(closed));
        assertFails(IllegalStateException.class, "the table is closed", () -> closed.moveFrom(table));
        assertEquals("[[1]] [[] []]", table + " " + doubles);
    }

    /** Once with no block, where no access to confined memory could raise the error instead. */
    @Test
    void everyChangeOnAnotherThreadIsRefused() {
        SliceTable<LongSlice> empty = SliceTable.nil(arena, cursor);
        SliceTable<LongSlice> table = SliceTable.nil(arena, cursor).append(LongSlice.of(arena, 1));
        List<Executable> changes = new ArrayList<>();
        for (SliceTable<LongSlice> t : List.of(empty, table)) {
            changes.addAll(List.of(
                    t::release,
                    t::close,
                    t::shrink,
                    () -> t.extend(0),
                    () -> t.grow(0),
                    () -> t.delete(0, 0),
                    () -> t.append(cursor),
                    () -> t.moveFrom(empty)));
        }
        for (Executable change : changes) {
            CompletableFuture.runAsync(
                            () -> assertThrows(WrongThreadException.class, change), task -> new Thread(task).start())
                    .join();
        }
        assertEquals("[] [[1]]", empty + " " + table);
    }

    @Test
    void saysWhatIsClosed() {
        SliceTable<LongSlice> table = SliceTable.make(arena, cursor, 1);
        LongSlice closed = LongSlice.nil(arena);
        closed.close();
        assertFails(IllegalStateException.class, "the slice is closed", () -> table.take(0, closed));
        assertFails(IllegalStateException.class, "the slice is closed", () -> SliceTable.nil(arena, closed));
        SliceTable<LongSlice> survivor = SliceTable.make(arena, cursor, 1);
        table.close();
        calls(table).forEach(call -> assertFails(IllegalStateException.class, "the table is closed", call));
        arena.close();
        calls(survivor).forEach(call -> assertFails(IllegalStateException.class, "the arena is closed", call));
        survivor.close();
    }

    private List<Executable> calls(SliceTable<LongSlice> table) {
        List<Executable> calls = new ArrayList<>(callsOnRow(table, 0));
        calls.addAll(List.of(
                table::len,
                table::cap,
                table::release,
                () -> table.append(cursor),
                () -> table.extend(0),
                () -> table.grow(0),
                () -> table.swap(0, 0),
                () -> table.moveFrom(table)));
        return calls;
    }

    private List<Executable> callsOnRow(SliceTable<LongSlice> table, long row) {
        return List.of(
                () -> table.rowLen(row),
                () -> table.take(row, cursor),
                () -> table.put(row, cursor),
                () -> table.view(row, cursor),
                () -> table.set(row, cursor),
                () -> table.get(row).close(),
                () -> table.truncate(0));
    }

    @Test
    void aStrayWriteToACellIsReportedAndReleasesNothingWrongly() {
        LongSlice victim = LongSlice.make(arena, 10);
        MemorySegment stale = victim.asSegment();
        victim.close();
        SliceTable<LongSlice> table = SliceTable.make(arena, cursor, 2);
        table.put(0, cursor.append(1)).put(1, cursor.append(2));
        MemorySegment cell = stale.asSlice(40);
        for (int bit = 0; bit < 40 * Byte.SIZE; bit++) {
            byte sound = cell.get(JAVA_BYTE, bit / 8);
            cell.set(JAVA_BYTE, bit / 8, (byte) (sound ^ (1 << (bit % 8))));
            assertDamaged(() -> table.rowLen(1));
            cell.set(JAVA_BYTE, bit / 8, sound);
        }
        cell.fill((byte) 0);
        callsOnRow(table, 1).forEach(SliceTableTest::assertDamaged);
        assertEquals("[[1] [damaged]]", table.toString());
        assertEquals(3, arena.stats().liveBlocks());
        assertDamaged(table::close);
        assertEquals(1, arena.stats().liveBlocks());
        assertFails(IllegalStateException.class, "the table is closed", table::len);
    }

    @Test
    void aDamagedTableDoesNotStopItsScopesRelease() {
        try (SliceArena own = SliceArena.ofConfined()) {
            SliceScope scope = own.newScope();
            LongSlice earlier = LongSlice.of(scope, 1);
            ByteSlice gone = ByteSlice.make(own, 80);
            MemorySegment stale = gone.asSegment();
            gone.close();
            SliceTable<LongSlice> damaged = SliceTable.make(scope, earlier, 2);
            stale.asSlice(40).fill((byte) 1);
            assertDamaged(scope::release);
            assertTrue(earlier.isNil() && damaged.isEmpty());
            assertEquals(0, own.stats().liveBlocks());
        }
    }

    @Test
    void releaseNamesTheFirstDamagedRow() {
        ByteSlice gone = ByteSlice.make(arena, 80);
        MemorySegment stale = gone.asSegment();
        gone.close();
        SliceTable<LongSlice> table = SliceTable.make(arena, cursor, 2);
        stale.fill((byte) 1);
        String message =
                assertThrows(IllegalStateException.class, table::release).getMessage();
        assertTrue(message.startsWith("row 0 of the table is damaged"), message);
    }

    private static void assertDamaged(Executable call) {
        String message = assertThrows(IllegalStateException.class, call).getMessage();
        assertTrue(message.startsWith("row 1 of the table is damaged"), message);
    }
}
