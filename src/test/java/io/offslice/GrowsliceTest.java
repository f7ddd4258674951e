package io.offslice;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Arenas;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Growth that does not move: when it happens, and that nothing but the address and the statistics show it. */
class GrowsliceTest {
    private static final int LARGE = 8192;

    private final SliceArena arena = SliceArena.builder().reserve(4 << 20).build();
    private final LongSlice s = LongSlice.nil(arena);

    @AfterEach
    void close() {
        arena.close();
    }

    @Test
    void anEmptySliceGrowsInsideItsFirstBlock() {
        s.remake(16).fill(-1).release();
        for (long cap : new long[] {1, 2, 4, 4, 8, 8, 8, 8, 16}) {
            assertEquals(cap, s.append(7).cap());
        }
        assertEquals("[7 7 7 7 7 7 7 7 7 0 0 0 0 0 0 0]", s.reslice(0, 16).toString());
        assertEquals(2, arena.stats().allocations());
        assertEquals(1, arena.stats().growths());
        assertEquals(0, arena.stats().bytesMoved());
        s.append(7);
        assertEquals(128, arena.stats().bytesMoved());
    }

    @ParameterizedTest
    @EnumSource
    void theFirstBlockOwesNothingToHistoryOrToTheKindOfArena(Arenas kind) {
        try (SliceArena own = kind.open();
                LongSlice t = LongSlice.nil(own)) {
            for (int earlier : new int[] {0, 1, 100, 2048, 2048, 2048, 50_000}) {
                count(LongSlice.nil(own), earlier).close();
                count(t, earlier).release();
                for (int len = 1; len <= 17; len++) {
                    t.append(1);
                    assertEquals(len <= 16 ? 128 : 256, own.stats().liveBytes());
                }
                t.release();
            }
        }
    }

