package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Arenas;
import io.offslice.testing.Garbage;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What only a map of slices does: its keys, its traversal and its memory. */
class SliceMapTest {
    private final SliceArena arena = SliceArena.ofShared();
    private final LongSlice cursor = LongSlice.nil(arena);
    private final SliceMap<LongSlice> map = SliceMap.make(arena, cursor);

    @AfterEach
    void nothingLeaks() {
        cursor.close();
        map.close();
        assertEquals(0, arena.stats().liveBytes());
        arena.close();
    }

    private void addKeys(long from, long to) {
        LongStream.range(from, to).forEach(key -> LongSlice.appendTo(map, key, key));
    }

    @Test
    void aKeyMayHaveAnEmptyRow() {
        assertTrue(map.view(1, cursor.append(1)).isNil());
        assertFalse(map.containsKey(1));
        assertEquals("map[1:[]]", map.edit(1, _ -> {}).toString());
        assertTrue(map.delete(1));
        assertTrue(map.isEmpty());
    }

    @Test
    void aTraversalSkipsWhatItDeletesAndStopsAtANewKey() {
        addKeys(0, 100);
        List<Long> pairs = new ArrayList<>();
        map.forEach((key, row) -> {
            pairs.add(row.get(0) / 2);
            assertTrue(map.delete(key ^ 1));
            LongSlice.appendTo(map, key, 0);
            row.close();
        });
        assertEquals(
                LongStream.range(0, 50).boxed().toList(),
                pairs.stream().sorted().toList());
        assertThrows(ConcurrentModificationException.class, () -> map.forEach((_, _) -> addKeys(100, 101)));
        assertThrows(ConcurrentModificationException.class, () -> map.forEach((_, _) -> map.shrink()));
        assertThrows(ConcurrentModificationException.class, () -> map.forEach((_, _) -> map.release()));
    }

    @Test
    void threadsTraverseAtOnce() {
        addKeys(0, 1000);
        IntStream.range(0, 50).parallel().forEach(_ -> {
            long[] sum = {0};
            map.forEach((_, row) -> sum[0] += row.get(0));
            assertEquals(999L * 1000 / 2, sum[0]);
        });
    }

    @Test
    void churnTakesNoMoreMemoryAndShrinkGivesItBack() {
        long size = 20_000;
        addKeys(0, size);
        long full = arena.stats().liveBytes();
        // A first block, a cell with its key, and the index at its emptiest.
        assertTrue(full < size * (64 + 48 + 48), full + " bytes");
        for (long key = 0; key < 5 * size; key++) {
            assertTrue(map.delete(key));
            addKeys(size + key, size + key + 1);
        }
        assertEquals(full, arena.stats().liveBytes());

        map.forEach((key, _) -> {
            if (key % 100 != 0) {
                map.delete(key);
            }
        });
        assertEquals(size / 100, map.shrink().len());
        assertTrue(arena.stats().liveBytes() < full / 50);
        for (long key = 5 * size; key < 6 * size; key += 100) {
            assertEquals(List.of(key), map.view(key, cursor).asList());
        }
        cursor.release();
        map.clear().shrink();
        assertEquals(0, arena.stats().liveBytes());
    }

    @Test
    void aDamagedRowIsRefusedAndTheRestIsReleased() {
        try (SliceArena own = SliceArena.ofConfined()) {
            // The first page of cells takes the block that this slice leaves.
            LongSlice gone = LongSlice.make(own, 48);
            MemorySegment stale = gone.asSegment();
            SliceMap<LongSlice> lists = SliceMap.make(own, gone.release());
            LongSlice.appendTo(lists, 7, 1);
            LongSlice.appendTo(lists, 8, 2);
            stale.asSlice(0, Long.BYTES).fill((byte) 1);

            assertThrows(IllegalStateException.class, () -> LongSlice.appendTo(lists, 7, 3));
            assertThrows(IllegalStateException.class, () -> lists.delete(7));
            assertEquals(1, lists.rowLen(8));
            String message =
                    assertThrows(IllegalStateException.class, lists::close).getMessage();
            assertTrue(message.startsWith("the row at key 7 of the map is damaged"), message);
            assertEquals(1, own.stats().liveBlocks());
        }
    }

    @Test
    void aCheckedArenaReportsAMapAsOneLeak() {
        SliceArena checked = Arenas.CHECKED.open();
        LongSlice.appendTo(SliceMap.make(checked, LongSlice.nil(checked)), 1, 2);
        String report =
                assertThrows(IllegalStateException.class, checked::close).getMessage();
        assertTrue(report.contains("SliceMap of len 1") && !report.contains("LongSlice of"), report);
    }

    @Test
    @Tag("long")
    void makesNoGarbage() {
        Garbage.assertNone(Workloads.class);
    }

    /** Appends, edits and reads, through growth and release. */
    public static final class Workloads implements Garbage.Workloads {
        @Override
        public void define(SliceArena arena, BiConsumer<String, Runnable> measure) {
            SliceScope scope = arena.newScope();
            LongSlice view = LongSlice.nil(scope);
            SliceMap<LongSlice> lists = SliceMap.make(scope, view);
            SliceTable<LongSlice> table = SliceTable.nil(scope, view);
            Consumer<LongSlice> prepend = row -> row.insert(0, 1);
            SliceMap.Visitor<LongSlice> visit =
                    (key, _) -> lists.edit(key, prepend).delete(key + 1);
            measure.accept("rows", () -> {
                try (scope) {
                    table.extend(10);
                    for (long i = 0; i < 100; i++) {
                        LongSlice.appendTo(lists, i % 10, i);
                        LongSlice.appendTo(
                                table, i % 10, lists.view(i % 7, view).len());
                    }
                    table.edit(3, prepend);
                    lists.forEach(visit);
                    lists.clear();
                }
            });
        }
    }
}
