package io.offslice.toolbox;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.offslice.ArenaLimitException;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.StructSlice;
import io.offslice.toolbox.SortTest.Shape;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Payloads of every size, arenas with no room, and slices that overlap. */
class PayloadTest {
    /** Enough to be dealt into buckets. */
    private static final int LONG = 20_000;

    private final SliceArena arena = SliceArena.ofConfined();

    @AfterEach
    void close() {
        arena.close();
    }

    private static long[] stableOrder(long[] keys) {
        return IntStream.range(0, keys.length)
                .boxed()
                .sorted(Comparator.comparingLong(i -> keys[i]))
                .mapToLong(i -> i)
                .toArray();
    }

    private LongSlice serials(int n) {
        return LongSlice.collect(arena, LongStream.range(0, n));
    }

    private static byte[] bytes(StructSlice s) {
        return s.asSegment().toArray(JAVA_BYTE);
    }

    @ParameterizedTest
    @EnumSource
    void everyShapeIsSortedStably(Shape shape) {
        // Enough that a crowded bucket is dealt again.
        long[] input = shape.make(4 * LONG);
        long[] expected = stableOrder(input);
        LongSlice keys = LongSlice.of(arena, input);
        assertArrayEquals(expected, keys.argsort(LongSlice.nil(arena)).toArray());
        LongSlice payload = serials(input.length);
        Arrays.sort(input);
        assertArrayEquals(input, keys.sortWith(payload).toArray());
        assertArrayEquals(expected, payload.toArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3, 6, 12, 24, 72})
    void structsOfAnySizeMoveWhole(int size) {
        MemoryLayout layout = MemoryLayout.sequenceLayout(size, JAVA_BYTE);
        for (int n : new int[] {5, 100, LONG}) {
            long[] input = new Random(n).longs(n, -99, 99).toArray();
            long[] order = stableOrder(input);
            byte[] before = new byte[n * size];
            new Random(size).nextBytes(before);
            byte[] after = new byte[n * size];
            for (int i = 0; i < n; i++) {
                System.arraycopy(before, (int) order[i] * size, after, i * size, size);
            }
            StructSlice payload = StructSlice.nil(arena, layout).appendAll(MemorySegment.ofArray(before), 0, n);
            StructSlice gathered = StructSlice.nil(arena, layout).gather(payload, LongSlice.of(arena, order));
            assertEquals(n, gathered.len());
            assertArrayEquals(after, bytes(gathered));
            LongSlice.of(arena, input).sortWith(payload);
            assertArrayEquals(after, bytes(payload));
            gathered.sortStableFunc((a, i, b, j) -> first(a, i) - first(b, j))
                    .reverse(1, n)
                    .reverse(1, n);
            assertEquals(sortedByFirstByte(after, size), Arrays.toString(bytes(gathered)));
        }
    }

    private static int first(StructSlice s, long i) {
        return s.asSegment().get(JAVA_BYTE, i * s.elementSize());
    }

    private static String sortedByFirstByte(byte[] elements, int size) {
        return IntStream.range(0, elements.length)
                .boxed()
                .sorted(Comparator.comparingInt(at -> elements[at - at % size]))
                .map(at -> elements[at])
                .toList()
                .toString();
    }

    /** The limits leave room for nothing, for the indices alone, and for all. */
    @ParameterizedTest
    @ValueSource(ints = {200 << 10, 400 << 10, 4 << 20})
    void sortWithGoesOnWithWhateverRoomThereIs(int limit) {
        long[] input = Shape.SAWTOOTH.make(LONG);
        try (SliceArena tight = SliceArena.builder().limit(limit).build()) {
            LongSlice payload = serials(LONG);
            LongSlice keys = LongSlice.of(tight, input).sortWith(payload);
            assertArrayEquals(stableOrder(input), payload.toArray());
            assertArrayEquals(Arrays.stream(input).sorted().toArray(), keys.toArray());
            assertEquals(1, tight.stats().liveBlocks());
            assertEquals(0, tight.stats().refusals());
        }
    }

    @Test
    void aResultMayOverwriteItsInputs() {
        LongSlice s = LongSlice.of(arena, 30, 10, 20);
        assertEquals("[1 2 0]", s.argsort(s).toString());
        assertEquals("[2 0 1]", s.gather(s, s).toString());
        assertEquals("[0 2]", s.topK(2, s).toString());
        assertEquals(
                "[2 2 0 2 0]", s.gather(s, LongSlice.of(arena, 1, 1, 0, 1, 0)).toString());
        assertEquals("[0 0 2 2 2]", s.sortWith(s).toString());
        assertEquals(2, arena.stats().liveBlocks());

        LongSlice whole = LongSlice.of(arena, 1, 2, 3, 4);
        whole.slice(0, 0).gather(whole.slice(1, 3), LongSlice.of(arena, 1, 1, 0));
        assertEquals("[3 3 2 4]", whole.toString());
    }

    @Test
    void aRefusedCallChangesNothing() {
        LongSlice keys = LongSlice.of(arena, 3, 2, 1);
        assertEquals(
                "the payload overlaps the keys",
                assertThrows(IllegalArgumentException.class, () -> keys.slice(1).sortWith(keys.slice(0, 2)))
                        .getMessage());
        try (Arena owner = Arena.ofConfined();
                SliceArena full = SliceArena.builder().limit(0).build()) {
            LongSlice readOnly =
                    LongSlice.wrap(arena, owner.allocateFrom(JAVA_LONG, 7, 8, 9).asReadOnly());
            assertThrows(RuntimeException.class, () -> keys.sortWith(readOnly));
            assertThrows(RuntimeException.class, () -> keys.topK(1, readOnly));
            assertEquals("[7 8 9]", readOnly.toString());
            LongSlice order = LongSlice.nil(full);
            assertThrows(ArenaLimitException.class, () -> keys.argsort(order));
            assertEquals(0, order.len());
        }
        StructSlice structs = StructSlice.make(arena, JAVA_BYTE, 1);
        assertThrows(IllegalArgumentException.class, () -> structs.gather(StructSlice.make(arena, JAVA_LONG, 4), keys));
        assertEquals("[3 2 1]", keys.toString());
    }
}
