package io.offslice;

import static io.offslice.StructFieldTest.assertFails;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Arenas;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HeapsTest {
    /** Of each type, the values at which a comparison is most easily wrong. */
    private static final long[] LONGS = {Long.MIN_VALUE, -1, 0, 1, 1L << 32, Long.MAX_VALUE};

    private static final int[] INTS = {Integer.MIN_VALUE, -1, 0, 1, Integer.MAX_VALUE};
    private static final double[] DOUBLES = {
        Double.NaN, Double.longBitsToDouble(-1), Double.NEGATIVE_INFINITY, -1, -0.0, 0, Double.POSITIVE_INFINITY
    };

    @Property(tries = 100)
    void longsLeaveAsFromAPriorityQueue(@ForAll long seed, @ForAll Arenas kind) {
        SplittableRandom random = new SplittableRandom(seed);
        try (SliceArena arena = kind.open();
                LongSlice s = LongSlice.nil(arena)) {
            Supplier<Long> values =
                    () -> random.nextBoolean() ? random.nextLong() : LONGS[random.nextInt(LONGS.length)];
            new Heap<>(s, s::append, () -> Heaps.init(s), v -> Heaps.push(s, v), () -> Heaps.pop(s), values)
                    .follow(Comparator.naturalOrder(), random);
        }
    }

    @Property(tries = 100)
    void intsLeaveAsFromAPriorityQueue(@ForAll long seed, @ForAll Arenas kind) {
        SplittableRandom random = new SplittableRandom(seed);
        try (SliceArena arena = kind.open();
                IntSlice s = IntSlice.nil(arena)) {
            Supplier<Integer> values =
                    () -> random.nextBoolean() ? random.nextInt() : INTS[random.nextInt(INTS.length)];
            new Heap<>(s, s::append, () -> Heaps.init(s), v -> Heaps.push(s, v), () -> Heaps.pop(s), values)
                    .follow(Comparator.naturalOrder(), random);
        }
    }

    @Property(tries = 100)
    void doublesLeaveAsFromAPriorityQueueWithNaNFirst(@ForAll long seed, @ForAll Arenas kind) {
        SplittableRandom random = new SplittableRandom(seed);
        try (SliceArena arena = kind.open();
                DoubleSlice s = DoubleSlice.nil(arena)) {
            Supplier<Double> values =
                    () -> random.nextBoolean() ? random.nextGaussian() : DOUBLES[random.nextInt(DOUBLES.length)];
            new Heap<>(s, s::append, () -> Heaps.init(s), v -> Heaps.push(s, v), () -> Heaps.pop(s), values)
                    .follow(
                            Comparator.comparing((Double v) -> !v.isNaN()).thenComparing(Comparator.naturalOrder()),
                            random);
        }
    }

    private record Heap<T>(
            Slice slice, Consumer<T> append, Runnable init, Consumer<T> push, Supplier<T> pop, Supplier<T> values) {
        void follow(Comparator<T> order, SplittableRandom random) {
            PriorityQueue<T> model = new PriorityQueue<>(order);
            for (int n = random.nextInt(40); n > 0; n--) {
                T value = values.get();
                append.accept(value);
                model.add(value);
            }
            init.run();
            for (int step = 0; step < 300 || !model.isEmpty(); step++) {
                if (model.isEmpty() || (step < 300 && random.nextInt(5) < 3)) {
                    T value = values.get();
                    push.accept(value);
                    model.add(value);
                } else {
                    assertEquals(model.poll(), pop.get());
                }
                assertEquals(model.size(), slice.len());
            }
        }
    }

    @Property(tries = 100)
    void anyElementCanBeRemovedOrChanged(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        try (SliceArena arena = SliceArena.ofConfined()) {
            IntSlice ints = IntSlice.of(arena, random.ints(40, -20, 20).toArray());
            LongSlice longs = LongSlice.of(arena, ints.stream().asLongStream().toArray());
            DoubleSlice doubles =
                    DoubleSlice.of(arena, ints.stream().asDoubleStream().toArray());
            List<Integer> model = new ArrayList<>(ints.asList());
            Heaps.init(ints);
            Heaps.init(longs);
            Heaps.init(doubles);
            while (!model.isEmpty()) {
                int index = random.nextInt(model.size());
                int old = ints.get(index);
                model.remove(Integer.valueOf(old));
                if (random.nextBoolean()) {
                    assertEquals(old, Heaps.remove(ints, index));
                    assertEquals(old, Heaps.remove(longs, index));
                    assertEquals(old, Heaps.remove(doubles, index));
                } else {
                    int value = random.nextInt(-20, 20);
                    model.add(value);
                    ints.set(index, value);
                    longs.set(index, value);
                    doubles.set(index, value);
                    Heaps.fix(ints, index);
                    Heaps.fix(longs, index);
                    Heaps.fix(doubles, index);
                }
                assertEquals(
                        model.stream().sorted().toList(),
                        ints.asList().stream().sorted().toList());
                for (long child = 1; child < ints.len(); child++) {
                    assertTrue(ints.get((child - 1) / 2) <= ints.get(child), ints::toString);
                }
                assertEquals(ints + " " + ints, longs + " " + doubles);
            }
        }
    }

    @Test
    void anIndexOutsideTheHeapChangesNothing() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            LongSlice longs = LongSlice.of(arena, 1, 2, 0).reslice(0, 2);
            IntSlice ints = IntSlice.of(arena, 1, 2);
            DoubleSlice doubles = DoubleSlice.of(arena, 1, 2);
            for (long index : new long[] {-1, 2}) {
                assertThrows(IndexOutOfBoundsException.class, () -> Heaps.remove(longs, index));
                assertThrows(IndexOutOfBoundsException.class, () -> Heaps.remove(ints, index));
                assertThrows(IndexOutOfBoundsException.class, () -> Heaps.remove(doubles, index));
                assertThrows(IndexOutOfBoundsException.class, () -> Heaps.fix(longs, index));
                assertThrows(IndexOutOfBoundsException.class, () -> Heaps.fix(ints, index));
                assertThrows(IndexOutOfBoundsException.class, () -> Heaps.fix(doubles, index));
            }
            assertEquals("[1 2][1 2][1 2]", "" + longs + ints + doubles);
        }
    }

    @Test
    void doublesKeepEveryBit() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            DoubleSlice s = DoubleSlice.nil(arena);
            Arrays.stream(DOUBLES).forEach(value -> Heaps.push(s, value));
            assertArrayEquals(
                    Arrays.stream(DOUBLES)
                            .mapToLong(Double::doubleToRawLongBits)
                            .sorted()
                            .toArray(),
                    Arrays.stream(DOUBLES)
                            .mapToLong(_ -> Double.doubleToRawLongBits(Heaps.pop(s)))
                            .sorted()
                            .toArray());
        }
    }

    @Test
    void aHeapStaysInsideItsPartOfABlock() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            LongSlice whole = LongSlice.of(arena, 9, 5, 4, 3, 0);
            LongSlice part = whole.slice(1, 4);
            Heaps.init(part);
            assertEquals(List.of(3L, 4L), List.of(Heaps.pop(part), Heaps.pop(part)));
            assertEquals(List.of(9L, 5L, 0L), List.of(whole.get(0), whole.get(1), whole.get(4)));
        }
    }

    @Test
    void anEmptyOrClosedHeapSaysSo() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            LongSlice s = LongSlice.nil(arena);
            assertFails(NoSuchElementException.class, "the heap is empty", () -> Heaps.pop(s));
            assertFails(NoSuchElementException.class, "the heap is empty", () -> Heaps.pop(IntSlice.make(arena, 0, 4)));
            assertFails(NoSuchElementException.class, "the heap is empty", () -> Heaps.pop(DoubleSlice.nil(arena)));
            s.close();
            assertFails(IllegalStateException.class, "the slice is closed", () -> Heaps.pop(s));
            assertFails(IllegalStateException.class, "the slice is closed", () -> Heaps.push(s, 1));
            assertFails(IllegalStateException.class, "the slice is closed", () -> Heaps.init(s));
        }
    }

    @Test
    void aRefusedPushLeavesTheHeapAsItWas() {
        try (SliceArena arena = SliceArena.builder().limit(1 << 20).build()) {
            LongSlice s = LongSlice.nil(arena);
            assertThrows(ArenaLimitException.class, () -> {
                while (s.len() < 1 << 20) {
                    Heaps.push(s, -s.len());
                }
            });
            for (long least = 1 - s.len(); least <= 0; least++) {
                assertEquals(least, Heaps.pop(s));
            }
            assertEquals(0, s.len());
        }
    }

    @Test
    void aPopFromReadOnlyMemoryChangesNothing() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            MemorySegment memory = LongSlice.of(arena, 1, 2, 3).asSegment().asReadOnly();
            LongSlice s = LongSlice.wrap(arena, memory);
            assertThrows(RuntimeException.class, () -> Heaps.pop(s));
            assertEquals("[1 2 3]", s.toString());
        }
    }
}
