package io.offslice;

import static io.offslice.StructFieldTest.assertFails;
import static java.lang.foreign.MemoryLayout.paddingLayout;
import static java.lang.foreign.MemoryLayout.structLayout;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Arenas;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** What the atomic operations do on one thread. Their races are in the {@code stress} module. */
class AtomicsTest {
    private static final int LEN = 3;

    private static MemoryLayout counters(ByteOrder order) {
        return structLayout(
                paddingLayout(4),
                JAVA_INT.withOrder(order).withName("small"),
                JAVA_LONG.withOrder(order).withName("big"));
    }

    @Property(tries = 100)
    void agreeWithTheJdksAtomicArrays(
            @ForAll long seed, @ForAll Arenas kind, @ForAll boolean bigEndian, @ForAll boolean wrapped) {
        SplittableRandom random = new SplittableRandom(seed);
        MemoryLayout layout = counters(bigEndian ? BIG_ENDIAN : LITTLE_ENDIAN);
        StructField.OfLong big = StructField.ofLong(layout, "big");
        StructField.OfInt small = StructField.ofInt(layout, "small");
        AtomicLongArray longModel = new AtomicLongArray(LEN);
        AtomicIntegerArray intModel = new AtomicIntegerArray(LEN);
        try (Arena memory = Arena.ofConfined();
                SliceArena arena = kind.open();
                LongSlice longs = LongSlice.make(arena, LEN + 1).reslice(1);
                IntSlice ints = IntSlice.make(arena, LEN + 1).reslice(1);
                StructSlice rows = wrapped
                        ? StructSlice.wrap(arena, layout, memory.allocate(layout, LEN))
                        : StructSlice.make(arena, layout, LEN)) {
            for (int step = 0; step < 50; step++) {
                int i = random.nextInt(LEN);
                long value = random.nextLong();
                int low = (int) value;
                switch (random.nextInt(3)) {
                    case 0 -> {
                        longModel.set(i, value);
                        longs.setRelease(i, value);
                        big.setRelease(rows, i, value);
                        intModel.set(i, low);
                        ints.setRelease(i, low);
                        small.setRelease(rows, i, low);
                    }
                    case 1 -> {
                        long expected = longModel.get(i) + random.nextInt(2);
                        assertAre(
                                longModel.compareAndSet(i, expected, value),
                                longs.compareAndSet(i, expected, value),
                                big.compareAndSet(rows, i, expected, value));
                        int expectedLow = intModel.get(i) + random.nextInt(2);
                        assertAre(
                                intModel.compareAndSet(i, expectedLow, low),
                                ints.compareAndSet(i, expectedLow, low),
                                small.compareAndSet(rows, i, expectedLow, low));
                    }
                    default -> {
                        assertAre(
                                longModel.getAndAdd(i, value),
                                longs.getAndAdd(i, value),
                                big.getAndAdd(rows, i, value));
                        assertAre(intModel.getAndAdd(i, low), ints.getAndAdd(i, low), small.getAndAdd(rows, i, low));
                    }
                }
                for (int k = 0; k < LEN; k++) {
                    assertAre(
                            longModel.get(k),
                            longs.get(k),
                            longs.getAcquire(k),
                            big.get(rows, k),
                            big.getAcquire(rows, k));
                    assertAre(
                            intModel.get(k),
                            ints.get(k),
                            ints.getAcquire(k),
                            small.get(rows, k),
                            small.getAcquire(rows, k));
                }
            }
        }
    }

    private static void assertAre(Object expected, Object... results) {
        for (Object result : results) {
            assertEquals(expected, result);
        }
    }

    private static List<Executable> writes(StructSlice rows, long i) {
        StructField.OfLong big = StructField.ofLong(rows.layout(), "big");
        StructField.OfInt small = StructField.ofInt(rows.layout(), "small");
        return List.of(
                () -> big.setRelease(rows, i, 1),
                () -> big.compareAndSet(rows, i, 0, 1),
                () -> big.getAndAdd(rows, i, 1),
                () -> small.setRelease(rows, i, 1),
                () -> small.compareAndSet(rows, i, 0, 1),
                () -> small.getAndAdd(rows, i, 1));
    }

