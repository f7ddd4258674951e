package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.AnyRows.Container;
import io.offslice.testing.Arenas;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;

/** Tables and maps of slices against a {@link HashMap} of lists, in an arena that often refuses. */
@Tag("long")
class RowsModelTest {
    private static final int KEYS = 300;
    private static final int STEPS = 2000;

    @Property(tries = 12)
    void rowsAgreeWithLists(@ForAll Container container, @ForAll Arenas kind, @ForAll long seed) {
        try (SliceArena arena = kind.builder().limit(256 << 10).build()) {
            try (SliceScope scope = arena.newScope()) {
                new Program(container.make(scope, KEYS), scope, seed).run();
            }
            assertEquals(0, arena.stats().liveBytes());
        }
    }

    private static final class Program {
        private final Map<Long, List<Long>> model = new HashMap<>();
        private final AnyRows rows;
        private final SplittableRandom random;
        private final SliceScope scope;
        private final LongSlice cursor;
        private final List<LongSlice> ballast = new ArrayList<>();

        /** A view that is kept while its row changes, so that rows are sometimes shared. */
        private final LongSlice held;

        Program(AnyRows rows, SliceScope scope, long seed) {
            this.rows = rows;
            this.scope = scope;
            random = new SplittableRandom(seed);
            cursor = LongSlice.nil(scope);
            held = LongSlice.nil(scope);
        }

        void run() {
            int refusals = 0;
            for (int step = 0; step < STEPS; step++) {
                if (step % 500 == 0) {
                    ballast.forEach(LongSlice::close);
                    ballast.clear();
                } else if (step % 500 == 250) {
                    fillTheArena();
                }
                long key = random.nextInt(1 + random.nextInt(KEYS));
                try {
                    step(key);
                } catch (ArenaLimitException e) {
                    refusals++;
                }
                assertEquals(
                        model.getOrDefault(key, List.of()),
                        rows.view(key, cursor).asList());
                cursor.release();
                if (rows.owner() instanceof SliceMap<?> map) {
                    assertEquals(model.containsKey(key), map.containsKey(key));
                    assertEquals(model.size(), map.len());
                    assertEquals(model.getOrDefault(key, List.of()).size(), map.rowLen(key));
                }
            }
            assertTrue(refusals > STEPS / 100, refusals + " refusals");
            model.forEach(
                    (key, list) -> assertEquals(list, rows.view(key, cursor).asList()));
        }

        private void fillTheArena() {
            for (long len : new long[] {1024, 64, 32, 16, 8, 4, 2, 1}) {
                LongSlice piece;
                do {
                    piece = LongSlice.nil(scope);
                    piece.wantedCap = 1;
                    ballast.add(piece);
                } while (piece.tryGrow(len));
            }
        }

        private void step(long key) {
            long value = random.nextLong();
            int choice = random.nextInt(100);
            if (choice < 70) {
                rows.append(key, value);
                listOf(key).add(value);
            } else if (choice < 80) {
                rows.edit(key, row -> row.insert(0, value));
                listOf(key).addFirst(value);
            } else if (choice < 83) {
                rows.edit(key, row -> row.reslice(row.len() / 2).clip());
                listOf(key).subList(0, listOf(key).size() / 2).clear();
            } else if (choice < 86) {
                failAnEdit(key);
            } else if (choice < 90) {
                rows.view(key, held);
            } else if (rows.owner() instanceof SliceMap<?> map) {
                stepOfMap(map, key, choice);
            }
        }

        /** What the action did before it threw stays, unless the key was new. */
        private void failAnEdit(long key) {
            RuntimeException failure = assertThrows(
                    RuntimeException.class,
                    () -> rows.edit(key, row -> {
                        row.reverse();
                        throw new UnsupportedOperationException();
                    }));
            if (failure instanceof ArenaLimitException) {
                throw failure;
            }
            assertEquals(UnsupportedOperationException.class, failure.getClass());
            model.computeIfPresent(key, (_, list) -> new ArrayList<>(list.reversed()));
        }

        private void stepOfMap(SliceMap<?> map, long key, int choice) {
            if (choice < 98) {
                assertEquals(model.remove(key) != null, map.delete(key));
            } else if (choice == 98) {
                Map<Long, List<Long>> seen = new HashMap<>();
                map.forEach((each, row) -> assertNull(seen.put(each, List.copyOf(((LongSlice) row).asList()))));
                assertEquals(model, seen);
            } else if (random.nextInt(10) == 0) {
                map.clear();
                model.clear();
            } else {
                map.shrink();
            }
        }

        private List<Long> listOf(long key) {
            return model.computeIfAbsent(key, _ -> new ArrayList<>());
        }
    }
}
