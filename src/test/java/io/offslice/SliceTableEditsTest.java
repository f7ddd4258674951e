package io.offslice;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.foreign.MemoryLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Inserting, deleting, growing and shrinking, wherever the spare cells lie. */
class SliceTableEditsTest {
    private final SliceArena arena = SliceArena.ofConfined();
    private final LongSlice cursor = LongSlice.nil(arena);

    @AfterEach
    void closeArena() {
        arena.close();
    }

    /** The capacities are those of an ordinary slice of 40-byte elements that is edited alike. */
    @ParameterizedTest
    @ValueSource(ints = {1, 3, 8, 60})
    void keepsItsOrderAndGosCapacities(int longest) {
        SplittableRandom random = new SplittableRandom(longest);
        SliceTable<LongSlice> table = SliceTable.nil(arena, cursor);
        StructSlice plain = StructSlice.nil(arena, MemoryLayout.sequenceLayout(5, JAVA_LONG));
        List<Long> model = new ArrayList<>();
        for (long step = 1; step < 3000; step++) {
            int i = random.nextInt(model.size() + 1);
            int n = random.nextInt(random.nextBoolean() ? 3 : longest + 1);
            switch (model.size() > longest ? 0 : random.nextInt(12)) {
                case 0, 1 -> {
                    int j = Math.min(i + n, model.size());
                    table.delete(i, j);
                    plain.delete(i, j);
                    model.subList(i, j).clear();
                }
                case 2 -> {
                    table.extend(n);
                    plain.extend(n);
                    LongStream.range(0, n).forEach(_ -> model.add(0L));
                }
                case 3 -> {
                    table.grow(n);
                    plain.grow(n);
                }
                case 4 -> {
                    table.shrink();
                    plain.shrink();
                }
                case 5 -> table = SliceTable.make(arena, cursor, n).moveFrom(table.moveFrom(table));
                default -> {
                    table.insert(i, cursor.release().append(step));
                    plain.extend(1);
                    model.add(i, step);
                }
            }
            assertEquals(model, firstElements(table));
            assertEquals(plain.cap(), table.cap());
        }
        table.close();
        plain.close();
        cursor.close();
        assertEquals(0, arena.stats().liveBlocks());
    }

    private List<Long> firstElements(SliceTable<LongSlice> table) {
        return LongStream.range(0, table.len())
                .mapToObj(row -> table.view(row, cursor).isEmpty() ? 0 : cursor.get(0))
                .toList();
    }

    enum Pattern {
        QUEUE,
        REVERSED_QUEUE,
        STACK,
        STACK_AT_THE_FRONT,
        FORWARD_PASS,
        BACKWARD_PASS;

        long insertAt(long step, long len) {
            return switch (this) {
                case QUEUE, STACK -> len;
                case REVERSED_QUEUE, STACK_AT_THE_FRONT -> 0;
                case FORWARD_PASS, BACKWARD_PASS -> deleteAt(step, len + 1);
            };
        }

        long deleteAt(long step, long len) {
            return switch (this) {
                case QUEUE, STACK_AT_THE_FRONT -> 0;
                case REVERSED_QUEUE, STACK -> len - 1;
                case FORWARD_PASS -> step % len;
                case BACKWARD_PASS -> len - 1 - step % len;
            };
        }
    }

    @ParameterizedTest
    @EnumSource
    void anEditBesideTheLastOneMovesAtMostOneCellAndNeverGrows(Pattern pattern) {
        for (long rows : new long[] {2, 9, 50}) {
            for (long spare : new long[] {0, 1, 70}) {
                Cells cells = new Cells(arena, null, cursor);
                cells.remake(rows + spare).delete(rows, rows + spare);
                for (long step = 0; step < 3 * (rows + spare); step++) {
                    long deleted = pattern.deleteAt(step, rows);
                    List<Long> before = places(cells);
                    cells.delete(deleted, deleted + 1);
                    before.remove((int) deleted);
                    assertAtMostOneDiffers(before, places(cells));

                    long inserted = pattern.insertAt(step, rows - 1);
                    before = places(cells);
                    cells.grow(spare + 1);
                    cells.insert(inserted, cursor);
                    List<Long> after = places(cells);
                    after.remove((int) inserted);
                    assertAtMostOneDiffers(before, after);
                }
                assertEquals(rows + spare, cells.cap());
            }
        }
    }

    private static List<Long> places(Cells cells) {
        return new ArrayList<>(
                LongStream.range(0, cells.len()).mapToObj(cells::at).toList());
    }

    private static void assertAtMostOneDiffers(List<Long> before, List<Long> after) {
        long moved = LongStream.range(0, before.size())
                .filter(i -> !before.get((int) i).equals(after.get((int) i)))
                .count();
        assertTrue(moved <= 1, () -> before + " became " + after);
    }

    @Test
    void shrinkGivesBackTheSpareCellsAndLeavesTheRowsAlone() {
        SliceTable<LongSlice> table = SliceTable.make(arena, cursor, 10_000);
        table.put(9_999, cursor.remake(1, 2)).delete(0, 9_999).append(cursor);
        assertEquals("[[0] []]", table.shrink().toString());
        assertEquals(2, table.cap());
        assertEquals(2, table.view(0, cursor).cap());
        assertEquals(2 * 40 + 2 * Long.BYTES, arena.stats().liveBytes());
        cursor.release();

        assertEquals(0, table.truncate(0).shrink().cap());
        assertEquals(0, arena.stats().liveBlocks());
        table.close();
        assertEquals(
                "the table is closed",
                assertThrows(IllegalStateException.class, table::shrink).getMessage());
    }

    @Test
    void aRefusedGrowthLeavesTheRowsInOrder() {
        try (SliceArena small = SliceArena.builder().limit(4 << 20).build()) {
            LongSlice row = LongSlice.nil(small);
            SliceTable<LongSlice> table = SliceTable.make(small, row, 5).delete(0, 4);
            table.append(row.release().append(1)).insert(1, row.release().append(2));
            assertThrows(ArenaLimitException.class, () -> table.extend(1 << 20));
            assertThrows(ArenaLimitException.class, () -> table.grow(1 << 20));
            assertEquals("[[] [2] [1]]", table.toString());
            assertEquals(5, table.cap());
        }
    }

    @Test
    void makeBlamesTheLength() {
        for (long len : new long[] {-1, Long.MAX_VALUE}) {
            assertEquals(
                    "makeslice: len out of range",
                    assertThrows(IllegalArgumentException.class, () -> SliceTable.make(arena, cursor, len))
                            .getMessage());
        }
    }
}
