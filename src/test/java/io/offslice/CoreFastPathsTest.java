package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Arenas;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Where each of the core's short cuts ends, and that the result is the same on both sides. */
class CoreFastPathsTest {
    private final SliceArena arena = SliceArena.ofConfined();

    @AfterEach
    void close() {
        arena.close();
    }

    @ParameterizedTest
    @EnumSource
    void aFirstAppendHasACapacityOfEightBytesInAFirstBlock(Arenas kind) {
        try (SliceArena own = kind.open();
                SliceScope scope = own.newScope()) {
            assertEquals(8, ByteSlice.nil(scope).append(1).cap());
            assertEquals(4, ShortSlice.nil(scope).append(1).cap());
            assertEquals(2, IntSlice.nil(scope).append(1).cap());
            assertEquals(1, LongSlice.nil(scope).append(1).cap());
            assertEquals(4 * 128, own.stats().liveBytes());
            assertEquals(4, own.stats().growths());
        }
    }

    @Test
    void aCopyGetsNoFirstBlock() {
        LongSlice s = LongSlice.of(arena, 7);
        assertEquals("[7]", s.copy().toString());
        assertEquals(16, arena.stats().liveBytes());
    }

    @Test
    void widerAppendsOfBytesGetGosCapacitiesThroughTheFirstBlockAndBeyond() {
        for (int odd = 0; odd < 30; odd++) {
            try (ByteSlice s = ByteSlice.nil(arena).appendAll(new byte[odd])) {
                GoSlice go = GoSlice.nil(arena.growth(), 1).append(odd, new byte[odd]);
                for (int i = 0; i < 60; i++) {
                    int width = 2 << ((i + odd) % 3);
                    var _ = width == 2 ? s.appendShort(0) : width == 4 ? s.appendInt(0) : s.appendLong(0);
                    go = go.append(width, new byte[width]);
                    HeaderInvariants.check(s, "after " + odd + " bytes");
                    assertEquals(go.len(), s.len());
                    assertEquals(go.cap(), s.cap());
                }
            }
        }
    }

    @Test
    void anAppendThatFailsInAFirstBlockLeavesTheCapacity() {
        SliceArena other = SliceArena.ofConfined();
        LongSlice s = LongSlice.nil(other).append(1).append(2);
        CompletableFuture<LongSlice> append =
                CompletableFuture.supplyAsync(() -> s.append(3), Thread.ofPlatform()::start);
        boolean refused = append.handle((_, failure) -> failure != null).join();
        assertEquals(!SliceArena.isNative(), refused);
        assertEquals(refused ? 2 : 4, s.cap());
        other.close();
    }

    @Test
    void bytesThatJustFitStayAndOneMoreMoves() {
        ByteSlice s = ByteSlice.make(arena, 253, 256);
        assertEquals(256, Strconv.appendLong(s, 123).cap());
        assertEquals(0, arena.stats().growths());
        assertEquals(512, Strconv.appendLong(s.reslice(0, 253), 1234).cap());
        assertEquals(1234, Strconv.parseLong(s, 253, 257));
    }

    @Test
    void bytesAppendedInAFirstBlockGetTheCapacityOfOneAppend() {
        ByteSlice s = Strconv.appendLong(ByteSlice.nil(arena).append('0'), Long.MAX_VALUE);
        assertEquals(20, s.len());
        assertEquals(24, s.cap());
    }

