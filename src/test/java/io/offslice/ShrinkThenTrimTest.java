package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.arena.Invariants;
import io.offslice.testing.FlakySource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Blocks that shrink leave their chunks, so that a trim can give those back. */
class ShrinkThenTrimTest {
    private static final int MIB = 1 << 20;

    /** The slices start at the first size, and all shrink to each later one in turn. */
    @ParameterizedTest
    @CsvSource({
        "1000, 100000 3000",
        "600, 100000 40000 9000 700",
        "40000, 1000 50",
        "20000, 2000 900 400 100 16",
        "24, 4000000 600000 40000"
    })
    void atMostFourTimesTheLiveBytesStay(int count, String sizes) {
        for (int order = 0; order < 3; order++) {
            SliceArena.Builder options = SliceArena.builder().limit(512 * MIB);
            try (SliceArena arena = (order == 1 ? options.shared() : options).build()) {
                String[] steps = sizes.split(" ", -1);
                List<ByteSlice> slices = new ArrayList<>();
                for (int i = 0; i < count; i++) {
                    slices.add(ByteSlice.make(arena, Integer.parseInt(steps[0])));
                    slices.getLast().setLong(0, i);
                }
                List<ByteSlice> visits = new ArrayList<>(order == 2 ? slices.reversed() : slices);
                for (int step = 1; step < steps.length; step++) {
                    if (order < 2) {
                        Collections.shuffle(visits, new Random(order + 7L * step));
                    }
                    for (ByteSlice slice : visits) {
                        slice.reslice(0, Integer.parseInt(steps[step])).shrink();
                    }
                    arena.trim();
                    ArenaStats stats = arena.stats();
                    assertTrue(stats.reservedBytes() <= 4 * stats.liveBytes(), stats::toString);
                    Invariants.check(arena.allocator);
                }
                for (int i = 0; i < count; i++) {
                    assertEquals(i, slices.get(i).getLong(0));
                }
            }
        }
    }

    @Test
    void mapsShrinkOutOfTheChunksThatTheyEmpty() {
        try (SliceArena arena = SliceArena.builder().limit(256 * MIB).build()) {
            List<LongMap> maps = new ArrayList<>();
            for (int i = 0; i < 600; i++) {
                maps.add(LongMap.make(arena, 4000 + 7L * i));
                for (long key = 0; key < 100 + i; key++) {
                    maps.getLast().put(key, i);
                }
            }
            assertTrue(arena.stats().reservedBytes() > 64 * MIB);
            maps.forEach(LongMap::shrink);
            arena.trim();
            ArenaStats stats = arena.stats();
            assertTrue(stats.reservedBytes() <= 2 * stats.liveBytes(), stats::toString);
            assertEquals(599, maps.getLast().get(698, -1));
        }
    }

    @Test
    void aFullArenaShrinksIntoItsGaps() {
        try (SliceArena arena = SliceArena.builder().limit(MIB).build()) {
            ByteSlice.make(arena, MIB).close();
            ByteSlice slice = ByteSlice.make(arena, MIB - (64 << 10));
            assertEquals(MIB, arena.stats().reservedBytes());
            slice.reslice(0, 100).shrink();
            assertEquals(112, arena.stats().liveBytes());
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 100", "0, 50000", "1048576, 100", "1048576, 50000"})
    void aLoopThatShrinksSoonStopsCallingTheSystem(int reserve, int bytes) {
        FlakySource source = new FlakySource(false);
        try (SliceArena arena = SliceArena.builder().reserve(reserve).build(source)) {
            int settled = source.calls;
            for (int round = 0; round < 1000; round++) {
                settled = reserve == 0 && round <= 5 ? source.calls : settled;
                ByteSlice.make(arena, 100_000).reslice(0, bytes).shrink().close();
            }
            assertEquals(settled, source.calls);
        }
    }
}
