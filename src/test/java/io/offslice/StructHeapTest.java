package io.offslice;

import static io.offslice.StructFieldTest.assertFails;
import static java.lang.foreign.MemoryLayout.sequenceLayout;
import static java.lang.foreign.MemoryLayout.structLayout;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.offslice.testing.Arenas;
import java.lang.foreign.MemoryLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class StructHeapTest {
    private static final StructField.OfLong KEY = StructField.ofLong(JAVA_LONG, "");

    /** Rows of 5 to 22 bytes are removed and fixed at the indices that {@code onMove} gave for them. */
    @Property(tries = 100)
    void rowsMoveWholeAndAreTracked(@ForAll long seed, @ForAll Arenas kind, @ForAll @IntRange(max = 17) int tail) {
        MemoryLayout layout = structLayout(
                JAVA_BYTE.withName("id"),
                JAVA_INT_UNALIGNED.withOrder(BIG_ENDIAN).withName("key"),
                sequenceLayout(tail, JAVA_BYTE).withName("tail"));
        StructField.OfByte id = StructField.ofByte(layout, "id");
        StructField.OfInt key = StructField.ofInt(layout, "key");
        StructField.OfByte stamp = StructField.ofByte(layout, "tail[]");
        SplittableRandom random = new SplittableRandom(seed);
        Map<Integer, Integer> keys = new HashMap<>();
        Map<Integer, Long> places = new HashMap<>();
        try (SliceArena arena = kind.open();
                StructSlice rows = StructSlice.nil(arena, layout)) {
            StructHeap heap = StructHeap.of(rows, key, i -> places.put((int) id.get(rows, i), i));
            int unordered = 1 + random.nextInt(30);
            for (int step = 0; step < Byte.MAX_VALUE; step++) {
                int action = step < unordered || keys.isEmpty() ? 0 : random.nextInt(5);
                int newKey = random.nextInt(-50, 50);
                if (action <= 1) {
                    long i = rows.appendZero();
                    id.set(rows, i, (byte) step);
                    key.set(rows, i, newKey);
                    for (int k = 0; k < tail; k++) {
                        stamp.set(rows, i, k, (byte) (step + k));
                    }
                    keys.put(step, newKey);
                    if (step < unordered - 1) {
                        continue;
                    } else if (step == unordered - 1) {
                        heap.init();
                    } else {
                        heap.push();
                    }
                } else {
                    int chosen = action == 2
                            ? id.get(rows, 0)
                            : List.copyOf(keys.keySet()).get(random.nextInt(keys.size()));
                    if (action == 4) {
                        key.set(rows, places.get(chosen), newKey);
                        keys.put(chosen, newKey);
                        heap.fix(places.get(chosen));
                    } else {
                        keys.remove(chosen);
                        heap.remove(places.remove(chosen));
                    }
                }
                assertEquals(keys.size(), rows.len());
                keys.forEach((expectedId, expectedKey) -> {
                    long i = places.get(expectedId);
                    assertEquals(expectedId, (int) id.get(rows, i));
                    assertEquals(expectedKey, key.get(rows, i));
                    for (int k = 0; k < tail; k++) {
                        assertEquals((byte) (expectedId + k), stamp.get(rows, i, k));
                    }
                });
                if (!keys.isEmpty()) {
                    assertEquals(Collections.min(keys.values()), key.get(rows, 0));
                }
            }
        }
    }

    @Test
    void keysHaveTheOrderOfTheirField() {
        MemoryLayout layout = structLayout(
                JAVA_DOUBLE.withName("score"), sequenceLayout(8, JAVA_BYTE).withName("name"));
        StructField.OfDouble score = StructField.ofDouble(layout, "score");
        StructField.OfBytes name = StructField.ofBytes(layout, "name");
        try (SliceArena arena = SliceArena.ofConfined()) {
            StructSlice rows = StructSlice.nil(arena, layout);
            for (String text : List.of("2", "NaN", "-1", "10")) {
                name.setUtf8(rows, rows.appendZero(), text);
                score.set(rows, rows.len() - 1, Double.parseDouble(text));
            }
            assertEquals(List.of("NaN", "-1", "2", "10"), drain(rows.copy(), score, name));
            assertEquals(List.of("-1", "10", "2", "NaN"), drain(rows, name, name));
        }
    }

    private static List<String> drain(StructSlice rows, StructField key, StructField.OfBytes name) {
        StructHeap heap = StructHeap.of(rows, key);
        List<String> names = new ArrayList<>();
        for (heap.init(); !rows.isEmpty(); heap.remove(0)) {
            names.add(name.getUtf8(rows, 0));
        }
        return names;
    }

    @Test
    void badInputChangesNothing() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            StructSlice rows = StructSlice.nil(arena, JAVA_LONG);
            StructHeap heap = StructHeap.of(rows, KEY);
            assertFails(NoSuchElementException.class, "the heap is empty", heap::push);
            assertFails(IndexOutOfBoundsException.class, "index out of range [0] with length 0", () -> heap.remove(0));
            rows.extend(2);
            assertFails(IndexOutOfBoundsException.class, "index out of range [2] with length 2", () -> heap.fix(2));
            assertFails(IndexOutOfBoundsException.class, "index out of range [-1]", () -> heap.remove(-1));
            assertEquals(2, rows.len());

            MemoryLayout text = sequenceLayout(9, JAVA_BYTE);
            StructSlice texts = StructSlice.nil(arena, structLayout(text.withName("name")));
            assertThrows(IllegalArgumentException.class, () -> StructHeap.of(texts, KEY));
            assertFails(
                    IllegalArgumentException.class,
                    "a heap's key has at most 8 bytes, but the field name has 9",
                    () -> StructHeap.of(texts, StructField.ofBytes(texts.layout(), "name")));
            rows.close();
            assertFails(IllegalStateException.class, "the slice is closed", heap::init);
            assertFails(IllegalStateException.class, "the slice is closed", () -> heap.remove(0));
        }
    }

    @Test
    void aCallbackThatMisbehavesLeavesAHeap() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            StructSlice rows = StructSlice.nil(arena, JAVA_LONG).view(LongSlice.of(arena, 1, 2, 3, 0), 0, 4);
            StructHeap throwing = StructHeap.of(rows, KEY, _ -> {
                throw new ArithmeticException();
            });
            assertThrows(ArithmeticException.class, throwing::push);
            assertEquals("[0 1 3 2]", rows.toString());
            assertThrows(ArithmeticException.class, () -> throwing.remove(0));
            assertEquals("[1 2 3]", rows.toString());
            assertThrows(ConcurrentModificationException.class, StructHeap.of(rows, KEY, _ -> rows.release())::init);
        }
    }
}
