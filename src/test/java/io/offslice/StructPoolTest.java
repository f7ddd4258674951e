package io.offslice;

import static io.offslice.StructFieldTest.assertFails;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Arenas;
import java.lang.foreign.MemoryLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StructPoolTest {
    private static final StructField.OfLong VALUE = StructField.ofLong(JAVA_LONG, "");

    @Property(tries = 100)
    void rowsKeepTheirValuesAsInAMap(@ForAll long seed, @ForAll Arenas kind) {
        SplittableRandom random = new SplittableRandom(seed);
        Map<Long, Long> model = new HashMap<>();
        int most = 0;
        try (SliceArena arena = kind.open();
                StructPool pool = StructPool.make(arena, JAVA_LONG)) {
            StructSlice rows = pool.rows();
            for (int step = 0; step < 300; step++) {
                if (model.isEmpty() || random.nextInt(5) < 3) {
                    long row = pool.alloc();
                    assertEquals(0, VALUE.get(rows, row));
                    VALUE.set(rows, row, random.nextLong());
                    assertNull(model.put(row, VALUE.get(rows, row)));
                } else {
                    long row = List.copyOf(model.keySet()).get(random.nextInt(model.size()));
                    assertEquals(model.remove(row), VALUE.get(rows, row));
                    pool.free(row);
                    // A write to a freed row must neither damage the pool nor reach the row's next user.
                    VALUE.set(rows, row, random.nextLong());
                }
                most = Math.max(most, model.size());
                assertEquals(model.size(), pool.len());
                assertEquals(most, rows.len());
            }
            model.forEach((row, value) -> assertEquals(value, VALUE.get(rows, row)));
        }
    }

    @Test
    void badInputChangesNothing() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            StructPool pool = StructPool.make(arena, JAVA_LONG);
            assertEquals(List.of(0L, 1L), List.of(pool.alloc(), pool.alloc()));
            pool.free(0);
            assertFails(IllegalArgumentException.class, "row 0 is already free", () -> pool.free(0));
            assertFails(IndexOutOfBoundsException.class, "index out of range [2] with length 2", () -> pool.free(2));
            assertFails(IndexOutOfBoundsException.class, "index out of range [-1]", () -> pool.free(-1));
            var elsewhere = CompletableFuture.runAsync(pool::alloc, work -> new Thread(work).start());
            assertInstanceOf(
                    WrongThreadException.class,
                    assertThrows(CompletionException.class, elsewhere::join).getCause());
            assertEquals(1, pool.len());
            assertEquals(List.of(0L, 2L), List.of(pool.alloc(), pool.alloc()));

            pool.rows().reslice(0, 1);
            assertFails(IllegalStateException.class, "the pool has 3 rows, but the length of rows() is 1", pool::alloc);
            assertThrows(IllegalStateException.class, () -> pool.free(0));
            pool.close();
            pool.close();
            assertFails(IllegalStateException.class, "the slice is closed", pool::alloc);
            assertFails(IllegalStateException.class, "the slice is closed", pool::len);
            assertEquals(0, arena.stats().liveBlocks());
        }
    }

    /** With small rows the pool's own slice is refused first, and with large ones the rows are. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 8, 200})
    void aFullPoolStillFreesAndReuses(int rowBytes) {
        try (SliceArena arena = SliceArena.builder().limit(1 << 20).build();
                StructPool pool = StructPool.make(arena, MemoryLayout.sequenceLayout(rowBytes, JAVA_BYTE))) {
            assertThrows(ArenaLimitException.class, () -> {
                for (long row = 0; row < 1 << 20; row++) {
                    assertEquals(row, pool.alloc());
                }
            });
            long full = pool.len();
            assertEquals(full, pool.rows().len());
            pool.free(7);
            assertEquals(7, pool.alloc());
            assertEquals(full, pool.len());
        }
    }

    @Test
    void aScopeEmptiesThePool() {
        try (SliceArena arena = Arenas.CHECKED.open();
                SliceScope scope = arena.newScope()) {
            StructPool pool = StructPool.make(scope, JAVA_LONG);
            for (int round = 0; round < 2; round++) {
                assertEquals(List.of(0L, 1L, 2L), List.of(pool.alloc(), pool.alloc(), pool.alloc()));
                pool.free(1);
                assertEquals(2, pool.len());
                scope.release();
                assertEquals(0, pool.len());
                assertEquals(0, arena.stats().liveBlocks());
                assertThrows(IndexOutOfBoundsException.class, () -> pool.free(0));
            }
        }
    }

    @Test
    void checkedModeReportsAPoolThatWasNotClosed() {
        SliceArena arena = Arenas.CHECKED.open();
        StructPool.make(arena, JAVA_LONG).alloc();
        String report = assertThrows(IllegalStateException.class, arena::close).getMessage();
        assertTrue(report.contains("leaked StructSlice of len 1"), report);
    }
}