    @Test
    void whatHasAKnownSizeGetsAnExactBlock() {
        s.remake(3);
        List<Supplier<LongSlice>> makers = List.of(
                () -> LongSlice.make(arena, 3),
                () -> LongSlice.of(arena, 1, 2, 3),
                s::copy,
                () -> s.repeat(1),
                () -> LongSlice.concat(arena, s),
                () -> count(LongSlice.nil(arena), 3).shrink());
        for (Supplier<LongSlice> maker : makers) {
            try (LongSlice made = maker.get()) {
                assertEquals(3, made.cap());
                assertEquals(24 + 24, arena.stats().liveBytes());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void capacitiesInsideTheFirstBlockAreGos(Growth growth) {
        for (Arenas kind : Arenas.values()) {
            try (SliceArena own = kind.builder().growth(growth).build();
                    ByteSlice bytes = ByteSlice.nil(own)) {
                for (int first : new int[] {0, 9, 20, 40, 50, 100}) {
                    long cap = bytes.remake(2000).release().extend(first).cap();
                    for (int len = first; len < 1100; len++) {
                        cap = len < cap ? cap : growth.nextCap(len, cap, len + 1L, 1);
                        assertEquals(cap, bytes.append(1).cap());
                    }
                }
            }
        }
    }

    @Test
    void anotherThreadCannotLeaveTheFirstBlock() throws Exception {
        count(s.remake(16).release(), 16);
        FutureTask<Exception> append =
                new FutureTask<>(() -> assertThrows(WrongThreadException.class, () -> s.append(3)));
        Thread.ofPlatform().start(append);
        assertTrue(append.get().getMessage().contains("is confined to"));
        assertEquals(16, s.cap());
    }

    @ParameterizedTest
    @EnumSource
    void structsOfEverySmallSizeGetGosCapacities(Growth growth) {
        try (SliceArena own = SliceArena.builder().growth(growth).build()) {
            for (int size = 1; size <= 130; size++) {
                for (int first = 0; first <= 5; first++) {
                    try (StructSlice rows = StructSlice.nil(own, MemoryLayout.sequenceLayout(size, JAVA_BYTE))) {
                        long cap = rows.extend(first).cap();
                        for (int len = first; len * size < 300; len++) {
                            cap = len < cap ? cap : growth.nextCap(len, cap, len + 1L, size);
                            assertEquals(len, rows.appendZero());
                            assertEquals(List.of(len + 1L, cap), List.of(rows.len(), rows.cap()), "size " + size);
                        }
                    }
                }
            }
        }
    }

    @Test
    void aCapacityThatNobodyAskedForSurvivesAShorterLength() {
        assertEquals(16, count(s, 9).reslice(0, 1).cap());
        assertEquals(9, count(s.release(), 9).removeLast());
        assertEquals(16, s.cap());
        assertEquals(16, count(s.release(), 9).delete(0, 8).cap());
        assertEquals(
                8,
                count(s.release(), 5)
                        .appendWithinCap(6)
                        .appendWithinCap(7)
                        .appendWithinCap(8)
                        .cap());
        assertThrows(IndexOutOfBoundsException.class, () -> s.appendWithinCap(9));
    }

    @Test
    void valuesOfSeveralBytesGrowAsGoDoes() {
        ByteSlice bytes = ByteSlice.nil(arena);
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 200; round++) {
            long cap = bytes.release().cap();
            for (long len = 0; len < 300; ) {
                int width = 1 << random.nextInt(4);
                cap = len + width <= cap ? cap : Growth.GO_1_18.nextCap(len, cap, len + width, 1);
                switch (width) {
                    case 1 -> bytes.append(-1);
                    case 2 -> bytes.appendShort(-1);
                    case 4 -> bytes.appendInt(-1);
                    default -> bytes.appendLong(-1);
                }
                len += width;
                assertEquals(List.of(len, cap, 255 * len), List.of(bytes.len(), bytes.cap(), bytes.sum()));
            }
        }
    }

    @Test
    void theFirstBlockNeverCausesARefusal() {
        try (SliceArena tight = SliceArena.builder().limit(2 * 8192).build();
                LongSlice t = LongSlice.make(tight, 128)) {
            t.release();
            tight.trim();
            List<LongSlice> hogs = List.of(LongSlice.make(tight, 1), LongSlice.make(tight, 2));
            assertEquals("[5]", t.append(5).toString());
            assertEquals(0, tight.stats().refusals());
            hogs.forEach(Slice::close);
        }
    }

    @Test
    void growthInsideTheFirstBlockEndsWhenItCouldShow() {
        LongSlice other = LongSlice.nil(arena);
        List<Consumer<LongSlice>> spoilers = List.of(
                other::assign,
                t -> other.view(t, 0, 1),
                t -> t.reslice(1),
                t -> t.reslice(0, 2, 2),
                t -> assertEquals(32, t.asSegment().byteSize()),
                t -> SliceTable.nil(arena, t).append(t));
        for (Consumer<LongSlice> spoil : spoilers) {
            spoil.accept(count(s.release(), 4));
            long address = address(s);
            assertNotEquals(address, address(s.reslice(0, s.cap()).append(9)));
        }
        long address = address(count(s.release(), 4).swap(other).swap(other));
        assertEquals(address, address(s.reslice(0, 2).appendAll(1, 2, 3)));
        assertEquals("[1 0 0 0 0 0 0 0 0 0]", s.reslice(0, 1).extend(9).toString());
    }

    @Test
    void aSoleOwnerExtendsIntoDirtyPagesAndSeesZeroes() {
        s.remake(8 * LARGE).asSegment().fill((byte) -1);
        count(s.release().remake(0, LARGE), LARGE);
        long address = address(s);
        long cap = Growth.GO_1_18.nextCap(LARGE, LARGE, LARGE + 1, Long.BYTES);
        assertEquals(cap, s.append(-5).cap());
        assertEquals(address, address(s));
        assertEquals(LARGE, s.get(LARGE - 1));
        assertArrayEquals(
                new long[(int) cap - LARGE - 1],
                s.reslice(LARGE + 1, cap).asSegment().toArray(JAVA_LONG));
        assertEquals(cap * Long.BYTES, arena.stats().liveBytes());
        assertEquals(1, arena.stats().growths());
        assertEquals(0, arena.stats().bytesMoved());
    }

    @Test
    void aSharedOrShortenedBlockMoves() {
        LongSlice other = LongSlice.nil(arena);
        List<Consumer<LongSlice>> spoilers = List.of(other::assign, t -> t.reslice(1), t -> t.reslice(0, 5000, 5000));
        for (Consumer<LongSlice> spoil : spoilers) {
            spoil.accept(s.release().remake(LARGE));
            long address = address(s);
            assertNotEquals(address, address(s.append(9)));
        }
    }

    @Test
    void theLimitCountsBothBlocksEvenWithFreePagesBehind() {
        long old = LARGE * Long.BYTES;
        long both = old + Growth.GO_1_18.nextCap(LARGE, LARGE, LARGE + 1, Long.BYTES) * Long.BYTES;
        try (SliceArena enough = SliceArena.builder().limit(both).reserve(both).build();
                SliceArena tight =
                        SliceArena.builder().limit(both - 1).reserve(both - 1).build()) {
            assertEquals(LARGE + 1, LongSlice.make(enough, LARGE).append(1).len());
            assertEquals(0, enough.stats().bytesMoved());
            LongSlice refused = LongSlice.make(tight, LARGE);
            assertThrows(ArenaLimitException.class, () -> refused.append(1));
            assertEquals(LARGE, refused.cap());
        }
    }

    @Test
    void aSegmentBorrowedFromTheSliceSurvivesItsGrowth() {
        MemorySegment tail = count(s.remake(0, LARGE), LARGE).asSegment().asSlice(8 * (LARGE - 2));
        // In place, this growth would zero what the segment shows.
        s.reslice(0, 7000, 7000);
        Builtins.append(s, tail, 0, 2);
        assertEquals("[7000 8191 8192]", s.reslice(6999).toString());
        assertEquals(1, arena.stats().liveBlocks());
    }

    @Test
    void aForeignSegmentDoesNotStopGrowthInPlace() {
        try (Arena owner = Arena.ofConfined()) {
            for (MemorySegment source : List.of(owner.allocate(8), MemorySegment.ofArray(new long[1]))) {
                s.release().remake(LARGE).appendAll(source);
                assertEquals(LARGE + 1, s.len());
                assertEquals(0, arena.stats().bytesMoved());
            }
        }
    }

    @Test
    void elementsWithAddressesNeverSeeADirtyBlock() {
        count(s.remake(0, 4), 4).release();
        StructSlice pointers = StructSlice.nil(arena, ADDRESS);
        Growslice.reserve(pointers, 0, 0, 4);
        assertArrayEquals(new long[4], pointers.reslice(0, 4).asSegment().toArray(JAVA_LONG));
    }

    @Test
    void theOldestRuleSeesAnInsertAsAnAppendToTheHead() {
        try (SliceArena old = SliceArena.builder().growth(Growth.GO_1_12).build()) {
            assertEquals(2048, LongSlice.make(old, 1024).insert(0, 1).cap());
            assertEquals(1280, LongSlice.make(old, 1024).insert(1024, 1).cap());
        }
    }

    /** Appends 1 to n. */
    private static LongSlice count(LongSlice slice, int n) {
        for (int i = 1; i <= n; i++) {
            slice.append(i);
        }
        return slice;
    }

    private static long address(Slice slice) {
        return slice.chunk.address(slice.start);
    }
}
