package io.offslice;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.foreign.MemoryLayout;
import java.util.Arrays;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StructSortTest {
    private static final MemoryLayout ITEM =
            MemoryLayout.structLayout(JAVA_INT.withName("key"), JAVA_INT.withName("serial"));
    private static final StructField.OfInt KEY = StructField.ofInt(ITEM, "key");
    private static final StructField.OfInt SERIAL = StructField.ofInt(ITEM, "serial");

    private final SliceArena arena = SliceArena.builder().limit(4 << 20).build();
    private final SplittableRandom random = new SplittableRandom(1);
    private long comparisons;

    @AfterEach
    void closeArena() {
        arena.close();
    }

    private StructSlice items(int[] keys) {
        StructSlice s = StructSlice.make(arena, ITEM, keys.length);
        for (int i = 0; i < keys.length; i++) {
            KEY.set(s, i, keys[i]);
            SERIAL.set(s, i, i);
        }
        return s;
    }

    private static int[] serials(StructSlice s, int n) {
        return IntStream.range(0, n).map(i -> SERIAL.get(s, i)).toArray();
    }

    private static void assertHoldsEachOnce(int[] keys, StructSlice s) {
        int[] serials = serials(s, keys.length);
        for (int i = 0; i < keys.length; i++) {
            assertEquals(keys[serials[i]], KEY.get(s, i));
        }
        Arrays.sort(serials);
        assertArrayEquals(IntStream.range(0, keys.length).toArray(), serials);
    }

    private void sort(boolean stable, StructSlice s, StructComparator order) {
        comparisons = 0;
        StructComparator counted = (a, i, b, j) -> {
            comparisons++;
            return order.compare(a, i, b, j);
        };
        if (stable) {
            s.sortStableFunc(counted);
        } else {
            s.sortFunc(counted);
        }
    }

    private void assertLogLinear(int n, int factor) {
        long bound = (long) factor * n * (Integer.SIZE - Integer.numberOfLeadingZeros(n));
        assertTrue(comparisons <= bound, comparisons + " comparisons for " + n + " elements");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 8, 9, 10, 17, 127, 128, 2000})
    void sortsEveryPattern(int n) {
        for (IntUnaryOperator pattern : List.<IntUnaryOperator>of(
                i -> i,
                i -> -i,
                _ -> 7,
                i -> Math.min(i, n - i),
                i -> i % 5,
                _ -> random.nextInt(),
                _ -> random.nextInt(9))) {
            int[] keys = IntStream.range(0, n).map(pattern).toArray();
            int[] stableOrder = IntStream.range(0, n)
                    .boxed()
                    .sorted(Comparator.comparingInt(i -> keys[i]))
                    .mapToInt(i -> i)
                    .toArray();
            assertArrayEquals(stableOrder, serials(items(keys).sortStable(KEY), n));
            assertArrayEquals(stableOrder, serials(items(keys).sortFunc(KEY.thenComparing(SERIAL)), n));
            for (boolean stable : new boolean[] {false, true}) {
                StructSlice s = items(keys);
                sort(stable, s, KEY);
                assertLogLinear(n, 2);
                assertHoldsEachOnce(keys, s);
                assertArrayEquals(
                        Arrays.stream(keys).sorted().toArray(),
                        IntStream.range(0, n).map(i -> KEY.get(s, i)).toArray());
            }
        }
    }

    /** The comparator decides the keys as late as it can, so that every pivot turns out to be among the least. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anAdversaryCannotMakeItQuadratic(boolean stable) {
        int n = 5000;
        int[] keys = new int[n];
        Arrays.fill(keys, n);
        int[] decided = {0};
        int[] suspect = {0};
        StructSlice s = items(keys);
        sort(stable, s, (a, i, b, j) -> {
            int x = SERIAL.get(a, i);
            int y = SERIAL.get(b, j);
            if (keys[x] == n && keys[y] == n) {
                keys[x == suspect[0] ? x : y] = decided[0]++;
            }
            suspect[0] = keys[x] == n ? x : keys[y] == n ? y : suspect[0];
            return Integer.compare(keys[x], keys[y]);
        });
        assertLogLinear(n, 5);
        assertArrayEquals(
                Arrays.stream(keys).sorted().toArray(),
                Arrays.stream(serials(s, n)).map(serial -> keys[serial]).toArray());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSenselessComparatorLosesNothing(boolean stable) {
        int[] keys = random.ints(500).toArray();
        for (StructComparator order : List.<StructComparator>of(
                (_, _, _, _) -> -1, (_, _, _, _) -> 1, (_, _, _, _) -> random.nextInt(3) - 1)) {
            StructSlice s = items(keys);
            sort(stable, s, order);
            assertLogLinear(keys.length, 5);
            assertHoldsEachOnce(keys, s);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aComparatorThatThrowsOrChangesTheSliceLosesNothing(boolean stable) {
        int[] keys = random.ints(40).toArray();
        for (int step = 1; step < 140; step += 3) {
            int at = step;
            try (StructSlice s = items(keys)) {
                assertThrows(
                        ArithmeticException.class,
                        () -> sortAndAt(at, stable, s, () -> {
                            throw new ArithmeticException();
                        }));
                assertHoldsEachOnce(keys, s);
            }
            try (StructSlice s = items(keys)) {
                assertThrows(ConcurrentModificationException.class, () -> sortAndAt(at, stable, s, s::appendZero));
                assertHoldsEachOnce(keys, s);
            }
            try (StructSlice s = items(keys)) {
                sortAndAt(at, stable, s, () -> s.grow(100));
                assertHoldsEachOnce(keys, s);
                assertTrue(s.isSortedFunc(KEY));
            }
            try (StructSlice s = items(keys)) {
                sortAndAt(at, stable, s, s::reverse);
                assertHoldsEachOnce(keys, s);
            }
            assertEquals(0, arena.stats().liveBlocks());
        }
        StructSlice s = items(keys);
        assertThrows(IllegalStateException.class, () -> sortAndAt(5, stable, s, arena::close));
    }

    private void sortAndAt(int comparison, boolean stable, StructSlice s, Runnable action) {
        sort(stable, s, (a, i, b, j) -> {
            int order = KEY.compare(a, i, b, j);
            if (comparisons == comparison) {
                action.run();
            }
            return order;
        });
    }

    /** With 300,000 there is no room for the indices, and with 200,000 there is none for the copy. */
    @ParameterizedTest
    @ValueSource(ints = {200_000, 300_000})
    void aSortThatIsRefusedItsScratchGoesOnInPlace(int n) {
        int[] keys = random.ints(n, -500, 500).toArray();
        StructSlice s = items(keys);
        assertTrue(s.sortStable(KEY).isSortedFunc(KEY.thenComparing(SERIAL)));
        assertHoldsEachOnce(keys, s);
        assertArrayEquals(IntStream.range(0, n).toArray(), serials(s.sort(SERIAL), n));
        assertEquals(0, arena.stats().refusals());
        assertEquals(1, arena.stats().liveBlocks());
    }
}
