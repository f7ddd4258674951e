package io.offslice.monitoring;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ArenaLimitException;
import io.offslice.ArenaStats;
import io.offslice.ByteSlice;
import io.offslice.LongSlice;
import io.offslice.SizeClassStats;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.SliceScope;
import io.offslice.testing.Arenas;
import io.offslice.testing.Garbage;
import java.lang.foreign.Arena;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StatisticsTest {
    private static final long MIB = 1 << 20;

    @ParameterizedTest
    @EnumSource
    void everyStatisticIsExactOnAnyThread(Arenas kind) {
        try (SliceArena arena = kind.builder().limit(2 * MIB).reserve(MIB).build();
                SliceScope scope = arena.newScope()) {
            assertEquals(List.of(), arena.stats().sizeClasses());
            LongSlice slice = LongSlice.make(scope, 1);
            for (int i = 1; i < 5; i++) {
                slice.append(i); // Blocks of 8, 16, 32 and 64 bytes.
            }
            assertEquals(32 + 64, arena.stats().peakLiveBytes());
            assertTrue(slice.alias().isShared());
            ByteSlice.nil(scope).remake(50);
            ByteSlice.nil(scope).remake(40_000);
            ByteSlice.make(scope, MIB).close();
            assertThrows(ArenaLimitException.class, () -> slice.extend(MIB));
            arena.trim();

            for (ArenaStats stats : List.of(
                    arena.stats(), CompletableFuture.supplyAsync(arena::stats).join())) {
                assertEquals(3, stats.liveBlocks());
                assertEquals(64 + 64 + 40_960, stats.liveBytes());
                assertEquals(64 + 64 + 40_960 + MIB, stats.peakLiveBytes());
                assertEquals(MIB, stats.reservedBytes());
                assertEquals(2 * MIB, stats.peakReservedBytes());
                assertEquals(2 * MIB, stats.limit());
                assertEquals(7, stats.allocations());
                assertEquals(3, stats.growths());
                assertEquals(8 + 16 + 32, stats.bytesMoved());
                assertEquals(1, stats.refusals());
                assertEquals(
                        List.of(
                                List.of(8L, 0L, 0L, 0L, 1L),
                                List.of(16L, 0L, 0L, 0L, 1L),
                                List.of(32L, 0L, 0L, 0L, 1L),
                                List.of(64L, 2L, 128L, 8192L, 2L),
                                List.of(0L, 1L, 40_960L, 40_960L, 2L)),
                        stats.sizeClasses().stream()
                                .map(StatisticsTest::columns)
                                .toList());
                assertEquals(
                        "live 3 blocks, 41088 bytes (peak 1089664); reserved 1048576 (peak 2097152, limit 2097152);"
                                + " 7 allocations, 3 growths, 56 bytes moved, 1 refusals",
                        stats.toString());
            }
        }
    }

    private static List<Long> columns(SizeClassStats row) {
        return List.of(row.blockSize(), row.liveBlocks(), row.liveBytes(), row.spanBytes(), row.allocations());
    }

    @Test
    void growthInPlaceIsCountedButAllocatesAndMovesNothing() {
        try (SliceArena arena = SliceArena.builder().reserve(MIB).build();
                ByteSlice slice = ByteSlice.make(arena, 40_960)) {
            ArenaStats stats = arena.stats();
            slice.append(1);
            assertEquals(0, stats.growths(), "a snapshot stands still");
            assertSame(stats, stats.refresh());
            assertEquals(List.of(1L, 1L, 0L), List.of(stats.allocations(), stats.growths(), stats.bytesMoved()));
            assertEquals(57_344, stats.liveBytes());
            assertEquals(57_344, stats.peakLiveBytes());
        }
    }

    @Test
    void wrappedMemoryIsNotCounted() {
        try (Arena owner = Arena.ofConfined();
                SliceArena arena = SliceArena.ofConfined()) {
            String before = arena.stats().toString();
            try (LongSlice slice = LongSlice.wrap(arena, owner.allocate(JAVA_LONG, 4))) {
                assertEquals(4, slice.len());
                assertEquals(before, arena.stats().toString());
            }
            assertEquals(before, arena.stats().toString());
        }
    }

    @Test
    void aClosedArenaKeepsItsHistoryAndHoldsNothing() {
        SliceArena arena = SliceArena.builder().limit(MIB).reserve(MIB).build();
        LongSlice.make(arena, 1).append(2);
        arena.close();
        assertEquals(
                "live 0 blocks, 0 bytes (peak 24); reserved 0 (peak 1048576, limit 1048576);"
                        + " 2 allocations, 1 growths, 8 bytes moved, 0 refusals",
                arena.stats().toString());
        assertEquals(
                List.of(16L, 0L, 0L, 0L, 1L),
                columns(arena.stats().sizeClasses().getLast()));
    }

    @Test
    void countsAddUpOverThreads() {
        try (SliceArena arena = SliceArena.ofShared()) {
            List<LongSlice> slices = IntStream.range(0, 50_000)
                    .parallel()
                    .mapToObj(i -> LongSlice.of(arena, i).append(i))
                    .toList();
            ArenaStats stats = arena.stats();
            assertEquals(
                    List.of(50_000L, 800_000L, 100_000L, 50_000L, 400_000L),
                    List.of(
                            stats.liveBlocks(),
                            stats.liveBytes(),
                            stats.allocations(),
                            stats.growths(),
                            stats.bytesMoved()));
            slices.parallelStream().forEach(Slice::close);
            assertEquals(0, stats.refresh().liveBytes());
        }
    }

    @Test
    void aMonitorThatPollsAConfinedArenaSeesSaneValuesAndDisturbsNothing() {
        try (SliceArena arena = SliceArena.builder().reserve(MIB).build();
                ByteSlice slice = ByteSlice.nil(arena)) {
            CompletableFuture<Void> monitor = CompletableFuture.runAsync(() -> {
                ArenaStats stats = arena.stats();
                for (long seen = 0; seen < 5000; seen = stats.allocations()) {
                    assertTrue(stats.refresh().allocations() >= seen);
                    assertTrue(stats.liveBytes() >= 0 && stats.liveBytes() <= MIB);
                }
            });
            while (!monitor.isDone()) {
                slice.remake(72 << 10).release();
            }
            monitor.join();
            assertEquals(72 << 10, arena.stats().peakLiveBytes());
        }
    }

    @Test
    void refreshingMakesNoGarbage() {
        Garbage.assertNone(Polling.class);
    }

    public static final class Polling implements Garbage.Workloads {
        @Override
        public void define(SliceArena arena, BiConsumer<String, Runnable> measure) {
            LongSlice.nil(arena).append(1);
            ArenaStats stats = arena.stats();
            measure.accept("refresh", () -> assertEquals(stats.refresh().liveBlocks(), stats.allocations()));
        }
    }
}
