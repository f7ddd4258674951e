package io.offslice;

import static java.lang.foreign.MemoryLayout.sequenceLayout;
import static java.lang.foreign.MemoryLayout.structLayout;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Whole elements, and the functions that take a callback. */
class StructSliceTest {
    /** 11 bytes, so that a move has both a whole word and single bytes. The last byte repeats the key's lowest. */
    private static final MemoryLayout ITEM = structLayout(
            JAVA_INT_UNALIGNED.withName("key"), sequenceLayout(7, JAVA_BYTE).withName("rest"));

    private static final StructField.OfInt KEY = StructField.ofInt(ITEM, "key");
    private static final StructField.OfByte LAST = StructField.ofByte(ITEM, "rest[6]");
    private static final StructEquality SAME = (a, i, b, j) -> KEY.compare(a, i, b, j) == 0;
    private static final StructPredicate ODD = (s, i) -> KEY.get(s, i) % 2 != 0;

    private final SliceArena arena = SliceArena.ofConfined();

    @AfterEach
    void closeArena() {
        arena.close();
    }

    private StructSlice of(int... keys) {
        StructSlice s = StructSlice.make(arena, ITEM, keys.length);
        for (int i = 0; i < keys.length; i++) {
            KEY.set(s, i, keys[i]);
            LAST.set(s, i, (byte) keys[i]);
        }
        return s;
    }

    private static List<Integer> keys(StructSlice s) {
        return LongStream.range(0, s.len())
                .mapToObj(i -> {
                    assertEquals((byte) KEY.get(s, i), LAST.get(s, i), "a torn element");
                    return KEY.get(s, i);
                })
                .toList();
    }

    @Test
    void newElementsAreZeroEvenInDirtyCapacity() {
        StructSlice s = of(1, 2, 3, 4).reslice(0, 2);
        assertEquals(2, s.appendZero());
        assertEquals(List.of(0, 1, 0, 2, 0), keys(s.insertZero(1).insertZero(0)));
        assertThrows(IndexOutOfBoundsException.class, () -> s.insertZero(6));
    }

    @Test
    void insertsAnyOfItsOwnElementsAnywhere() {
        for (int cap = 4; cap <= 6; cap++) {
            for (int at = 0; at <= 4; at++) {
                for (int from = 0; from < 6; from++) {
                    StructSlice whole = of(1, 2, 3, 4, 5, 6);
                    List<Integer> expected = new ArrayList<>(List.of(1, 2, 3, 4));
                    expected.add(at, from + 1);
                    assertEquals(expected, keys(whole.slice(0, 4, cap).insertElement(at, whole, from)));
                    if (from < 4) {
                        StructSlice s = of(1, 2, 3, 4, 5, 6).reslice(0, 4, cap);
                        assertEquals(expected, keys(s.insertElement(at, s, from)));
                    }
                }
            }
        }
    }

    @Test
    void copiesElementsBetweenSlicesAndSegments() {
        StructSlice s = of(1, 2, 3);
        MemorySegment heap = MemorySegment.ofArray(new byte[14]);
        s.getElement(2, heap, 3);
        assertEquals(3, heap.get(JAVA_INT_UNALIGNED, 3));
        s.setElement(0, heap, 3);
        // The segment is borrowed from the block that this append outgrows.
        assertEquals(List.of(3, 2, 3, 2), keys(s.appendElement(s.asSegment(), 11)));
        try (SliceArena other = SliceArena.ofConfined()) {
            StructSlice t = StructSlice.nil(other, ITEM).appendElement(of(8), 0).appendElement(of(9), 0);
            s.setElement(1, t, 1);
            assertEquals(List.of(2, 9, 3, 3), keys(s.swap(0, 3)));
        }
    }

