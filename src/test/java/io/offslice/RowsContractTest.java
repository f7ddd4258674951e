package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.AnyRows.Container;
import io.offslice.testing.Arenas;
import java.lang.foreign.Arena;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** {@code appendTo} and {@code edit}, on tables and on maps. */
class RowsContractTest {
    private final SliceArena arena = Arenas.CHECKED.open();
    private final SliceScope scope = arena.newScope();
    private final LongSlice cursor = LongSlice.nil(scope);

    @AfterEach
    void nothingLeaks() {
        scope.close();
        assertEquals(0, arena.stats().liveBytes());
        arena.close();
    }

    @ParameterizedTest
    @EnumSource
    void capacitiesAreGosAndTheSpareIsZero(Container container) {
        for (Growth growth : Growth.values()) {
            try (SliceArena own = SliceArena.builder().growth(growth).build()) {
                SliceScope all = own.newScope();
                AnyRows rows = container.make(all, 1);
                LongSlice expected = LongSlice.nil(all);
                LongSlice view = LongSlice.nil(all);
                LongSlice.make(all, 8).fill(-1).close();
                for (long i = 1; i <= 6000; i++) {
                    rows.append(0, i);
                    assertEquals(expected.append(i).cap(), rows.view(0, view).cap());
                    assertEquals(
                            i == view.cap() ? i : 0, view.reslice(0, view.cap()).get(view.cap() - 1));
                    view.release();
                }
                assertEquals(expected.asList(), rows.view(0, view).asList());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRowThatGrowsLeavesItsViewsBehind(Container container) {
        AnyRows rows = container.make(scope, 1);
        rows.append(0, 1);
        rows.view(0, cursor);
        rows.append(0, 2);
        cursor.set(0, 9);
        assertEquals("[1 2]", rows.view(0, cursor).toString());
        cursor.append(3);
        assertEquals("[1 2]", rows.view(0, cursor).toString());
    }

    @ParameterizedTest
    @EnumSource
    void aViewSharesItsRowUntilGoWouldMoveIt(Container container) {
        AnyRows rows = container.make(scope, 20);
        for (int len = 1; len < 20; len++) {
            for (int i = 0; i < len; i++) {
                rows.append(len, 1);
            }
            LongSlice held = rows.view(len, LongSlice.nil(scope));
            rows.append(len, 2);
            held.set(0, 9);
            assertEquals(held.cap() > len ? 9 : 1, rows.view(len, cursor).get(0), "at length " + len);
            assertEquals(2, cursor.get(len));
        }
    }

    @Test
    void aRowThatWasViewedInAnotherTableLeavesThatViewBehind() {
        var first = SliceTable.make(scope, cursor, 1);
        LongSlice.appendTo(first, 0, 1);
        first.view(0, cursor);
        var second = SliceTable.nil(scope, cursor).moveFrom(first);
        LongSlice.appendTo(second, 0, 2);
        cursor.set(0, 9);
        assertEquals("[[1 2]]", second.toString());
    }

    @Test
    void narrowRowsHaveGosCapacities() {
        var bytes = SliceTable.make(scope, ByteSlice.nil(scope), 1);
        var shorts = SliceTable.make(scope, ShortSlice.nil(scope), 1);
        var ints = SliceTable.make(scope, IntSlice.nil(scope), 1);
        ByteSlice plainBytes = ByteSlice.nil(scope);
        ShortSlice plainShorts = ShortSlice.nil(scope);
        IntSlice plainInts = IntSlice.nil(scope);
        for (int i = 0; i < 40; i++) {
            ByteSlice.appendTo(bytes, 0, i);
            ShortSlice.appendTo(shorts, 0, i);
            IntSlice.appendTo(ints, 0, i);
            try (ByteSlice byteRow = bytes.get(0);
                    ShortSlice shortRow = shorts.get(0);
                    IntSlice intRow = ints.get(0)) {
                assertEquals(plainBytes.append(i).cap(), byteRow.cap());
                assertEquals(plainShorts.append(i).cap(), shortRow.cap());
                assertEquals(plainInts.append(i).cap(), intRow.cap());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aWrappedRowIsCopiedWhenItGrows(Container container) {
        AnyRows rows = container.make(scope, 1);
        try (Arena memory = Arena.ofConfined()) {
            LongSlice wrapped = LongSlice.wrap(scope, memory.allocate(16, 8)).reslice(0, 1);
            rows.edit(0, row -> row.moveFrom(wrapped));
            rows.append(0, 7);
            rows.append(0, 8);
        }
        assertEquals("[0 7 8]", rows.view(0, cursor).toString());
    }

    @Test
    void everyPrimitiveKeepsItsBits() {
        var bytes = SliceTable.make(scope, ByteSlice.nil(scope), 1);
        var shorts = SliceMap.make(scope, ShortSlice.nil(scope));
        var ints = SliceTable.make(scope, IntSlice.nil(scope), 1);
        var floats = SliceMap.make(scope, FloatSlice.nil(scope));
        var doubles = SliceTable.make(scope, DoubleSlice.nil(scope), 1);
        for (int i = -1; i <= 1; i++) {
            ByteSlice.appendTo(bytes, 0, i);
            ShortSlice.appendTo(shorts, Long.MIN_VALUE, 300 * i);
            IntSlice.appendTo(ints, 0, 70_000 * i);
            FloatSlice.appendTo(floats, -1, 1.5f * i);
            DoubleSlice.appendTo(doubles, 0, 0.1 * i);
        }
        assertThrows(IllegalArgumentException.class, () -> ByteSlice.appendTo(bytes, 0, 256));
        assertEquals(
                "[[[255 0 1]], map[-9223372036854775808:[-300 0 300]], [[-70000 0 70000]], map[-1:[-1.5 0 1.5]],"
                        + " [[-0.1 0 0.1]]]",
                List.of(bytes, shorts, ints, floats, doubles).toString());
    }

    @ParameterizedTest
    @EnumSource
    void anActionMayUseOtherRowsButNotItsOwn(Container container) {
        AnyRows rows = container.make(scope, 3);
        rows.append(1, 5);
        rows.edit(1, row -> {
            rows.append(2, 6);
            row.appendAll(rows.view(2, cursor));
            assertRefused(() -> rows.view(1, cursor));
            assertRefused(() -> rows.append(1, 7));
            assertRefused(() -> rows.edit(0, LongSlice::release));
            assertRefused(rows.release()::run);
            assertRefused(rows.owner()::close);
            assertTrue(rows.owner().toString().contains("[5 6]"));
        });
        assertEquals("[5 6]", rows.view(1, cursor).toString());
    }

    @Test
    void anActionMayGrowItsTableButNotRenumberItsRow() {
        var table = SliceTable.make(scope, cursor, 2);
        table.edit(1, row -> {
            table.extend(1000).truncate(3);
            row.append(1);
            assertRefused(() -> table.insert(1, cursor));
            assertRefused(() -> table.delete(0, 1));
            assertRefused(() -> table.swap(0, 1));
            assertRefused(() -> table.put(1, cursor));
            assertRefused(() -> table.moveFrom(SliceTable.nil(scope, cursor)));
            assertRefused(() -> SliceTable.nil(scope, cursor).moveFrom(table));
        });
        assertEquals("[[] [1] []]", table.toString());
    }

    @Test
    void anActionMayAddKeysButNotMoveItsRow() {
        var map = SliceMap.make(scope, cursor);
        map.edit(-1, row -> {
            for (long key = 0; key < 100; key++) {
                LongSlice.appendTo(map, key, key);
            }
            row.append(1);
            assertRefused(() -> map.delete(-1));
            assertRefused(map::clear);
            assertRefused(map::shrink);
            assertRefused(() -> map.forEach((_, _) -> {}));
        });
        assertEquals("[1]", map.view(-1, cursor).toString());
    }

    private static void assertRefused(Executable call) {
        String message = assertThrows(IllegalStateException.class, call).getMessage();
        assertTrue(message.contains("is being edited"), message);
    }

    @ParameterizedTest
    @EnumSource
    void anActionMayCloseItsRowOrEndTheScope(Container container) {
        AnyRows rows = container.make(scope, 1);
        rows.append(0, 1);
        rows.edit(0, LongSlice::close);
        assertTrue(rows.view(0, cursor).isNil());
        rows.edit(0, row -> {
            row.append(2);
            scope.release();
        });
        assertEquals(0, arena.stats().liveBytes());
    }

    @ParameterizedTest
    @EnumSource
    void anotherThreadAndAClosedOwnerAreRefused(Container container) throws Exception {
        AnyRows rows = container.make(scope, 1);
        rows.append(0, 1);
        var elsewhere = CompletableFuture.runAsync(() -> rows.append(0, 2), work -> new Thread(work).start());
        Throwable failure = assertThrows(CompletionException.class, elsewhere::join);
        assertEquals(WrongThreadException.class, failure.getCause().getClass());
        rows.owner().close();
        assertThrows(IllegalStateException.class, () -> rows.append(0, 2));
        assertThrows(IllegalStateException.class, () -> rows.edit(0, LongSlice::release));
    }

    @Test
    @SuppressWarnings("unchecked") // It is the mistake under test.
    void aWrongTypeOrRowIsRefused() {
        SliceTable<?> bytes = SliceTable.make(scope, ByteSlice.nil(scope), 1);
        assertThrows(IllegalArgumentException.class, () -> LongSlice.appendTo((SliceTable<LongSlice>) bytes, 0, 1));
        assertThrows(IndexOutOfBoundsException.class, () -> ByteSlice.appendTo((SliceTable<ByteSlice>) bytes, 1, 1));
    }
}
