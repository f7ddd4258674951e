package io.offslice;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Arenas;
import io.offslice.testing.Garbage;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The calls that make a slice a queue, a window or a stack. */
class QueueAndStackTest {
    private static final MemoryLayout TRIPLE = MemoryLayout.sequenceLayout(3, JAVA_INT);

    private final SliceArena arena = SliceArena.builder().limit(1 << 20).build();

    @AfterEach
    void close() {
        arena.close();
    }

    @ParameterizedTest
    @EnumSource
    void aSliceAgreesWithAList(Arenas kind) {
        SplittableRandom random = new SplittableRandom(1);
        List<Long> model = new ArrayList<>();
        try (SliceArena own = kind.open();
                LongSlice s = LongSlice.nil(own);
                LongSlice held = LongSlice.nil(own)) {
            long[] heldElements = {};
            for (int step = 0; step < 30_000; step++) {
                int n = random.nextInt(model.size() + 1);
                int move = random.nextInt(64);
                if (move < 44) {
                    model.add(random.nextLong());
                    s.append(model.getLast());
                } else if (move < 58) {
                    n = move < 57 ? Math.min(n, 2) : n;
                    model.subList(0, n).clear();
                    s.discardFront(n);
                } else if (move < 61 && n > 0) {
                    assertEquals(Collections.min(model.subList(n / 2, n)), s.min(n / 2, n));
                    assertEquals(Collections.max(model.subList(n / 2, n)), s.max(n / 2, n));
                } else if (move == 61) {
                    heldElements = held.view(s, 0, n).toArray();
                } else if (!model.isEmpty()) {
                    // An append may now overwrite what the view shows, as in Go.
                    heldElements = held.release().toArray();
                    assertEquals(model.removeLast(), s.removeLast());
                }
                assertEquals(model, s.asList());
                assertArrayEquals(heldElements, held.toArray());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aWindowStopsAllocating(Kind kind) {
        try (Slice window = kind.nil(arena).extend(1000)) {
            long settled = 0;
            for (int turn = 0; turn < 20_000; turn++) {
                window.extend(1).discardFront(1);
                settled = turn == 1000 ? arena.stats().allocations() : settled;
            }
            assertEquals(1000, window.len());
            assertEquals(settled, arena.stats().allocations());
            assertEquals(0, window.asSegment().address() % window.type.alignment);
        }
    }

    @Test
    void aViewThatStartsAtAnOddPlaceKeepsItsElements() {
        IntSlice ints = IntSlice.of(arena, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11);
        StructSlice rows = StructSlice.nil(arena, TRIPLE).view(ints, 5, 11);
        ints.release();
        assertEquals(3, rows.discardFront(1).cap());
        assertEquals("[9 10 11]", ints.view(rows, 0, 1).toString());
    }

    @Test
    void badInputChangesNothing() {
        LongSlice s = LongSlice.of(arena, 4, 5);
        assertThrows(IndexOutOfBoundsException.class, () -> s.discardFront(3));
        assertThrows(IndexOutOfBoundsException.class, () -> s.discardFront(-1));
        assertThrows(IndexOutOfBoundsException.class, () -> assertEquals(0, s.min(1, 3)));
        assertThrows(NoSuchElementException.class, () -> assertEquals(0, s.max(1, 1)));
        assertThrows(IllegalArgumentException.class, () -> assertFalse(s.tryGrow(-1)));
        assertEquals("[4 5]", s.toString());
        assertThrows(NoSuchElementException.class, LongSlice.nil(arena)::removeLast);
        assertThrows(NoSuchElementException.class, StructSlice.make(arena, TRIPLE, 0, 1)::removeLast);
        s.close();
        assertThrows(IllegalStateException.class, s::removeLast);
    }

    @Test
    void tryGrowSaysWhatGrowWouldThrow() {
        LongSlice s = LongSlice.of(arena, 4, 5);
        assertFalse(s.tryGrow(1 << 20));
        assertEquals(List.of(2L, "[4 5]"), List.of(s.cap(), s.toString()));
        assertTrue(s.tryGrow(1000));
        assertEquals(LongSlice.of(arena, 4, 5).grow(1000).cap(), s.cap());
    }

    @Test
    void structsAppendWithinTheCapacityAsZeroes() {
        try (Arena owner = Arena.ofConfined()) {
            for (StructSlice rows : List.of(
                    StructSlice.make(arena, TRIPLE, 2), StructSlice.wrap(arena, TRIPLE, owner.allocate(TRIPLE, 2)))) {
                rows.asSegment().fill((byte) 1);
                assertEquals(1, rows.removeLast().appendZeroWithinCap());
                assertEquals(0, IntSlice.nil(arena).view(rows, 1, 2).sum());
                assertEquals(
                        "index out of range [2] with capacity 2",
                        assertThrows(IndexOutOfBoundsException.class, rows::appendZeroWithinCap)
                                .getMessage());
                assertEquals(2, rows.len());
            }
        }
    }

    @Test
    void noneOfItMakesGarbage() {
        Garbage.assertNone(Workloads.class);
    }

    public static final class Workloads implements Garbage.Workloads {
        @Override
        public void define(SliceArena arena, BiConsumer<String, Runnable> measure) {
            LongSlice s = LongSlice.make(arena, 100);
            StructSlice rows = StructSlice.make(arena, TRIPLE, 0, 1);
            measure.accept("window", () -> s.append(s.min(0, 9) + s.max(0, 9)).discardFront(1));
            measure.accept("stack", () -> s.append(s.removeLast()));
            measure.accept(
                    "structs",
                    () -> rows.discardFront(rows.appendZeroWithinCap()).removeLast());
            measure.accept("refused growth", () -> assertFalse(s.tryGrow(1L << 44)));
        }
    }
}