    @Test
    void copiesRanges() {
        StructSlice s = of(1, 2, 3, 4);
        MemorySegment two = MemorySegment.ofArray(new byte[22]);
        s.copyTo(2, two, 0, 2);
        assertEquals(List.of(1, 1, 2, 3), keys(s.copyFrom(1, s, 0, 3)));
        assertEquals(List.of(4, 1, 2, 3), keys(s.copyFrom(0, two, 11, 1)));
        assertEquals(
                List.of(4, 1, 2, 3, 1, 2, 3, 4, 3),
                keys(s.appendRange(s, 1, 3).appendAll(two).appendAll(two, 0, 1)));
        StructSlice empties = StructSlice.nil(arena, structLayout());
        assertEquals(5, empties.appendAll(two, 0, 5).len());
        assertThrows(IllegalArgumentException.class, () -> empties.appendAll(two));
        assertThrows(IndexOutOfBoundsException.class, () -> empties.appendAll(two, 0, -1));
    }

    @Test
    void aRefusedCopyChangesNothing() {
        StructSlice s = of(1, 2);
        MemorySegment small = MemorySegment.ofArray(new byte[11]);
        for (Runnable call : List.<Runnable>of(
                () -> s.appendElement(s, 2),
                () -> s.appendElement(small, 1),
                () -> s.insertElement(3, s, 0),
                () -> s.setElement(2, s, 0),
                () -> s.setElement(0, s, -1),
                () -> s.setElement(0, small, 1),
                () -> s.getElement(2, small, 0),
                () -> s.swap(0, 2))) {
            assertThrows(IndexOutOfBoundsException.class, call::run);
        }
        MemorySegment dead;
        try (Arena memory = Arena.ofConfined()) {
            dead = memory.allocate(ITEM);
        }
        assertThrows(IllegalStateException.class, () -> s.appendElement(dead, 0));
        assertEquals(List.of(1, 2), keys(s));
        assertEquals(2, s.cap());
    }

    @Test
    void reversesConcatenatesRepeatsAndChunks() {
        assertEquals(List.of(3, 2, 1), keys(of(1, 2, 3).reverse()));
        assertEquals(List.of(2, 1), keys(of(1, 2).reverse()));
        assertEquals(List.of(1, 2, 3), keys(StructSlice.concat(arena, ITEM, of(1), of(), of(2, 3))));
        assertTrue(StructSlice.concat(arena, ITEM).isNil());
        assertThrows(IllegalArgumentException.class, () -> StructSlice.concat(arena, JAVA_INT, of(1)));
        assertEquals(List.of(1, 2, 1, 2, 1, 2), keys(of(1, 2).repeat(3)));
        List<List<Integer>> parts = new ArrayList<>();
        of(1, 2, 3).chunk(2, part -> parts.add(keys(part)));
        assertEquals(List.of(List.of(1, 2), List.of(3)), parts);
    }

    @Test
    void searches() {
        StructSlice s = of(4, 7, 2, 7, 2);
        assertEquals(1, s.indexFunc(ODD));
        assertTrue(of(1).containsFunc(ODD));
        assertFalse(of(2).containsFunc(ODD));
        assertEquals(2, s.minFunc(KEY));
        assertEquals(1, s.maxFunc(KEY));
        assertEquals(1, s.minFunc(KEY.reversed()));
        assertThrows(NoSuchElementException.class, () -> of().minFunc(KEY));
        assertFalse(of(1, 3, 2).isSortedFunc(KEY));

        StructSlice sorted = of(1, 3, 3, 3, 5);
        long[] expected = {-1, 0, -2, 1, -5, 4, -6};
        for (int key = 0; key < expected.length; key++) {
            assertEquals(expected[key], KEY.binarySearch(sorted, key));
            assertEquals(expected[key], sorted.binarySearchFunc(key, (t, i, k) -> Long.compare(KEY.get(t, i), k)));
            assertEquals(expected[key], sorted.binarySearchFunc(of(9, key), 1, KEY));
        }
    }