    /** A copy of some bytes learns of a closed arena from its memory, and a copy of none has to ask. */
    @ParameterizedTest
    @CsvSource({"0", "1", "32", "33"})
    void aCopyOfAnyLengthNamesWhatIsClosed(int n) {
        LongSlice open = LongSlice.make(arena, 40).fill(7);
        LongSlice closed = LongSlice.make(arena, 40);
        closed.close();
        SliceArena other = SliceArena.ofConfined();
        LongSlice orphan = LongSlice.make(other, 40);
        other.close();
        for (LongSlice dead : List.of(closed, orphan)) {
            String cause = dead.arena().isOpen() ? "the slice is closed" : "the arena is closed";
            List<Executable> copies = List.of(
                    () -> open.copyFrom(0, dead, 0, n),
                    () -> dead.copyFrom(0, open, 0, n),
                    () -> dead.copyFrom(0, new long[n], 0, n),
                    () -> dead.copyTo(0, new long[n], 0, n));
            for (Executable copy : copies) {
                assertEquals(
                        cause, assertThrows(IllegalStateException.class, copy).getMessage());
            }
        }
        assertEquals(7 * 40, open.sum());
    }

    @Test
    void aCopyOfElementsOfNoSizeStillNeedsAnOpenArena() {
        MemoryLayout nothing = MemoryLayout.structLayout();
        StructSlice open = StructSlice.make(arena, nothing, 3);
        SliceArena other = SliceArena.ofConfined();
        StructSlice orphan = StructSlice.make(other, nothing, 3);
        assertEquals(3, open.copyFrom(1, orphan, 0, 2).len());
        other.close();
        assertThrows(IllegalStateException.class, () -> open.copyFrom(1, orphan, 0, 2));
    }

    @Test
    void blocksAreFreedEvenWhenTheirBinIsFull() {
        List<LongSlice> slices = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            slices.add(LongSlice.nil(arena).append(i));
        }
        for (LongSlice s : slices.reversed()) {
            long live = arena.stats().liveBytes();
            s.close();
            assertEquals(live - 128, arena.stats().liveBytes());
        }
        arena.trim();
        assertEquals(0, arena.stats().reservedBytes());
    }

    @Test
    void anotherThreadCannotAppendASegmentThatFits() {
        ByteSlice s = ByteSlice.make(arena, 0, 256);
        CompletableFuture<ByteSlice> append = CompletableFuture.supplyAsync(
                () -> s.appendAll(MemorySegment.ofArray(new byte[0]), 0, 0), Thread.ofPlatform()::start);
        Throwable failure = assertThrows(CompletionException.class, append::join);
        assertEquals(WrongThreadException.class, failure.getCause().getClass());
    }

    @Test
    void aScopeDoesNotAdoptAClosedSlice() {
        LongSlice s = LongSlice.nil(arena);
        s.close();
        assertThrows(IllegalStateException.class, () -> arena.newScope().adopt(s));
    }

    @Test
    void aLeakReportSaysThatItIsCutShortOnlyIfItIs() {
        for (int count : new int[] {20, 21}) {
            SliceArena checked = Arenas.CHECKED.open();
            for (int i = 0; i < count; i++) {
                LongSlice.nil(checked).append(i);
            }
            String report =
                    assertThrows(IllegalStateException.class, checked::close).getMessage();
            assertEquals(count > 20, report.contains("the first 20"), report);
        }
    }

    @Test
    void anEmptySliceStaysInItsScopeAndIsNoLeak() {
        try (SliceArena checked = Arenas.CHECKED.open()) {
            SliceScope scope = checked.newScope();
            LongSlice s = LongSlice.nil(scope).append(1).remake(0);
            assertFalse(s.isNil());
            scope.release();
            assertTrue(s.isNil());
            assertFalse(LongSlice.make(checked, 0).isNil());
        }
    }

    @Test
    void aSharedScopeReleasesEveryViewThatThreadsTookAtOnce() {
        try (SliceArena shared = SliceArena.ofShared()) {
            SliceScope scope = shared.newScope();
            LongSlice s = LongSlice.of(scope, 1, 2);
            long lengths = LongStream.range(0, 100_000)
                    .parallel()
                    .map(_ -> s.slice(1).len())
                    .sum();
            scope.release();
            assertEquals(100_000, lengths);
            assertEquals(0, shared.stats().liveBlocks());
        }
    }
}
