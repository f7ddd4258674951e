package io.offslice.toolbox;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.Slice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The calls that order one slice by another, the scans and the range forms, beside lists that do the same. */
class ColumnsTest extends EveryPrimitive {
    private final Random random = new Random(15);

    /** Ties and extremes; any bits; and values that differ only in bits for which an index leaves no room. */
    private List<List<Number>> inputs() {
        List<List<Number>> inputs = new ArrayList<>();
        for (int n : new int[] {0, 1, 2, 8, 9, 41, 700}) {
            for (Supplier<Number> draw : List.<Supplier<Number>>of(
                    () -> type.pick(random),
                    () -> type.fromBits(random.nextLong()),
                    () -> type.fromBits((long) random.nextInt(4) << 62 | random.nextInt(50)))) {
                inputs.add(Stream.generate(draw).limit(n).toList());
            }
        }
        return inputs;
    }

    private static long[] indices(List<Number> values, Comparator<Number> order) {
        return IntStream.range(0, values.size())
                .boxed()
                .sorted(Comparator.comparing(values::get, order))
                .mapToLong(i -> i)
                .toArray();
    }

    private static List<Long> bits(List<Number> values) {
        return values.stream().map(Primitive::bits).toList();
    }

    @Test
    void argsortGatherAndSortWithAgreeWithAStableSort() {
        for (List<Number> values : inputs()) {
            long[] expected = indices(values, type.order());
            List<Long> sorted = bits(values.stream().sorted(type.order()).toList());
            try (Slice keys = type.of(arena, values);
                    Slice gathered = of(1, 2, 3);
                    LongSlice order = LongSlice.of(arena, 7, 7, 7);
                    IntSlice payload = IntSlice.collect(arena, IntStream.range(0, values.size()))) {
                assertSame(order, call(keys, "argsort", order));
                assertArrayEquals(expected, order.toArray());
                assertEquals(bits(values), bits(type.read(keys)));
                call(gathered, "gather", keys, order);
                assertEquals(sorted, bits(type.read(gathered)));
                try (Slice unsorted = keys.copy()) {
                    call(keys, "sortWith", payload);
                    call(gathered.release(), "gather", unsorted, payload);
                }
                assertEquals(sorted, bits(type.read(keys)));
                assertArrayEquals(expected, payload.stream().asLongStream().toArray());
                assertEquals(sorted, bits(type.read(gathered)));
            }
        }
    }

    @Test
    void topKIsTheStartOfAStableFallingSort() {
        for (List<Number> values : inputs()) {
            long[] falling = indices(values, type.order().reversed());
            try (Slice keys = type.of(arena, values);
                    LongSlice order = LongSlice.nil(arena)) {
                for (long k : new long[] {3, 0, 1, 2, 40, 699, Long.MAX_VALUE}) {
                    call(keys, "topK", k, order);
                    assertArrayEquals(Arrays.stream(falling).limit(k).toArray(), order.toArray());
                }
            }
        }
    }

    @Test
    void scansAgreeWithLoops() {
        for (List<Number> values : inputs()) {
            try (Slice s = type.of(arena, values)) {
                int n = values.size();
                assertEquals(sum(values), call(s, "sum"));
                assertEquals(sum(values.subList(n / 3, n - n / 5)), call(s, "sum", n / 3L, n - n / 5L));
                if (n > 0) {
                    // Boxes tell -0 from +0, and make all NaNs equal.
                    assertEquals((long) values.indexOf(call(s, "min")), call(s, "indexOfMin"));
                    assertEquals((long) values.indexOf(call(s, "max")), call(s, "indexOfMax"));
                }
            }
        }
    }

    private Number sum(List<Number> values) {
        if (type.isFloating()) {
            return values.stream().mapToDouble(Number::doubleValue).reduce(0, Double::sum);
        }
        return values.stream().mapToLong(v -> type.widen(v).longValue()).sum();
    }

    /** The places straddle the ends of the first stretch, of a block for each size of element, and of the slice. */
    @Test
    void aLongSearchMissesNoPlace() {
        long len = 17_003;
        try (Slice s = type.nil(arena).remake(len)) {
            call(s, "fill", type.box(1));
            assertEquals(-1L, call(s, "indexOf", type.box(0)));
            assertEquals(-1L, call(s, "indexOf", type.box(-1)));
            for (long at :
                    new long[] {len - 1, len - 4, 16_640, 16_639, 8448, 8447, 4352, 4351, 2304, 2303, 256, 255}) {
                call(s, "set", at, type.box(-0.0));
                assertEquals(at, call(s, "indexOf", type.box(0)));
                assertEquals(at, call(s, "indexOfMin"));
            }
        }
    }

    @Test
    void rangeFormsTouchOnlyTheirRange() {
        for (int n = 0; n < 70; n++) {
            List<Number> values = new ArrayList<>(
                    random.ints(n + 5, 1, 100).mapToObj(type::box).toList());
            List<Number> range = values.subList(3, 3 + n);
            try (Slice s = type.of(arena, values)) {
                Collections.reverse(range);
                assertEquals(values, type.read((Slice) call(s, "reverse", 3L, 3L + n)));
                Collections.swap(values, 1, n);
                assertEquals(values, type.read((Slice) call(s, "swap", 1L, (long) n)));
                range.sort(type.order());
                assertEquals(values, type.read((Slice) call(s, "sort", 3L, 3L + n)));
                for (int target : new int[] {0, 50, 100}) {
                    long place = 3
                            + range.stream().filter(v -> v.intValue() < target).count();
                    long expected = range.contains(type.box(target)) ? place : -place - 1;
                    assertEquals(expected, call(s, "binarySearch", type.box(target), 3L, 3L + n));
                }
            }
        }
    }

    @Test
    void badArgumentsAreNamedAndChangeNothing() {
        try (Slice s = of(3, 1, 2, 9).reslice(0, 3);
                Slice target = of(5);
                LongSlice order = LongSlice.of(arena, 0, 3)) {
            for (String method : List.of("sort", "reverse", "sum")) {
                assertRefused("slice bounds out of range [:4] with length 3", s, method, 0L, 4L);
                assertRefused("slice bounds out of range [2:1]", s, method, 2L, 1L);
            }
            assertRefused("slice bounds out of range [-1:]", s, "binarySearch", type.box(1), -1L, 2L);
            assertRefused("index out of range [3] with length 3", s, "swap", 0L, 3L);
            assertRefused("index out of range [3] with length 3", target, "gather", s, order);
            for (int index : new int[] {3, -1, Integer.MIN_VALUE, Integer.MAX_VALUE}) {
                try (IntSlice ints = IntSlice.of(arena, 0, index)) {
                    String message = "index out of range [" + index + (index < 0 ? "]" : "] with length 3");
                    assertRefused(message, target, "gather", s, ints);
                }
            }
            assertRefused("k cannot be negative: -1", s, "topK", -1L, order);
            assertRefused("different lengths: 3 keys and a payload of 2", s, "sortWith", order);
            assertHolds(s, 3, 1, 2);
            assertHolds(target, 5);
            assertEquals(1, target.cap());
            assertArrayEquals(new long[] {0, 3}, order.toArray());
            assertThrows(NoSuchElementException.class, () -> call(target.release(), "indexOfMax"));
        }
    }

    private void assertRefused(String message, Slice s, String method, Object... arguments) {
        assertEquals(
                message,
                assertThrows(RuntimeException.class, () -> call(s, method, arguments))
                        .getMessage());
    }
}
