package io.offslice;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import io.offslice.testing.Garbage;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** Structs, tables and Go headers. */
public class StructGarbageTest implements Garbage.Workloads {
    private static final MemoryLayout ITEM = MemoryLayout.structLayout(
            JAVA_LONG.withName("id"),
            JAVA_DOUBLE.withOrder(ByteOrder.BIG_ENDIAN).withName("price"),
            MemoryLayout.sequenceLayout(2, JAVA_INT).withName("sizes"),
            ADDRESS.withName("next"));
    private static final StructField.OfLong ID = StructField.ofLong(ITEM, "id");
    private static final StructField.OfDouble PRICE = StructField.ofDouble(ITEM, "price");
    private static final StructField.OfInt SIZES = StructField.ofInt(ITEM, "sizes[]");
    private static final StructField.OfAddress NEXT = StructField.ofAddress(ITEM, "next");
    private static final StructComparator PRIORITY = PRICE.reversed().thenComparing(ID);

    @Test
    void makesNone() {
        Garbage.assertNone(StructGarbageTest.class);
    }

    @Override
    public void define(SliceArena arena, BiConsumer<String, Runnable> measure) {
        StructSlice s = StructSlice.nil(arena, ITEM);
        StructSlice t = StructSlice.nil(arena, ITEM);
        MemorySegment scratch = Arena.ofAuto().allocate(ITEM);
        measure.accept("fields", () -> {
            s.release();
            for (int k = 0; k < 20; k++) {
                long i = s.appendZero();
                ID.set(s, i, 1000L + k * 7 % 20);
                PRICE.set(s, i, (double) (ID.get(s, i) % 3));
                SIZES.set(s, i, 1, SIZES.get(s, i, 0) + k);
                NEXT.set(s, i, NEXT.get(s, i) + k);
            }
        });
        measure.accept("elements", () -> {
            t.release().appendElement(s, 3).insertZero(0).insertElement(1, t, 1).swap(0, 2);
            t.getElement(0, scratch, 0);
            t.appendElement(scratch, 0).setElement(1, scratch, 0);
            t.reverse().setElement(0, s, 0);
        });
        measure.accept(
                "sorts", () -> s.sortFunc(PRIORITY).sortStable(ID).sort(PRICE).sortStableFunc(PRIORITY));
        measure.accept("searches", () -> {
            PRICE.binarySearch(s, 1);
            s.binarySearchFunc(s, s.minFunc(ID), PRIORITY);
            s.binarySearchFunc(7, (a, i, id) -> Long.compare(ID.get(a, i), id));
            s.containsFunc((a, i) -> ID.get(a, i) == 0);
            s.isSortedFunc(PRIORITY);
            s.compareFunc(s, ID);
        });
        measure.accept(
                "removal",
                () -> t.release()
                        .appendAll(s)
                        .deleteFunc((a, i) -> ID.get(a, i) % 2 == 0)
                        .dedupFunc((a, i, b, j) -> PRICE.compare(a, i, b, j) == 0));
        measure.accept("header", () -> GoHeader.readLen(s, GoHeader.write(s, scratch)));

        SliceScope scope = arena.newScope();
        SliceTable<StructSlice> table = SliceTable.nil(scope, t);
        measure.accept("table", () -> {
            table.extend(3).append(s).insert(0, s).swap(0, 1).set(2, s);
            table.put(0, table.take(0, t).appendElement(s, table.rowLen(0)));
            table.view(0, t).release();
            table.delete(1, 2).truncate(2);
            scope.release();
        });
    }
}
