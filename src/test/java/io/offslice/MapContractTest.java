package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.AnyMap.Keys;
import io.offslice.internal.map.Hasher;
import io.offslice.testing.Arenas;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What both maps promise of memory, lifetimes, traversals and misuse. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MapContractTest {
    @ParameterizedTest
    @EnumSource
    void aScopeReleasesAMapWhichCanBeUsedAgain(Keys keys) {
        try (SliceArena arena = Arenas.CHECKED.open()) {
            SliceScope scope = arena.newScope();
            AnyMap map = keys.make(arena, scope, Hasher.random(), 0);
            for (int len : new int[] {1, 12_000, 100}) {
                try (scope) {
                    map.fill(0, len).assertFilled(0, len);
                }
                map.assertFilled(0, 0);
                assertEquals(0, arena.stats().liveBytes());
            }
        }
    }

    @Test
    void checkedModeReportsEachMapAsOneLeak() {
        SliceArena arena = Arenas.CHECKED.open();
        LongMap.make(arena).put(1, 2).put(3, 4);
        BytesMap.make(arena, 30_000).put("a", 1);
        String report = String.valueOf(
                assertThrows(IllegalStateException.class, arena::close).getMessage());
        for (String part : List.of("2 leaks", "leaked LongMap of len 2", "leaked BytesMap of len 1")) {
            assertTrue(report.contains(part), report);
        }
    }

    @Test
    void anExpectedLengthTakesTheMemoryAtOnceOrNoneOfIt() {
        try (SliceArena arena = SliceArena.builder().limit(16 << 20).build()) {
            for (long len : new long[] {1, 5, 6, 10_560, 11_264, 84_000}) {
                try (LongMap map = LongMap.make(arena, len)) {
                    long live = arena.stats().liveBytes();
                    new SplittableRandom(len).longs(len).forEach(key -> map.put(key, 0));
                    assertEquals(live, arena.stats().liveBytes());
                }
            }
            assertThrows(
                    ArenaLimitException.class,
                    () -> LongMap.make(arena, 1L << 40).close());
            assertThrows(
                    IllegalArgumentException.class,
                    () -> LongMap.make(arena, -1).close());
            assertThrows(
                    IllegalArgumentException.class,
                    () -> BytesMap.make(arena, Long.MAX_VALUE).close());
            assertEquals(0, arena.stats().liveBytes());
        }
    }

    @ParameterizedTest
    @EnumSource
    void churnKeepsSteadyMemoryWhichClearKeepsAndShrinkGivesBack(Keys keys) {
        try (SliceArena arena = SliceArena.ofConfined();
                AnyMap map = keys.make(arena).fill(0, 500)) {
            long filled = arena.stats().liveBytes();
            for (long key = 0; key < 50_000; key++) {
                assertTrue(map.delete().test(key));
                map.fill(key + 500, key + 501);
            }
            map.assertFilled(50_000, 50_500);
            long live = arena.stats().liveBytes();
            assertEquals(filled, live);
            map.clear().run();
            assertEquals(live, arena.stats().liveBytes());
            map.fill(0, 3).shrink().run();
            assertTrue(arena.stats().liveBytes() <= 256);
            map.assertFilled(0, 3);
            map.clear().run();
            map.shrink().run();
            assertEquals(0, arena.stats().liveBytes());
        }
    }

    @Test
    void noInsertTakesMoreThanTwoTables() {
        try (SliceArena arena = SliceArena.ofConfined();
                LongMap map = LongMap.make(arena)) {
            for (long key = 0; key < 200_000; key++) {
                map.put(key, key);
            }
            ArenaStats stats = arena.stats();
            assertEquals(32, stats.liveBytes() / (256 << 10));
            assertTrue(stats.peakLiveBytes() <= stats.liveBytes() + (512 << 10));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aTraversalFollowsDeletesAndNewValuesButNotNewKeys(Keys keys) {
        try (SliceArena arena = Arenas.CHECKED.open();
                AnyMap map = keys.make(arena).fill(0, 1000)) {
            List<Long> visited = new ArrayList<>();
            map.forEach().accept((key, _) -> {
                visited.add(key);
                assertTrue(map.delete().test(key ^ 1));
                map.put().visit(key, 7);
            });
            assertEquals(500, visited.size());
            visited.forEach(key -> assertEquals(7, map.get().applyAsLong(key, 0)));
            for (Runnable change : List.of(() -> map.fill(-1, 0), map.release())) {
                assertThrows(
                        ConcurrentModificationException.class,
                        () -> map.forEach().accept((_, _) -> change.run()));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aClosedMapOrArenaRefusesEveryCall(Keys keys) {
        SliceArena arena = SliceArena.ofConfined();
        AnyMap closed = keys.make(arena).fill(0, 10);
        List<AnyMap> others = List.of(keys.make(arena), keys.make(arena).fill(0, 10));
        closed.close();
        assertRefuses(closed, "the map is closed", "map[closed]");
        arena.close();
        others.forEach(map -> assertRefuses(map, "the arena is closed", "map[arena closed]"));
    }

    private static void assertRefuses(AnyMap map, String message, String text) {
        for (Runnable call : callsOn(map, 1)) {
            assertEquals(
                    message,
                    assertThrows(IllegalStateException.class, call::run).getMessage());
        }
        assertEquals(text, map.map().toString());
        map.close();
    }

    /** Every call, with those on single keys first. */
    @SuppressWarnings("ReturnValueIgnored") // Callers look only at what these throw.
    private static List<Runnable> callsOn(AnyMap map, long key) {
        return List.of(
                () -> map.put().visit(key, 1),
                () -> map.add().applyAsLong(key, 1),
                () -> map.putIfAbsent().applyAsLong(key, 1),
                () -> map.get().applyAsLong(key, 1),
                () -> map.containsKey().test(key),
                () -> map.delete().test(key),
                () -> map.remove().applyAsLong(key, 1),
                () -> map.len().getAsLong(),
                () -> map.forEach().accept((_, _) -> {}),
                map.shrink(),
                map.clear(),
                map.release());
    }

    @ParameterizedTest
    @EnumSource
    void anotherThreadCanPrintAConfinedMapButNotReleaseIt(Keys keys) {
        try (SliceArena arena = SliceArena.ofConfined();
                AnyMap map = keys.make(arena).fill(0, 40)) {
            assertTrue(map.map().toString().endsWith(" ... 8 more]"));
            assertTrue(CompletableFuture.supplyAsync(map.map()::toString).join().startsWith("map["));
            for (Runnable call : List.of(map.clear(), map.shrink(), map.release(), map.closer())) {
                Exception failure = assertThrows(CompletionException.class, CompletableFuture.runAsync(call)::join);
                assertInstanceOf(WrongThreadException.class, failure.getCause());
            }
            map.assertFilled(0, 40);
        }
    }

    @ParameterizedTest
    @EnumSource
    void manyThreadsMayRead(Keys keys) {
        try (SliceArena arena = SliceArena.ofShared();
                AnyMap map = keys.make(arena).fill(0, 2000)) {
            IntStream.range(0, 16).parallel().forEach(_ -> map.assertFilled(0, 2000));
        }
    }

    @Test
    void eachMapHasItsOwnOrder() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            LongMap a = LongMap.make(arena);
            LongMap b = LongMap.make(arena);
            for (long key = 0; key < 100; key++) {
                a.put(key, 0);
                b.put(key, 0);
            }
            assertFalse(a.toString().equals(b.toString()));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aStrayWriteLosesNoBlockAndHangsNothing(Keys keys) {
        SplittableRandom random = new SplittableRandom(3);
        int reports = 0;
        for (int round = 0; round < 40; round++) {
            try (SliceArena arena = SliceArena.ofConfined()) {
                ByteSlice earlier = ByteSlice.make(arena, 136 << 10);
                MemorySegment stale = earlier.asSegment();
                earlier.close();
                AnyMap map = keys.make(
                                arena, null, new Hasher(round, Hasher.random().spread()), 2000)
                        .fill(0, 100);
                if (round % 4 == 0) {
                    stale.fill((byte) -1);
                }
                for (int i = 0; i < 5000; i++) {
                    stale.set(ValueLayout.JAVA_BYTE, random.nextInt(136 << 10), (byte) random.nextInt());
                }
                for (long key = 0; key < 100; key++) {
                    for (Runnable call : callsOn(map, 3 * key).subList(0, key < 99 ? 7 : 11)) {
                        try {
                            call.run();
                        } catch (IllegalStateException e) {
                            assertTrue(String.valueOf(e.getMessage()).startsWith("the map is damaged"));
                            reports++;
                        } catch (NumberFormatException garbledKey) {
                            assertEquals(Keys.BYTES, keys);
                        }
                    }
                }
                assertTrue(map.map().toString().startsWith("map["));
                map.close();
                assertEquals(0, arena.stats().liveBytes());
            }
        }
        assertTrue(reports > 0, "the writes missed the map");
    }

    @Test
    void racingWritersHangNothing() {
        try (SliceArena arena = SliceArena.builder().shared().limit(64 << 20).build()) {
            LongMap map = LongMap.make(arena);
            IntStream.range(0, 4).parallel().forEach(seed -> {
                SplittableRandom random = new SplittableRandom(seed);
                for (int step = 0; step < 30_000; step++) {
                    try {
                        map.add(random.nextInt(2000), 1);
                        map.delete(random.nextInt(4000));
                        if (step % 3000 == 0) {
                            map.shrink().release();
                        }
                    } catch (IllegalStateException | IndexOutOfBoundsException | ArenaLimitException allowed) {
                        assertTrue(map.toString().startsWith("map["));
                    }
                }
            });
            assertEquals(0, map.release().len());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aStackOverflowInAnInsertLosesNoEntry(Keys keys) {
        try (SliceArena arena = SliceArena.ofConfined();
                AnyMap map = keys.make(arena)) {
            // Whatever an insert uses is linked first: an error there would be for good.
            map.fill(0, 400).release().run();
            int[] overflows = {0};
            Runnable insertAll = () -> {
                overflows[0]++;
                map.fill(map.len().getAsLong(), 400);
            };
            atEveryDepth(insertAll);
            assertTrue(overflows[0] > 1);
            map.assertFilled(0, 400);
        }
    }

    /** Tries an action with the least stack that there is, and then with ever more, until it succeeds. */
    @SuppressWarnings("InfiniteRecursion")
    private static void atEveryDepth(Runnable action) {
        try {
            atEveryDepth(action);
        } catch (StackOverflowError e) {
            action.run();
        }
    }
}