    @Test
    void comparesSlices() {
        assertTrue(of(1, 2).equalFunc(of(1, 2), SAME));
        assertFalse(of(1, 2).equalFunc(of(0, 2), SAME));
        assertFalse(of(1).equalFunc(of(1, 2), SAME));
        assertEquals(0, of(1, 2).compareFunc(of(1, 2), KEY));
        assertEquals(1, of(1, 3).compareFunc(of(1, 2, 9), KEY));
        assertEquals(-1, of(1).compareFunc(of(1, 2), KEY));
    }

    @Test
    void removalZeroesWhatItVacates() {
        assertEquals(
                List.of(2, 4, 0, 0, 0), keys(of(1, 2, 3, 4, 5).deleteFunc(ODD).reslice(0, 5)));
        assertEquals(
                List.of(1, 2, 1, 0, 0, 0),
                keys(of(1, 1, 2, 2, 2, 1).dedupFunc(SAME).reslice(0, 6)));
        assertTrue(StructSlice.nil(arena, ITEM).dedupFunc(SAME).deleteFunc(ODD).isNil());
    }

    @Test
    void dedupComparesEachElementWithItsOldNeighbour() {
        StructEquality follows = (a, i, b, j) -> KEY.get(a, i) == KEY.get(b, j) + 1;
        assertEquals(List.of(1, 7, 6), keys(of(1, 2, 3, 7, 8, 9, 6, 7).dedupFunc(follows)));
    }

    @Test
    void aThrowingCallbackLeavesTheUnseenInOrder() {
        StructSlice s = of(1, 2, 3, 0, 5, 6);
        assertThrows(ArithmeticException.class, () -> s.deleteFunc((t, i) -> 6 / KEY.get(t, i) != 3));
        assertEquals(List.of(2, 0, 5, 6), keys(s));
        StructSlice runs = of(1, 1, 2, 0, 0);
        assertThrows(
                ArithmeticException.class, () -> runs.dedupFunc((a, i, b, j) -> KEY.get(b, j) / KEY.get(a, i) == 1));
        assertEquals(List.of(1, 2, 0, 0), keys(runs));
    }

    /** Every function that takes a callback, with one that first runs the action on the slice. */
    private List<Consumer<StructSlice>> withCallback(Consumer<StructSlice> action) {
        StructComparator order = (a, _, _, _) -> {
            action.accept(a);
            return 0;
        };
        StructPredicate test = (s, i) -> order.compare(s, i, s, i) == 0;
        StructEquality equality = (a, i, b, j) -> order.compare(a, i, b, j) == 0;
        StructSlice other = of(1, 2, 3);
        return List.of(
                s -> s.indexFunc(test),
                s -> s.deleteFunc(test),
                s -> s.dedupFunc(equality),
                s -> s.equalFunc(other, equality),
                s -> s.compareFunc(other, order),
                s -> s.sortFunc(order),
                s -> s.sortStableFunc(order),
                s -> s.isSortedFunc(order),
                s -> s.minFunc(order),
                s -> s.binarySearchFunc(other, 0, order),
                s -> s.binarySearchFunc(0, (t, i, _) -> order.compare(t, i, t, i)));
    }

    @Test
    void aCallbackThatChangesTheLengthIsCaught() {
        for (Consumer<StructSlice> call : withCallback(StructSlice::appendZero)) {
            StructSlice s = of(1, 2, 3);
            assertThrows(ConcurrentModificationException.class, () -> call.accept(s));
            assertEquals(List.of(1, 2, 3, 0), keys(s));
        }
    }

    @Test
    void aClosedSliceIsRefusedThoughItIsEmpty() {
        StructSlice closed = of();
        closed.close();
        List<Consumer<StructSlice>> calls = new ArrayList<>(withCallback(_ -> {}));
        calls.addAll(List.of(
                StructSlice::reverse,
                StructSlice::appendZero,
                s -> s.insertZero(0),
                s -> s.swap(0, 0),
                s -> s.appendElement(of(1), 0),
                s -> of(1).setElement(0, s, 0),
                s -> s.getElement(0, MemorySegment.NULL, 0)));
        for (Consumer<StructSlice> call : calls) {
            assertThrows(IllegalStateException.class, () -> call.accept(closed));
        }
    }
}
