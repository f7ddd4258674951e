package io.offslice.docs;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.SliceTable;
import io.offslice.StructField;
import io.offslice.StructSlice;
import java.lang.foreign.MemoryLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@SuppressWarnings("NonApiType") // Some rows are about methods that only ArrayList has.
class FromArrayListTest {
    /** Every argument from 0 to this is tried, which passes both the length and the capacity. */
    private static final int MOST = 9;

    private final SliceArena arena = SliceArena.ofConfined();

    private interface Step {
        void apply(ArrayList<Long> list, LongSlice slice, int n);
    }

    @AfterEach
    void closeArena() {
        arena.close();
    }

    /** Runs both sides on lists of several lengths, full and not, and compares what they then hold. */
    private void compare(BiConsumer<ArrayList<Long>, LongSlice> bothSides) {
        for (int len : new int[] {0, 1, 4, 5}) {
            ArrayList<Long> list =
                    new ArrayList<>(LongStream.range(10, 10 + len).boxed().toList());
            try (LongSlice slice = LongSlice.nil(arena)) {
                list.forEach(slice::append);
                bothSides.accept(list, slice);
                assertEquals(list, elements(slice));
            }
        }
    }

    private void compareForEachNumber(Step step) {
        for (int i = 0; i <= MOST; i++) {
            int n = i;
            compare((list, slice) -> step.apply(list, slice, n));
        }
    }

    private static List<Long> elements(LongSlice slice) {
        return slice.stream().boxed().toList();
    }

    @Test
    @Row("new ArrayList<>(), new ArrayList<>(n) -> LongSlice.nil(arena), LongSlice.make(arena, 0, n)")
    void creating() {
        assertEquals(new ArrayList<>(), elements(LongSlice.nil(arena)));
        for (int n = 0; n <= MOST; n++) {
            assertEquals(new ArrayList<>(n), elements(LongSlice.make(arena, 0, n)));
            assertEquals(Collections.nCopies(n, 0L), elements(LongSlice.make(arena, n)));
        }
    }

    @Test
    @Row({"size() -> len(), a long", "Passing it as a List -> asList()"})
    void reading() {
        compare((list, slice) -> {
            assertEquals(list.size(), slice.len());
            Collections.rotate(list, 2);
            Collections.rotate(slice.asList(), 2);
        });
    }

    @Test
    @Row("add(v), add(i, v), addAll(c) -> append(v), insert(i, v), appendAll(t)")
    void adding() {
        compareForEachNumber((list, slice, n) -> {
            int i = n % (list.size() + 1);
            list.add(i, 1L);
            slice.insert(i, 1);
            list.add(2L);
            slice.append(2);
            list.addAll(List.copyOf(list));
            slice.appendAll(slice);
        });
    }

    @Test
    @Row("remove(i), removeIf(test) -> delete(i, i + 1), deleteFunc(test)")
    void removing() {
        compareForEachNumber((list, slice, i) -> {
            if (i < list.size()) {
                list.remove(i);
                slice.delete(i, i + 1);
            }
            list.removeIf(value -> value % (i + 1) == 0);
            slice.deleteFunc(value -> value % (i + 1) == 0);
        });
    }

    @Test
    @Row("clear() -> clear() keeps the block unless a view holds it too, and release() gives it back")
    void clearing() {
        compare((list, slice) -> {
            long live = arena.stats().liveBytes();
            list.clear();
            assertEquals(list, elements(slice.clear()));
            assertEquals(live, arena.stats().liveBytes());
            slice.release();
            assertEquals(0, arena.stats().liveBytes());
        });
    }

    @Test
    @Row("ensureCapacity(n) -> grow(Math.max(0, n - len()))")
    void reserving() {
        compareForEachNumber((list, slice, n) -> {
            long cap = slice.cap();
            list.ensureCapacity(n);
            slice.grow(Math.max(0, n - slice.len()));
            assertTrue(n <= cap ? slice.cap() == cap : slice.cap() >= n);
        });
    }

    @Test
    @Row("trimToSize() -> shrink()")
    void trimming() {
        compare((list, slice) -> {
            long live = slice.grow(1000).arena().stats().liveBytes();
            slice.clip();
            assertEquals(slice.isEmpty() ? 0 : live, arena.stats().liveBytes());
            list.trimToSize();
            assertEquals(list.size(), slice.shrink().cap());
            assertTrue(arena.stats().liveBytes() <= 2L * Long.BYTES * list.size());
        });
    }

    @Test
    @Row("subList(i, j) -> t.view(s, i, j), for a header t that you close or reuse")
    void viewing() {
        compareForEachNumber((list, slice, n) -> {
            int j = Math.min(n, list.size());
            int i = j / 3;
            try (LongSlice view = LongSlice.nil(arena).view(slice, i, j)) {
                assertEquals(list.subList(i, j), elements(view));
                Collections.reverse(list.subList(i, j));
                view.reverse().append(1);
            }
        });
        LongSlice source = LongSlice.of(arena, 1, 2, 3);
        assertEquals("[2]", LongSlice.nil(arena).view(source, 0, 2).delete(0, 1).toString());
        assertEquals("[2 0 3]", source.toString());
    }

    @Test
    @Row("equals, hashCode -> contentEquals, contentHash")
    void comparing() {
        compare((list, slice) -> compare((otherList, other) -> {
            assertEquals(list.equals(otherList), slice.contentEquals(other));
            assertEquals(list.hashCode() == otherList.hashCode(), slice.contentHash() == other.contentHash());
            assertNotEquals(slice, other);
        }));
    }

    @Test
    @Row("A list of small objects -> StructSlice")
    void objects() {
        record Order(long id, int size) {}
        List<Order> list = List.of(new Order(1, 20), new Order(-3, 40));
        MemoryLayout layout = MemoryLayout.structLayout(
                JAVA_LONG.withName("id"), JAVA_INT.withName("size"), MemoryLayout.paddingLayout(4));
        StructField.OfLong id = StructField.ofLong(layout, "id");
        StructField.OfInt size = StructField.ofInt(layout, "size");
        StructSlice slice = StructSlice.nil(arena, layout);
        for (Order order : list) {
            long i = slice.extend(1).len() - 1;
            id.set(slice, i, order.id());
            size.set(slice, i, order.size());
        }
        assertEquals(
                list,
                LongStream.range(0, slice.len())
                        .mapToObj(i -> new Order(id.get(slice, i), size.get(slice, i)))
                        .toList());
    }

    @Test
    @Row("A list of lists -> SliceTable")
    void lists() {
        List<List<Long>> lists = new ArrayList<>();
        SliceTable<LongSlice> table = SliceTable.nil(arena, LongSlice.nil(arena));
        compare((list, slice) -> {
            lists.add(list);
            table.append(slice);
        });
        assertEquals(
                lists,
                LongStream.range(0, table.len())
                        .mapToObj(row -> elements(table.get(row)))
                        .toList());
    }
}
