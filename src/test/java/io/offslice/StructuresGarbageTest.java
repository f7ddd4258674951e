package io.offslice;

import static java.lang.foreign.MemoryLayout.sequenceLayout;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.ByteOrder.BIG_ENDIAN;

import io.offslice.testing.Garbage;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** Heaps, pools, links, text fields and atomics. */
public class StructuresGarbageTest implements Garbage.Workloads {
    private static final MemoryLayout ITEM = item();
    private static final StructField.OfLong KEY = StructField.ofLong(ITEM, "key");
    private static final StructField.OfInt COUNT = StructField.ofInt(ITEM, "count");
    private static final StructField.OfBytes CODE = StructField.ofBytes(ITEM, "code");
    private static final StructField.OfBytes NAME = StructField.ofBytes(ITEM, "name");
    private static final Links LINKS =
            Links.of(StructField.ofLong(ITEM, "links[0]"), StructField.ofLong(ITEM, "links[1]"));

    private static MemoryLayout item() {
        return MemoryLayout.structLayout(
                JAVA_LONG.withName("key"),
                sequenceLayout(2, JAVA_LONG).withName("links"),
                JAVA_INT.withOrder(BIG_ENDIAN).withName("count"),
                sequenceLayout(4, JAVA_BYTE).withName("code"),
                sequenceLayout(48, JAVA_BYTE).withName("name"));
    }

    @Test
    void makesNone() {
        Garbage.assertNone(StructuresGarbageTest.class);
    }

    @Override
    public void define(SliceArena arena, BiConsumer<String, Runnable> measure) {
        LongSlice longs = LongSlice.of(arena, 3, 2, 1);
        IntSlice ints = IntSlice.of(arena, 3, 2, 1);
        DoubleSlice doubles = DoubleSlice.of(arena, 3, 2, 1);
        measure.accept("heaps", () -> {
            Heaps.push(longs, Heaps.remove(longs, 1));
            Heaps.fix(longs, 1);
            Heaps.init(longs.reverse());
            Heaps.push(longs, Heaps.pop(longs) + 7);
            Heaps.init(ints.reverse());
            Heaps.push(ints, Heaps.pop(ints) + 7);
            Heaps.init(doubles.reverse());
            Heaps.push(doubles, Heaps.pop(doubles) + 7);
        });

        StructSlice rows = StructSlice.make(arena, ITEM, 10);
        StructHeap heap = StructHeap.of(rows, KEY, i -> COUNT.set(rows, i, (int) i));
        measure.accept("struct heap", () -> {
            heap.init();
            KEY.set(rows, rows.appendZero(), KEY.get(rows, 0) - 1);
            heap.push();
            KEY.set(rows, 1, KEY.get(rows, 9) + 1);
            heap.fix(1);
            heap.remove(0);
        });

        SliceScope scope = arena.newScope();
        StructPool pool = StructPool.make(scope, ITEM, LINKS);
        measure.accept("pool and links", () -> {
            long head = pool.alloc();
            LINKS.init(pool.rows(), head);
            for (int i = 0; i < 10; i++) {
                LINKS.insertBefore(pool.rows(), pool.alloc(), LINKS.prev(pool.rows(), head));
            }
            long first = LINKS.next(pool.rows(), head);
            LINKS.unlink(pool.rows(), first);
            pool.free(first);
            pool.alloc();
            scope.release();
        });

        ByteSlice bytes = ByteSlice.nil(arena);
        measure.accept("text", () -> {
            CODE.setUtf8(rows, 0, "é1");
            CODE.appendTo(rows, 0, bytes.release());
            NAME.set(rows, 1, bytes, 0, bytes.len());
            CODE.binarySearch(rows.sort(CODE), "é1");
            NAME.binarySearch(rows.sortStable(NAME), bytes);
        });

        LongSlice wrapped = LongSlice.wrap(arena, Arena.ofAuto().allocate(JAVA_LONG));
        measure.accept("atomics", () -> {
            longs.setRelease(0, longs.getAndAdd(1, longs.getAcquire(2)));
            ints.setRelease(0, ints.getAndAdd(1, ints.getAcquire(2)));
            wrapped.compareAndSet(0, wrapped.getAndAdd(0, 1000), 2000);
            KEY.compareAndSet(rows, 0, KEY.getAndAdd(rows, 1, 1000), KEY.getAcquire(rows, 2));
            COUNT.setRelease(rows, 0, COUNT.getAndAdd(rows, 1, 1000));
        });

        // Two of them, so that a handle cannot get by on remembering the last one.
        List<StructSlice> alike = List.of(StructSlice.make(arena, item(), 1), StructSlice.make(arena, item(), 1));
        measure.accept("equal layouts", () -> {
            KEY.set(alike.get(0), 0, KEY.get(alike.get(1), 0));
            LINKS.init(alike.get(0), 0);
            LINKS.init(alike.get(1), 0);
        });
    }
}