    private static List<Executable> writes(LongSlice longs, IntSlice ints, long i) {
        return List.of(
                () -> longs.setRelease(i, 1),
                () -> longs.compareAndSet(i, 0, 1),
                () -> longs.getAndAdd(i, 1),
                () -> ints.setRelease(i, 1),
                () -> ints.compareAndSet(i, 0, 1),
                () -> ints.getAndAdd(i, 1));
    }

    private static void assertAllSay(Class<? extends Throwable> type, String part, List<Executable> calls) {
        for (Executable call : calls) {
            String message = assertThrows(type, call).getMessage();
            assertTrue(message.contains(part), message);
        }
    }

    @Test
    void aMisalignedFieldIsRefused() {
        MemoryLayout packed = structLayout(
                paddingLayout(2), JAVA_LONG_UNALIGNED.withName("big"), JAVA_INT_UNALIGNED.withName("small"));
        try (SliceArena arena = SliceArena.ofConfined()) {
            StructSlice own = StructSlice.make(arena, packed, 1);
            for (StructSlice rows : List.of(own, StructSlice.wrap(arena, packed, own.asSegment()))) {
                assertAllSay(IllegalArgumentException.class, "misaligned atomic access", writes(rows, 0));
                assertAllSay(
                        IllegalArgumentException.class,
                        "is not a multiple of 8",
                        List.of(() -> StructField.ofLong(packed, "big").getAcquire(rows, 0)));
                assertAllSay(
                        IllegalArgumentException.class,
                        "is not a multiple of 4",
                        List.of(() -> StructField.ofInt(packed, "small").getAcquire(rows, 0)));
            }
            assertEquals("[{0 0}]", own.toString());
        }
    }

    @Test
    void readOnlyMemoryCanOnlyBeRead() {
        try (Arena owner = Arena.ofConfined();
                SliceArena arena = SliceArena.ofConfined()) {
            MemorySegment memory = owner.allocate(16, 8).asReadOnly();
            LongSlice longs = LongSlice.wrap(arena, memory);
            IntSlice ints = IntSlice.wrap(arena, memory);
            assertAllSay(IllegalArgumentException.class, "read-only", writes(longs, ints, 0));
            for (ByteOrder order : List.of(LITTLE_ENDIAN, BIG_ENDIAN)) {
                StructSlice rows = StructSlice.wrap(arena, counters(order), memory);
                assertAllSay(IllegalArgumentException.class, "read-only", writes(rows, 0));
            }
            assertEquals(0, longs.getAcquire(0) + longs.getAcquire(1) + ints.getAcquire(0));
        }
    }

    @Test
    void indicesAndLivenessAreChecked() {
        SliceArena arena = SliceArena.ofConfined();
        LongSlice longs = LongSlice.make(arena, 1, 4);
        IntSlice ints = IntSlice.make(arena, 1, 4);
        StructSlice rows = StructSlice.make(arena, counters(LITTLE_ENDIAN), 1, 4);
        var bounds = IndexOutOfBoundsException.class;
        assertAllSay(bounds, "index out of range [1] with length 1", writes(longs, ints, 1));
        assertAllSay(bounds, "index out of range [1] with length 1", writes(rows, 1));
        assertAllSay(bounds, "index out of range [-1]", List.of(() -> longs.getAcquire(-1), () -> ints.getAcquire(-1)));

        StructSlice wrapped;
        try (Arena owner = Arena.ofConfined()) {
            wrapped = StructSlice.wrap(arena, rows.layout(), owner.allocate(rows.layout()));
        }
        assertAllSay(IllegalStateException.class, "the wrapped memory is closed", writes(wrapped, 0));
        arena.close();
        assertAllSay(IllegalStateException.class, "the arena is closed", writes(longs, ints, 0));
        assertAllSay(IllegalStateException.class, "the arena is closed", writes(rows, 0));
        assertFails(IllegalStateException.class, "the arena is closed", () -> longs.getAcquire(0));
    }
}
