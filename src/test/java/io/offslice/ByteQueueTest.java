package io.offslice;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Arenas;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayDeque;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ByteQueueTest {
    private record Frame(ByteSlice view, long start) {}

    private static byte streamAt(long position) {
        return (byte) (position % 251);
    }

    @ParameterizedTest
    @EnumSource
    void framesThatViewsHoldSurviveAndMemoryStaysBounded(Arenas kind) {
        SplittableRandom random = new SplittableRandom(1);
        ArrayDeque<Frame> held = new ArrayDeque<>();
        try (SliceArena arena = kind.open();
                ByteSlice queue = ByteSlice.nil(arena)) {
            long consumed = 0;
            for (int round = 0; round < 3000 || !held.isEmpty(); round++) {
                for (int i = random.nextInt(100); i > 0; i--) {
                    queue.append(streamAt(consumed + queue.len()));
                }
                long n = random.nextLong(queue.len() + 1);
                if (round < 3000 && random.nextInt(4) == 0) {
                    held.add(new Frame(queue.slice(0, n, n), consumed));
                }
                consumed += n;
                assertStream(queue.discardFront(n), consumed);
                if (held.size() > 4 || (!held.isEmpty() && random.nextInt(3) == 0)) {
                    Frame oldest = held.remove();
                    assertStream(oldest.view(), oldest.start());
                    oldest.view().close();
                }
            }
            assertTrue(arena.stats().peakLiveBytes() < 8192, arena.stats().toString());
        }
    }

    private static void assertStream(ByteSlice slice, long start) {
        for (long i = 0; i < slice.len(); i++) {
            assertEquals(streamAt(start + i), slice.get(i));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "0, 5000", "100, 7", "8192, 1", "8192, 1000", "40000, 7", "40000, 4900", "40000, 9000"})
    void aSoleOwnerSettlesInOneBlockAndMovesLittle(int backlog, int step) {
        try (SliceArena arena = SliceArena.ofConfined();
                ByteSlice queue = ByteSlice.make(arena, backlog)) {
            long moved = 0;
            long rounds = 20 + 2L * backlog / step;
            for (long round = 0; round < rounds; round++) {
                long before = queue.extend(step).start;
                moved += queue.discardFront(step).start == before + step ? 0 : backlog;
            }
            assertTrue(arena.stats().growths() <= 1, arena.stats().toString());
            assertTrue(moved <= 8 * rounds * step, "moved " + moved);
        }
    }

    @Test
    void withAViewItIsAResliceAndNeedsNoMemory() {
        try (SliceArena arena = SliceArena.builder().limit(1 << 20).build();
                ByteSlice queue = ByteSlice.make(arena, 1 << 20).fill(0, 4, 7);
                ByteSlice view = queue.slice(0, 4)) {
            assertEquals(1, queue.discardFront((1 << 20) - 1).cap());
            assertEquals(0, queue.discardFront(1).cap());
            assertArrayEquals(new byte[] {7, 7, 7, 7}, view.toArray());
        }
    }

    @Test
    void capacityComesBackOnceTheViewHasGoneButNeverPassesItsOldEnd() {
        try (SliceArena arena = SliceArena.ofConfined();
                ByteSlice queue = ByteSlice.of(arena, 1, 2, 3, 4, 5, 6, 7).reslice(0, 5, 6)) {
            try (ByteSlice _ = queue.alias()) {
                assertEquals(3, queue.discardFront(3).cap());
            }
            assertEquals(6, queue.discardFront(0).cap());
            assertArrayEquals(new byte[] {4, 5}, queue.toArray());
        }
    }

    @Test
    void wrappedMemoryIsNeverRewritten() {
        try (Arena owner = Arena.ofConfined();
                SliceArena arena = SliceArena.ofConfined()) {
            MemorySegment memory = owner.allocateFrom(ValueLayout.JAVA_BYTE, new byte[] {1, 2, 3});
            assertEquals(3, ByteSlice.wrap(arena, memory).discardFront(2).get(0));
            assertArrayEquals(new byte[] {1, 2, 3}, memory.toArray(ValueLayout.JAVA_BYTE));
        }
    }

    @Test
    void onlyTheLengthCanBeDiscarded() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            ByteSlice queue = ByteSlice.make(arena, 2, 8);
            assertThrows(IndexOutOfBoundsException.class, () -> queue.discardFront(3));
            assertThrows(IndexOutOfBoundsException.class, () -> queue.discardFront(-1));
            assertEquals(2, queue.len());
            assertTrue(queue.release().discardFront(0).isNil());
        }
    }
}
