package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.size.SizeClasses;
import io.offslice.testing.Arenas;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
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

    /** A block of 1,024 longs starts at a page, so element 64 is the first of the second 512 bytes. */
    @ParameterizedTest
    @CsvSource({
        "10, -1, false",
        "10, 0, false",
        "10, 1, true",
        "10, 9, true",
        "10, 10, false",
        "10, 2305843009213693953, false",
        "100, 63, true",
        "100, 64, false",
        "1020, 3, true",
        "1020, 4, false"
    })
    void theFrontMovesAloneUnlessTheSliceEmptiesIsNearlyFullOrCrossesAStep(long length, long n, boolean moves) {
        LongSlice s = LongSlice.make(arena, length, 1024);
        long start = s.start;
        long dropped = moves ? n : 0;
        assertEquals(moves, s.tryDiscardFront(n));
        assertEquals(length - dropped, s.len());
        assertEquals(1024 - dropped, s.cap());
        assertEquals(start + 8 * dropped, s.start);
    }

    @Test
    void theFrontOfAFirstBlockOrOfAClosedArenaTakesTheSlowPath() {
        assertFalse(LongSlice.nil(arena).grow(8).append(1).append(2).tryDiscardFront(1));
        LongSlice s = LongSlice.make(arena, 10, 1024);
        arena.close();
        assertThrows(IllegalStateException.class, () -> s.discardFront(1));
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
    void aSliceThatWantsAnExactBlockGetsNoFirstBlock() {
        LongSlice s = LongSlice.nil(arena);
        s.wantsExactBlock = true;
        assertEquals("[7]", s.append(7).toString());
        assertEquals(8, arena.stats().liveBytes());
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

    @ParameterizedTest
    @EnumSource
    void onlyAConfinedUncheckedArenaHandsOutUncountedBlocks(Arenas kind) {
        int sizeClass = SizeClasses.classOf(128);
        try (SliceArena own = kind.open()) {
            assertEquals(0, own.home.takeUncounted(sizeClass));
            LongSlice.make(own, 16).close();
            assertEquals(0, own.home.takeUncounted(SizeClasses.LARGE));
            try (LongSlice s = LongSlice.nil(own).append(1)) {
                assertEquals(kind == Arenas.CONFINED ? sizeClass : 0, s.uncountedClass);
                assertEquals(kind == Arenas.CONFINED ? 0 : 1, own.allocator.sharesOf(s.block));
                try (LongSlice alias = s.alias()) {
                    assertEquals(2, own.allocator.sharesOf(alias.block));
                }
            }
            assertEquals(0, own.stats().liveBlocks());
        }
    }

    @Test
    void uncountedBlocksAreFreedEvenWhenTheirBinIsFull() {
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
            assertEquals(0, s.home.scopeIndex);
            scope.release();
            assertTrue(s.isNil());
            assertEquals(-1, s.home.scopeIndex);
            assertFalse(LongSlice.make(checked, 0).isNil());
        }
    }

    @Test
    void aSharedScopeChangesItsListOnlyUnderItsLock() throws InterruptedException {
        try (SliceArena shared = SliceArena.ofShared()) {
            SliceScope scope = shared.newScope();
            LongSlice s = LongSlice.nil(scope);
            Thread appender;
            synchronized (scope) {
                appender = Thread.ofPlatform().daemon().start(() -> s.append(1));
                while (appender.isAlive() && appender.getState() != Thread.State.BLOCKED) {
                    Thread.onSpinWait();
                }
                assertEquals(-1, s.home.scopeIndex);
            }
            appender.join();
            assertEquals(0, s.home.scopeIndex);
        }
    }
}
