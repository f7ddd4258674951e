package io.offslice;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Arenas;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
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
    void aFreshHeaderGetsExactBlocks() {
        count(s, 16);
        assertEquals(5, arena.stats().allocations());
        assertEquals(5, arena.stats().growths());
        assertEquals(8 + 16 + 32 + 64, arena.stats().bytesMoved());
    }

    @Test
    void aReusedHeaderGrowsInsideItsFirstBlock() {
        count(s.remake(0, 16), 16).release();
        for (long cap : new long[] {1, 2, 4, 4, 8, 8, 8, 8, 16}) {
            assertEquals(cap, s.append(7).cap());
        }
        assertEquals("[7 7 7 7 7 7 7 7 7 0 0 0 0 0 0 0]", s.reslice(0, 16).toString());
        assertEquals(2, arena.stats().allocations());
        assertEquals(5, arena.stats().growths());
        assertEquals(0, arena.stats().bytesMoved());
    }

    @Test
    void theGuessIsBoundedAndUsedOnce() {
        s.remake(1000).release().release().append(1);
        assertEquals(1024, arena.stats().liveBytes());
        LongSlice.nil(arena).moveFrom(s).close();
        s.append(1);
        assertEquals(8, arena.stats().liveBytes());
    }

    @Test
    void eightReleasesOfOneSizeEarnAllOfItAsRoom() {
        for (int life = 1; life <= 300; life++) {
            long moved = arena.stats().bytesMoved();
            assertEquals(1280, count(s, 1000).cap());
            assertEquals(life > 8, arena.stats().bytesMoved() == moved, "life " + life);
            s.release();
        }
    }

    @Test
    void aHabitIsBoundedAndEndsAtTheFirstOtherSize() {
        for (int other : new int[] {128, 129, 1024}) {
            makeHabit(s, 5000);
            s.append(1);
            assertEquals(16 << 10, arena.stats().liveBytes());
            s.release();
            makeHabit(s, 5000);
            s.remake(other).release().remake(5000).release().append(1);
            assertEquals(1024, arena.stats().liveBytes());
            s.release();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aHabitualRoomHasGosCapacitiesAndNoDirt(Growth growth) {
        for (Arenas kind : Arenas.values()) {
            try (SliceArena own = kind.builder().growth(growth).build();
                    LongSlice t = LongSlice.nil(own)) {
                makeHabit(t, 2048);
                long cap = 0;
                for (long len = 0; len < 2600; len++) {
                    cap = len < cap ? cap : growth.nextCap(len, cap, len + 1, Long.BYTES);
                    assertEquals(cap, t.append(1).cap());
                    assertEquals(-1, t.reslice(0, cap).indexOf(-1));
                    t.reslice(0, len + 1);
                }
            }
        }
    }

    /** Releases eight blocks of n elements, each left dirty. */
    private static void makeHabit(LongSlice slice, int n) {
        for (int life = 0; life < 8; life++) {
            slice.remake(n).fill(-1).release();
        }
    }

    @Test
    void aNewHeaderTakesItsGuessFromTheLastThatGrewAndClosed() {
        LongSlice.make(arena, 100).close();
        assertEquals(8, bytesOfOneElement(arena));
        count(LongSlice.nil(arena), 100).close();
        try (LongSlice first = LongSlice.nil(arena).append(1)) {
            assertEquals(1, first.cap());
            assertEquals(256 + 8, bytesOfOneElement(arena));
        }
        for (Arenas kind : List.of(Arenas.SHARED, Arenas.CHECKED)) {
            try (SliceArena other = kind.open()) {
                count(LongSlice.nil(other), 100).close();
                assertEquals(8, bytesOfOneElement(other));
            }
        }
    }

    private static long bytesOfOneElement(SliceArena arena) {
        try (LongSlice _ = LongSlice.nil(arena).append(1)) {
            return arena.stats().liveBytes();
        }
    }

    @ParameterizedTest
    @EnumSource
    void capacitiesInsideTheRoomAreGos(Growth growth) {
        for (Arenas kind : Arenas.values()) {
            try (SliceArena own = kind.builder().growth(growth).build();
                    ByteSlice bytes = ByteSlice.nil(own)) {
                for (int first : new int[] {0, 20, 100}) {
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
    void anotherThreadCannotGrowInsideTheRoom() throws Exception {
        count(s.remake(16).release(), 2);
        FutureTask<Exception> append =
                new FutureTask<>(() -> assertThrows(WrongThreadException.class, () -> s.append(3)));
        Thread.ofPlatform().start(append);
        assertTrue(append.get().getMessage().contains("is confined to"));
        assertEquals(2, s.cap());
    }

    /** See the comment on the method. The bound is HotSpot's FreqInlineSize. */
    @Test
    void growsliceIsTooLongToInline() {
        StringWriter listing = new StringWriter();
        String path = System.getProperty("java.class.path");
        ToolProvider.findFirst("javap")
                .orElseThrow()
                .run(new PrintWriter(listing), new PrintWriter(listing), "-c", "-cp", path, Growslice.class.getName());
        Matcher end = Pattern.compile("(?s)growslice\\(io.offslice.Slice(?:, long){4}\\).*?(\\d+): return")
                .matcher(listing.toString());
        assertTrue(end.find() && Integer.parseInt(end.group(1)) > 325, listing::toString);
    }

    @Test
    void theGuessNeverCausesARefusal() {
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
    void theRoomIsGivenUpWhenItCouldShow() {
        LongSlice other = LongSlice.nil(arena);
        List<Consumer<LongSlice>> spoilers = List.of(
                other::assign,
                t -> t.reslice(1),
                t -> t.reslice(0, 2, 2),
                t -> t.swap(other).swap(other));
        for (Consumer<LongSlice> spoil : spoilers) {
            count(s.remake(16).release(), 4);
            spoil.accept(s);
            long address = address(s);
            assertNotEquals(address, address(s.reslice(0, s.cap()).append(9)));
        }
        count(s.remake(16).release(), 4);
        long address = address(s);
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
    void theLimitCountsBothBlocksEvenWithRoomBehind() {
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
        Growslice.growslice(pointers, 4);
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
        return slice.asSegment().address();
    }
}
