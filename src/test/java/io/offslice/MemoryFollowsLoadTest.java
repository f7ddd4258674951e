package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.arena.Invariants;
import io.offslice.internal.memory.NativeMode;
import io.offslice.testing.FlakySource;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an arena holds of the system's memory as its load comes and goes, over many sizes and orders. */
class MemoryFollowsLoadTest {
    private static final int KIB = 1 << 10;
    private static final int MIB = 1 << 20;

    private final FlakySource source = new FlakySource(false);

    /** The arena's clock, in nanoseconds. It wraps during a test, as the real one may. */
    private long now = Long.MAX_VALUE - 10;

    private SliceArena arena() {
        return SliceArena.builder().limit(1L << 30).clock(() -> now).build(source);
    }

    /** Evenly spread over the logarithm. */
    private static int sizeBetween(Random random, int least, int most) {
        return (int) (least * Math.pow((double) most / least, random.nextDouble()));
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 1000, 32 * KIB, 100 * KIB, MIB})
    void aSmallSurvivorDoesNotPinAHugeChunk(int bytes) {
        for (boolean growing : new boolean[] {false, true}) {
            try (SliceArena arena = arena()) {
                ByteSlice.make(arena, 40 * MIB).close();
                ByteSlice survivor = growing ? ByteSlice.make(arena, 1).extend(bytes) : ByteSlice.make(arena, bytes);
                arena.trim();
                assertTrue(arena.stats().reservedBytes() <= 4 * MIB, arena.stats()::toString);
                survivor.close();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void eachSurvivorOfABurstPinsAtMostOneStandardChunk(int seed) {
        Random random = new Random(seed);
        try (SliceArena arena = arena()) {
            List<ByteSlice> burst = new ArrayList<>();
            while (arena.stats().liveBytes() < 80 * MIB) {
                burst.add(ByteSlice.make(arena, sizeBetween(random, 16, 256 * KIB))
                        .fill(seed));
            }
            Collections.shuffle(burst, random);
            burst.subList(4, burst.size()).forEach(Slice::close);
            arena.trim();
            assertTrue(arena.stats().reservedBytes() <= 4 * 4 * MIB, arena.stats()::toString);
            if (NativeMode.ENABLED) {
                assertTrue(source.discarded > arena.stats().reservedBytes() / 2);
            }
            for (ByteSlice survivor : burst.subList(0, 4)) {
                assertEquals(List.of((byte) seed, (byte) seed), List.of(survivor.min(), survivor.max()));
            }
            long discarded = source.discarded;
            arena.trim();
            assertEquals(discarded, source.discarded, "pages are given back once");
            // The invariants find live blocks by their share counts, which a block with one holder may not have yet.
            burst.subList(0, 4).forEach(Header::prepareToShare);
            Invariants.check(arena.allocator);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void growingSlicesLeaveNoChunksBehind(int slices) {
        Random random = new Random(slices);
        try (SliceArena arena = arena()) {
            List<ByteSlice> all = IntStream.range(0, slices)
                    .mapToObj(_ -> ByteSlice.nil(arena))
                    .toList();
            for (long total = 0; total < 128 * MIB; ) {
                long more = sizeBetween(random, KIB, 256 * KIB);
                all.get(random.nextInt(slices)).extend(more);
                total += more;
                assertTrue(source.outstanding <= 1.6 * total + 16 * MIB, arena.stats()::toString);
            }
        }
    }

    /** A cycle has three phases, each with sizes of its own, and slices that are made or that grow. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void aRepeatingLoadSoonStopsCallingTheSystem(int seed) {
        try (SliceArena arena = arena();
                SliceScope scope = arena.newScope()) {
            int settled = 0;
            for (int cycle = 0; cycle < 8; cycle++) {
                Random random = new Random(seed * 7919L);
                settled = cycle <= 5 ? source.calls : settled;
                for (int phase = 0; phase < 3; phase++) {
                    int size = sizeBetween(random, 4 * KIB, 8 * MIB);
                    boolean growing = random.nextInt(3) == 0;
                    for (int total = 0; total < 16 * MIB; total += size) {
                        int bytes = seed % 2 == 0 ? size : sizeBetween(random, size / 2, size);
                        ByteSlice slice = ByteSlice.make(scope, growing ? 1 : bytes);
                        while (slice.len() < bytes) {
                            slice.extend(bytes / 8);
                        }
                    }
                    scope.release();
                }
            }
            assertEquals(settled, source.calls);
        }
    }

    /** The shorter blocks fit the longer ones' chunks, but leave much or little of each over. */
    @ParameterizedTest
    @CsvSource({"6, 7, 8", "7, 6, 8", "9, 6, 6", "6, 9, 11", "10, 4, 9", "5, 8, 5", "17, 13, 4"})
    void aLoadThatAlternatesBetweenTwoSizesSoonStopsCallingTheSystem(int firstMib, int secondMib, int blocks) {
        try (SliceArena arena = arena();
                SliceScope scope = arena.newScope()) {
            int settled = 0;
            for (int round = 0; round < 8; round++) {
                settled = round <= 5 ? source.calls : settled;
                for (int i = 0; i < blocks; i++) {
                    ByteSlice.nil(scope).remake((long) (round % 2 == 0 ? firstMib : secondMib) * MIB);
                }
                scope.release();
            }
            assertEquals(settled, source.calls);
        }
    }

    @Test
    void aChunkForSmallBlocksTakesLittleOfTheLimit() {
        try (SliceArena arena = SliceArena.builder().limit(8 * MIB).build(source)) {
            while (arena.stats().liveBytes() < 4 * MIB) {
                ByteSlice.nil(arena).remake(8 * KIB);
            }
            assertEquals(MIB / 2, Collections.max(source.taken));
        }
    }

    @Test
    void aGrowingSliceTakesTheRoomyPartOfAReserveAndOthersTheGaps() {
        try (SliceArena arena = SliceArena.builder().reserve(4 * MIB).build()) {
            ByteSlice growing = ByteSlice.make(arena, 1);
            ByteSlice gap = ByteSlice.make(arena, 64 * KIB);
            long address = gap.asSegment().address();
            ByteSlice.nil(arena).remake(64 * KIB);
            gap.release();
            growing.extend(40 * KIB);
            assertEquals(address, gap.remake(40 * KIB).asSegment().address());
            growing.extend(MIB);
            assertEquals(1, arena.stats().bytesMoved());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aChunkIsIdleFromWhenItsLastBlockWent(int first) {
        Duration idle = Duration.ofNanos(100);
        try (SliceArena arena = arena()) {
            ByteSlice.make(arena, 512 * KIB).close();
            List<ByteSlice> halves = List.of(ByteSlice.make(arena, 256 * KIB), ByteSlice.make(arena, 256 * KIB));
            halves.get(first).close();
            now += 200;
            halves.get(1 - first).close();
            now += 99;
            assertEquals(0, arena.trimIdle(idle));
            now += 24;
            assertEquals(0, arena.trimIdle(idle), "after a vain search, the next waits for a quarter of the period");
            now += 1;
            assertEquals(512 * KIB, arena.trimIdle(idle));
        }
    }

    @Test
    void aSmallArenaIsSmall() {
        try (SliceArena arena = SliceArena.ofShared()) {
            ByteSlice.make(arena, 200).close();
            assertEquals(16 * KIB, arena.stats().reservedBytes());
        }
    }

    @Test
    void trimIdleGoesInStepsAndSparesWhatIsRecentOrReserved() {
        try (SliceArena arena = SliceArena.builder().reserve(MIB).build(source);
                SliceScope scope = arena.newScope()) {
            Random random = new Random(1);
            while (arena.stats().liveBytes() < 80 * MIB) {
                ByteSlice.nil(scope).remake(sizeBetween(random, 16, 2 * MIB));
            }
            scope.release();
            assertEquals(0, arena.trimIdle(Duration.ofHours(1)));
            assertEquals(0, arena.trimIdle(Duration.ofSeconds(Long.MAX_VALUE)));
            long held = arena.stats().reservedBytes();
            for (long step; (step = arena.trimIdle(Duration.ZERO)) > 0; held -= step) {
                assertTrue(step < 16 * MIB + 4 * MIB, "a step of " + step);
            }
            assertEquals(MIB, held);
            assertEquals(MIB, source.outstanding);
            assertEquals(
                    "the idle time cannot be negative: PT-1S",
                    assertThrows(IllegalArgumentException.class, () -> arena.trimIdle(Duration.ofSeconds(-1)))
                            .getMessage());
        }
    }

    @Test
    void trimIdleTellsOldFromNew() {
        try (SliceArena arena = arena()) {
            ByteSlice recent = ByteSlice.make(arena, 5 * MIB);
            ByteSlice.make(arena, 6 * MIB).close();
            now += 20;
            recent.close();
            assertEquals(6 * MIB, arena.trimIdle(Duration.ofNanos(20)));
            now += 20;
            assertEquals(5 * MIB, arena.trimIdle(Duration.ofNanos(20)));
        }
    }
}
