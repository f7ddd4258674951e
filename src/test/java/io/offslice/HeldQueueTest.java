package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A queue whose front is held by a view cannot move its elements, so it gets its capacity back when it grows. */
class HeldQueueTest {
    private static final int CAPACITY = 4096;

    @ParameterizedTest
    @EnumSource(names = "ZERO_SIZE", mode = EnumSource.Mode.EXCLUDE)
    void itTakesOneBlockForEachCapacityOfElements(Kind kind) {
        try (SliceArena arena = SliceArena.ofConfined()) {
            Slice queue = kind.nil(arena).remake(0, CAPACITY);
            Slice packet = kind.nil(arena).remake(200);
            Slice frame = kind.nil(arena);
            Random random = new Random(1);
            long total = 0;
            for (int i = 0; i < 2000; i++) {
                long n = random.nextLong(1, 201);
                total += n;
                var _ = i % 2 == 0 ? Builtins.append(queue, packet, 0, n) : queue.extend(n);
                long whole = queue.len() - random.nextInt(2);
                frame.view(queue, 0, whole);
                queue.discardFront(whole);
                HeaderInvariants.check(queue, "packet " + i);
                assertTrue(queue.cap() < 2 * CAPACITY, "the capacity must not creep up");
            }
            long blocks = arena.stats().allocations();
            assertTrue(blocks <= 3 + total / (CAPACITY - 200), blocks + " blocks");
        }
    }

    @Test
    void itMakesDoWithLessWhenTheArenaCannotSpareThat() {
        try (SliceArena arena = SliceArena.builder().limit(96 << 10).build()) {
            ByteSlice queue = ByteSlice.make(arena, 64 << 10);
            ByteSlice frame = queue.alias();
            assertEquals("[7]", queue.discardFront(frame.len()).append(7).toString());
            assertEquals(8, queue.cap());
        }
    }

    @Test
    void aResliceBringsBackGosCapacities() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            LongSlice queue = LongSlice.make(arena, 1000);
            LongSlice frame = queue.alias();
            assertEquals(
                    8, queue.discardFront(frame.len() - 5).reslice(1).append(7).cap());
        }
    }

    @Test
    void theFrontOfAClosedArenasQueueStays() {
        SliceArena arena = SliceArena.ofConfined();
        LongSlice queue = LongSlice.make(arena, 10, 1024).discardFront(1);
        arena.close();
        assertThrows(IllegalStateException.class, () -> queue.discardFront(1));
    }
}
