package io.offslice;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Copies at their boundaries, and what a header owes the arena as it changes blocks. */
class CoreEdgesTest {
    private final SliceArena arena = SliceArena.ofConfined();

    @AfterEach
    void closeArena() {
        arena.close();
    }

    @Test
    void arraysAndSegmentsAreAppendedByValue() {
        LongSlice slice = LongSlice.of(arena, 1, 2);
        slice.appendAll(new long[] {3, 4, 5, 6}, 1, 2);
        slice.appendAll(MemorySegment.ofArray(new long[] {7, 8}));
        assertArrayEquals(new long[] {1, 2, 4, 5, 7, 8}, slice.toArray());
    }

    @Test
    void anArrayHoldsUpToTheLongestLengthThatEveryJvmAllows() {
        StructSlice empties = StructSlice.make(arena, MemoryLayout.structLayout(), Transfer.LONGEST_ARRAY);
        assertEquals(Integer.MAX_VALUE - 8, Transfer.arrayLength(empties));
        empties.extend(1);
        assertThrows(IllegalStateException.class, () -> Transfer.arrayLength(empties));
    }

    @Test
    void aSliceThatFailsWhileItIsPrintedShowsItsLength() {
        assertEquals("[len 2, unreadable]", Printing.guarded(LongSlice.make(arena, 2), () -> {
            throw new InternalError("the mapped file was cut short");
        }));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 4, 5, 8, 9})
    void everyBlockThatASegmentWasBorrowedFromIsKeptUntilTheSliceIsReleased(int moves) {
        LongSlice slice = LongSlice.make(arena, 100);
        List<MemorySegment> borrowed = new ArrayList<>();
        for (int i = 0; i < moves; i++) {
            slice.set(0, i);
            borrowed.add(slice.asSegment());
            slice.grow(slice.cap());
            slice.reslice(0, slice.cap());
            assertEquals(i + 2, arena.stats().liveBlocks());
        }
        for (int i = 0; i < moves; i++) {
            assertEquals(i, borrowed.get(i).get(ValueLayout.JAVA_LONG, 0));
        }
        slice.release();
        assertEquals(0, arena.stats().liveBlocks());
    }

    /** It is worth it once the discarded bytes match those kept, or match both the spare ones and an eighth of those kept. */
    @ParameterizedTest
    @CsvSource({
        "100, 50, true",
        "101, 50, false",
        "900, 100, true",
        "900, 99, false",
        "996, 110, true",
        "998, 110, false"
    })
    void discardingTheFrontRegainsCapacityWhenTheMoveIsWorthIt(long len, long discarded, boolean regains) {
        ByteSlice slice = ByteSlice.make(arena, len, 1000);
        slice.set(discarded, (byte) 7);
        slice.discardFront(discarded);
        assertEquals(7, slice.get(0));
        assertEquals(regains ? 1000 : 1000 - discarded, slice.cap());
    }

    @Test
    void aViewOfNoBytesKeepsItsLengthOnlyIfBothElementsAreEmpty() {
        StructSlice empties = StructSlice.make(arena, MemoryLayout.structLayout(), 5);
        assertEquals(
                3,
                StructSlice.make(arena, MemoryLayout.structLayout(), 0)
                        .view(empties, 1, 4)
                        .len());
        assertEquals(0, LongSlice.nil(arena).view(empties, 1, 4).len());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCheckedArenaReportsTheHeaderThatEndsUpWithTheBlock(boolean fromEmpty) {
        SliceArena checked = SliceArena.builder().checked().build();
        LongSlice empty = LongSlice.make(checked, 0);
        LongSlice full = LongSlice.make(checked, 7);
        var _ = fromEmpty ? Headers.swap(empty, full) : Headers.swap(full, empty);
        LongSlice.make(checked, 9).remake(0);
        String report =
                assertThrows(IllegalStateException.class, checked::close).getMessage();
        assertTrue(report.contains(" 1 leaks") && report.contains("of len 7"), report);
    }

    @Test
    void aPinChecksItselfAndItsArena() {
        LongSlice slice = LongSlice.of(arena, 5);
        Pin closed = slice.pin();
        Pin open = slice.pin();
        closed.close();
        slice.close();
        assertEquals(
                "the pin is closed",
                assertThrows(IllegalStateException.class, closed::segment).getMessage());
        assertEquals(5, open.segment().get(ValueLayout.JAVA_LONG, 0));
        arena.close();
        assertEquals(
                "the arena is closed",
                assertThrows(IllegalStateException.class, open::segment).getMessage());
    }

    @Test
    void threadsOfASharedArenaFillOneScope() {
        try (SliceArena shared = SliceArena.ofShared();
                SliceScope scope = shared.newScope()) {
            Runnable fill = () -> {
                for (int i = 0; i < 20_000; i++) {
                    scope.adopt(LongSlice.make(shared, 1));
                }
            };
            CompletableFuture<Void> other = CompletableFuture.runAsync(fill, task -> new Thread(task).start());
            fill.run();
            other.join();
            assertEquals(40_000, shared.stats().liveBlocks());
            scope.release();
            assertEquals(0, shared.stats().liveBlocks());
        }
    }
}
