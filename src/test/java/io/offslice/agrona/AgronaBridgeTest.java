package io.offslice.agrona;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ArenaLimitException;
import io.offslice.ArenaStats;
import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.testing.Arenas;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.agrona.DirectBuffer;
import org.agrona.MutableDirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;
import org.agrona.concurrent.status.AtomicCounter;
import org.agrona.concurrent.status.CountersManager;
import org.agrona.concurrent.status.CountersReader;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class AgronaBridgeTest {
    @AutoClose
    private final SliceArena arena =
            SliceArena.builder().name("orders").limit(1 << 20).build();

    private final ByteSlice slice = ByteSlice.nil(arena);
    private final MutableDirectBuffer buffer = AgronaBridge.buffer(slice);

    @Test
    void writesGrowTheSliceAndItsLengthIsTheirEnd() {
        assertEquals(0, buffer.capacity());
        buffer.putInt(4, 7);
        assertEquals(8, slice.len());
        assertEquals(128, buffer.capacity());
        assertEquals(0, buffer.getLong(120));
        buffer.checkLimit(1000);
        assertEquals(8, slice.len());
        buffer.putByte(99_999, (byte) 1);
        assertEquals(100_000, slice.len());
        assertEquals(7, slice.getInt(4));
    }

    @Test
    void theBufferFollowsWhateverTheHeaderDoes() {
        for (Runnable change : List.<Runnable>of(
                () -> slice.appendLong(1),
                () -> slice.extend(70_000),
                () -> slice.reslice(3),
                () -> slice.reslice(0, 9, 9),
                () -> slice.remake(9))) {
            change.run();
            slice.setLong(0, slice.cap());
            assertEquals(slice.cap(), buffer.getLong(0));
            assertEquals(slice.cap(), buffer.capacity());
            assertEquals(slice.cap(), buffer.byteBuffer().capacity());
            assertEquals(slice.cap(), Long.reverseBytes(buffer.byteBuffer().getLong(0)));
            assertEquals(slice.asSegment().address(), buffer.addressOffset());
            assertEquals(slice.cap(), new UnsafeBuffer(buffer).getLong(0));
        }
        slice.release();
        assertEquals(0, buffer.byteBuffer().capacity());
        assertThrows(IndexOutOfBoundsException.class, () -> buffer.getByte(0));
    }

    /** A checked arena poisons a block that it gets back. */
    @Test
    void anAddressOrByteBufferOutlivesGrowthUntilTheSliceIsReleased() {
        try (SliceArena checked = Arenas.CHECKED.open();
                ByteSlice s = ByteSlice.nil(checked)) {
            MutableDirectBuffer growing = AgronaBridge.buffer(s);
            growing.putLong(0, 42);
            var byAddress = new UnsafeBuffer(growing.addressOffset(), 8);
            growing.putByte(1000, (byte) 1);
            ByteBuffer byBuffer = growing.byteBuffer();
            growing.putByte(100_000, (byte) 1);
            assertEquals(42, byAddress.getLong(0));
            assertEquals(42, byBuffer.get(0));
            assertEquals(3, checked.stats().liveBlocks());
            s.release();
            assertEquals(0, checked.stats().liveBlocks());
        }
    }

    @Test
    void afterTheArenaClosesNotEvenAgronaGetsTheAddress() {
        buffer.putLong(0, 1);
        arena.close();
        assertThrows(IllegalStateException.class, () -> buffer.getLong(0));
        assertThrows(IllegalStateException.class, () -> buffer.putLong(0, 1));
        assertThrows(IllegalStateException.class, () -> new UnsafeBuffer(new byte[8]).putBytes(0, buffer, 0, 8));
        assertThrows(IllegalStateException.class, () -> new UnsafeBuffer().wrap(buffer));
    }

    @Test
    void aRefusedWriteChangesNothing() {
        assertThrows(ArenaLimitException.class, () -> buffer.putStringAscii(0, "x".repeat(2 << 20)));
        assertThrows(IndexOutOfBoundsException.class, () -> buffer.putLong(Integer.MAX_VALUE - 4, 1));
        assertThrows(
                IndexOutOfBoundsException.class, () -> AgronaBridge.append(slice, new UnsafeBuffer(new byte[4]), 1, 4));
        assertThrows(
                IllegalArgumentException.class,
                () -> buffer.putBytes(0, ByteBuffer.allocate(8).limit(4), 8));
        assertTrue(slice.isNil());
    }

    @Test
    void appendsFromAnyBuffer() {
        byte[] bytes = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
        for (DirectBuffer source : List.of(
                new UnsafeBuffer(bytes, 1, 11),
                new UnsafeBuffer(ByteBuffer.wrap(bytes).slice(1, 11)),
                new UnsafeBuffer(ByteBuffer.allocateDirect(12).put(bytes), 1, 11),
                AgronaBridge.buffer(ByteSlice.of(arena, bytes).reslice(1)))) {
            assertArrayEquals(
                    new byte[] {0, 2, 3, 4, 5, 6, 7, 8, 9, 10},
                    AgronaBridge.append(slice.remake(1), source, 1, 9).toArray());
        }
    }

    private interface SelfCopy {
        void run(MutableDirectBuffer buffer, int to, int from, int length);
    }

    /** A checked arena poisons the block that growth releases, so a copy from it would show. */
    @Test
    void copiesWithinItselfByEveryRouteThroughOverlapAndGrowth() {
        List<SelfCopy> routes = List.of(
                (b, to, from, n) -> b.putBytes(to, b, from, n),
                (b, to, from, n) -> b.getBytes(from, b, to, n),
                (b, to, from, n) -> b.putBytes(to, new UnsafeBuffer(b), from, n),
                (b, to, from, n) -> b.putBytes(to, b.byteBuffer(), from, n),
                (b, to, from, n) -> {
                    b.checkLimit(to + n);
                    b.getBytes(from, new UnsafeBuffer(b), to, n);
                });
        try (SliceArena checked = Arenas.CHECKED.open();
                ByteSlice s = ByteSlice.nil(checked)) {
            for (SelfCopy route : routes) {
                for (int to = 0; to < 24; to++) {
                    byte[] expected = new byte[48];
                    for (int i = 0; i < 32; i++) {
                        expected[i] = (byte) (i + 1);
                    }
                    s.remake(0, 32).appendAll(expected, 0, 32);
                    System.arraycopy(expected, 9, expected, to, 19);
                    route.run(AgronaBridge.buffer(s), to, 9, 19);
                    assertArrayEquals(expected, s.grow(48).reslice(0, 48).toArray());
                }
            }
            s.remake(0, 2).appendAll(1, 2);
            assertArrayEquals(
                    new byte[] {1, 2, 1, 2},
                    AgronaBridge.append(s, new UnsafeBuffer(AgronaBridge.buffer(s)), 0, 2)
                            .toArray());
        }
    }

    private static CountersManager manager(int counters) {
        return new CountersManager(
                new UnsafeBuffer(ByteBuffer.allocateDirect(counters * CountersReader.METADATA_LENGTH)),
                new UnsafeBuffer(ByteBuffer.allocateDirect(counters * CountersReader.COUNTER_LENGTH)));
    }

    private static Map<String, Long> read(CountersManager manager) {
        Map<String, Long> values = new HashMap<>();
        manager.forEach((long value, int _, String label) -> values.put(label, value));
        return values;
    }

    @Test
    void everyStatisticHasACounter() throws Exception {
        CountersManager manager = manager(32);
        ArenaCounters counters = AgronaBridge.counters(arena, manager::newCounter);
        assertEquals(1 << 20, read(manager).get("offslice limit: orders"));
        slice.extend(100).extend(1000).extend(5000).remake(10);
        assertThrows(ArenaLimitException.class, () -> slice.extend(2 << 20));
        counters.publish();

        Map<String, Object> expected = new HashMap<>();
        for (var method : ArenaStats.class.getMethods()) {
            if (method.getReturnType() == long.class) {
                expected.put("offslice " + method.getName() + ": orders", method.invoke(arena.stats()));
            }
        }
        assertEquals(expected, read(manager));
        counters.close();
        assertEquals(Map.of(), read(manager));
        assertThrows(IllegalStateException.class, counters::publish);
    }

    @Test
    void aManagerThatRunsOutGetsItsCountersBack() {
        CountersManager manager = manager(4);
        assertThrows(
                IllegalStateException.class,
                () -> AgronaBridge.counters(arena, manager::newCounter).close());
        assertEquals(Map.of(), read(manager));
    }

    @Test
    void anErrorLeaksNoCounterEither() {
        CountersManager manager = manager(32);
        Function<String, AtomicCounter> failing = label -> {
            if (read(manager).size() == 3) {
                throw new NoSuchMethodError(label);
            }
            return manager.newCounter(label);
        };
        assertThrows(
                NoSuchMethodError.class,
                () -> AgronaBridge.counters(arena, failing).close());
        assertEquals(Map.of(), read(manager));
    }
}
