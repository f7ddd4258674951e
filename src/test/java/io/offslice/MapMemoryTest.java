package io.offslice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.AnyMap.Keys;
import io.offslice.internal.map.Hasher;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When maps take memory and how much of it they touch: under churn, in a full arena, and for a size hint. */
class MapMemoryTest {
    private static final long MIB = 1 << 20;
    private static final Hasher HASHER = new Hasher(42, Hasher.random().spread());

    /** Takes every block that an arena can still supply. */
    static void useUp(SliceArena arena) {
        for (long bytes = MIB; bytes > 0; bytes = bytes > 256 ? bytes / 2 : bytes - 8) {
            long taken;
            do {
                taken = arena.allocator.tryAllocate(bytes, false);
            } while (taken != 0);
        }
    }

    /** Most of these sizes leave the tables at their limits, or just below. */
    @ParameterizedTest
    @CsvSource({
        "LONGS, 5",
        "LONGS, 11264",
        "LONGS, 22400",
        "LONGS, 22528",
        "LONGS, 45000",
        "LONGS, 176000",
        "BYTES, 704",
        "BYTES, 11264",
        "BYTES, 22400"
    })
    void aMapOfSteadySizeTakesNoBlock(Keys keys, long len) {
        // Keys with the same number of digits.
        long first = 1_000_000;
        try (SliceArena arena = SliceArena.ofConfined();
                AnyMap map = keys.make(arena).fill(first, first + len)) {
            long allocations = arena.stats().allocations();
            for (long key = first; key < first + 3 * len; key++) {
                assertEquals(-key, map.remove().applyAsLong(key, 0));
                map.put().visit(key + len, -key - len);
            }
            assertEquals(allocations, arena.stats().allocations());
            map.assertFilled(first + 3 * len, first + 4 * len);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, false", "1, true", "3, false"})
    void longKeysCostOnlyTheTablesThatHoldThem(int longKeys, boolean deleted) {
        try (SliceArena plain = SliceArena.ofConfined();
                SliceArena arena = SliceArena.ofConfined()) {
            BytesMap shortOnly = BytesMap.make(plain);
            BytesMap map = BytesMap.make(arena);
            for (int i = 0; i < longKeys; i++) {
                map.put(new byte[(int) (4 * MIB + i)], i);
            }
            if (deleted) {
                map.delete(new byte[(int) (4 * MIB)]);
            }
            for (int i = 0; i < 100_000; i++) {
                shortOnly.put("k" + i, i);
                map.put("k" + i, i);
            }
            long extra = arena.stats().liveBytes() - plain.stats().liveBytes();
            // One table keeps the key area that once held them all, and any other is sized for its own.
            assertTrue(extra <= (2L * longKeys - 1) * 3 * 4 * MIB, extra + " bytes");
            assertEquals(deleted ? -1 : 0, map.get(new byte[(int) (4 * MIB)], -1));
            assertEquals(99_999, map.get("k99999", -1));
        }
    }

    @Test
    void evictingWhatATraversalMeetsFirstTakesNoBlock() {
        try (SliceArena arena = SliceArena.ofConfined();
                AnyMap map = Keys.LONGS.make(arena).fill(0, 22_000)) {
            long allocations = arena.stats().allocations();
            for (long next = 22_000; next < 66_000; next += 1000) {
                map.forEach().accept((key, _) -> {
                    if (map.len().getAsLong() > 21_000) {
                        assertTrue(map.delete().test(key));
                    }
                });
                map.fill(next, next + 1000);
            }
            assertEquals(allocations, arena.stats().allocations());
        }
    }

    @Test
    void aMapThatWasShrunkWithMostTablesEmptyTakesNoBlockEither() {
        try (SliceArena arena = SliceArena.ofConfined();
                AnyMap map = Keys.LONGS.make(arena).fill(0, 80_000)) {
            List<Long> order = new ArrayList<>();
            map.forEach().accept((key, _) -> order.add(key));
            order.subList(0, 50_000).forEach(key -> assertTrue(map.delete().test(key)));
            map.shrink().run();
            long allocations = arena.stats().allocations();
            Collections.shuffle(order.subList(50_000, 80_000), new SplittableRandom(1));
            for (long key : order.subList(50_000, 80_000)) {
                assertTrue(map.delete().test(key));
                map.put().visit(~key, 0);
            }
            assertEquals(allocations, arena.stats().allocations());
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 12, 12", "5, 16, 16", "3000, 12, 12", "3000, 8, 200", "30000, 8, 60"})
    void deletedKeysServeNewOnesInAFullArena(int len, int shortest, int longest) {
        try (SliceArena arena = SliceArena.builder().limit(16 * MIB).build()) {
            Cache cache = new Cache(arena);
            SplittableRandom random = new SplittableRandom(len);
            for (int turn = 0; turn < 4 * len + 100; turn++) {
                if (turn == len) {
                    useUp(arena);
                }
                if (turn >= len) {
                    cache.evictOldest();
                }
                cache.put(random.nextInt(shortest, longest + 1));
            }
            cache.assertWhole();
        }
    }

    /** The keys get longer, until the key area is as good as full. */
    @Test
    void aKeyIsRefusedOnlyIfTheLiveKeysLeaveTooFewBytes() {
        try (SliceArena arena = SliceArena.builder().limit(4 * MIB).build()) {
            Cache cache = new Cache(arena);
            for (int i = 0; i < 300; i++) {
                cache.put(32);
            }
            useUp(arena);
            for (int i = 0; i < 1000; i++) {
                cache.putEvicting(64 + i % 5 * 16);
            }
            assertTrue(cache.map.len() >= 100, "a third as many keys, three times as long: " + cache.map.len());
            assertTrue(arena.stats().refusals() > 0);
            cache.assertWhole();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void evictingEndsForAKeyThatOnlyAnotherTableCouldHold(boolean longKeyFirst) {
        try (SliceArena arena = SliceArena.builder().limit(32 * MIB).build()) {
            Cache cache = new Cache(arena);
            for (int i = 0; i <= 25_000; i++) {
                cache.put(i == (longKeyFirst ? 0 : 25_000) ? 400_000 : 8);
                if (i == 0) {
                    cache.evictOldest();
                }
            }
            useUp(arena);
            for (int i = 0; i < 8; i++) {
                cache.putEvicting(400_000);
                cache.put(8);
                cache.assertWhole();
            }
        }
    }

    @Test
    void aTraversalWorksInAFullArenaAndItsKeysAreStillCopies() {
        try (SliceArena arena = SliceArena.builder().limit(4 * MIB).build()) {
            BytesMap map = BytesMap.make(arena).put("a", 1).put("b".repeat(5000), 5000);
            useUp(arena);
            long[] visits = {0};
            map.forEach((outer, len) -> {
                map.forEach((inner, _) -> visits[0] += inner.zero().isEmpty() ? 0 : 1);
                assertEquals(len, map.get(outer, 0, outer.len(), -1));
            });
            assertEquals(4, visits[0]);
            assertEquals(0, arena.stats().refusals());
            List<ByteSlice> kept = new ArrayList<>();
            assertThrows(ArenaLimitException.class, () -> map.forEach((key, _) -> kept.add(key.alias())));
            map.forEach((key, _) -> key.zero());
            assertTrue(map.containsKey(kept.getFirst(), 0, kept.getFirst().len()));
        }
    }

    @Test
    void anImpossibleSizeIsRefusedWithNothingTaken() {
        MemoryBudget budget = MemoryBudget.of(64 * MIB);
        try (SliceArena limited = SliceArena.builder().limit(64 * MIB).build();
                SliceArena budgeted = SliceArena.builder()
                        .limit(Long.MAX_VALUE)
                        .budget(budget)
                        .build();
                SliceArena other =
                        SliceArena.builder().budget(budget).reserve(32 * MIB).build()) {
            assertRefusedAtOnce(limited, 10_000_000, "limit");
            assertRefusedAtOnce(limited, 1L << 44, "limit");
            assertRefusedAtOnce(budgeted, 10_000_000, "budget");
            // This would fit, but for what the other arena holds.
            assertThrows(
                    ArenaLimitException.class,
                    () -> LongMap.make(budgeted, 1_000_000).close());
            assertEquals(0, budgeted.stats().peakReservedBytes());
            assertEquals(other.stats().reservedBytes(), budget.reservedBytes());
            LongMap.make(budgeted, 500_000).close();
        }
    }

    private static void assertRefusedAtOnce(SliceArena arena, long len, String cause) {
        for (Executable call : List.<Executable>of(
                () -> LongMap.make(arena, len).close(),
                () -> BytesMap.make(arena, len).close(),
                () -> LongSlice.make(arena, 0, len).close(),
                () -> LongSlice.nil(arena).grow(len),
                () -> LongSlice.nil(arena).extend(len))) {
            String message =
                    String.valueOf(assertThrows(ArenaLimitException.class, call).getMessage());
            assertTrue(message.contains(cause), message);
            assertEquals(0, arena.stats().peakReservedBytes());
        }
    }

    /** Whatever the new entries did not change is overwritten, so a traversal that read it would find more entries. */
    @ParameterizedTest
    @EnumSource
    void clearAndTraversalTouchOnlyWhatWasPutInSinceTheLastClear(Keys keys) {
        int bucket = 128;
        try (SliceArena arena =
                SliceArena.builder().reserve(8 * MIB).limit(8 * MIB).build()) {
            ByteSlice all = ByteSlice.make(arena, 8 * MIB);
            MemorySegment memory = all.asSegment();
            all.close();
            AnyMap map = keys.make(arena).fill(0, 50_000);
            map.clear().run();
            MemorySegment before = MemorySegment.ofArray(memory.toArray(ValueLayout.JAVA_BYTE));
            map.fill(-3, 0);
            for (long at = 0; at < memory.byteSize(); at += bucket) {
                if (memory.asSlice(at, bucket).mismatch(before.asSlice(at, bucket)) < 0) {
                    memory.asSlice(at, bucket).fill((byte) -1);
                }
            }
            List<Long> values = new ArrayList<>();
            if (map.map() instanceof BytesMap bytes) {
                bytes.forEach((_, value) -> values.add(value));
            } else {
                map.forEach().accept((_, value) -> values.add(value));
            }
            assertEquals(List.of(1L, 2L, 3L), values.stream().sorted().toList());
            before.copyFrom(memory);
            map.clear().run();
            int written = 0;
            for (long at = 0; at < memory.byteSize(); at += bucket) {
                written += memory.asSlice(at, bucket).mismatch(before.asSlice(at, bucket)) < 0 ? 0 : 1;
            }
            assertEquals(3, written);
            map.assertFilled(0, 0);
        }
    }

    /** A map whose keys leave in the order in which they came. Each starts with its number, which is also its value. */
    private static final class Cache {
        final BytesMap map;
        private final Map<Long, String> keys = new HashMap<>();
        private long oldest;
        private long next;

        Cache(SliceArena arena) {
            map = new BytesMap(arena, null, HASHER, 0);
        }

        void put(int len) {
            String number = Long.toString(next);
            String key = number + String.valueOf((char) ('a' + next % 26)).repeat(len - number.length());
            map.put(key.getBytes(UTF_8), next);
            keys.put(next++, key);
        }

        void putEvicting(int len) {
            while (true) {
                try {
                    put(len);
                    return;
                } catch (ArenaLimitException full) {
                    assertTrue(map.len() > 0, "an empty map was refused");
                    // Several at a time, since each refusal builds an exception.
                    for (long n = map.len() / 64; n >= 0; n--) {
                        evictOldest();
                    }
                }
            }
        }

        void evictOldest() {
            assertEquals(oldest, map.remove(keys.remove(oldest), -1));
            oldest++;
        }

        void assertWhole() {
            Map<Long, String> visited = new HashMap<>();
            map.forEach((key, value) -> visited.put(value, key.getUtf8()));
            assertEquals(keys, visited);
            keys.forEach((number, key) -> assertEquals(number, map.get(key, -1)));
        }
    }
}
