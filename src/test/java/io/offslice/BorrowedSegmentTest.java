package io.offslice;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Arenas;
import io.offslice.testing.Garbage;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** How long borrowed segments and pins last, and what they cost the arena meanwhile. */
class BorrowedSegmentTest {
    private static final List<Consumer<LongSlice>> WAYS_TO_GROW = List.of(
            s -> s.append(9),
            s -> s.appendAll(9, 9, 9),
            s -> s.appendAll(s),
            s -> s.appendAll(s.asSegment()),
            s -> s.extend(5),
            s -> s.grow(5),
            s -> assertTrue(s.tryGrow(5)),
            s -> s.insert(0, 9),
            s -> s.replace(0, 1, s));

    @ParameterizedTest
    @EnumSource
    void growthLeavesTheOldElementsInABorrowedSegment(Arenas kind) {
        try (SliceArena arena = kind.open()) {
            for (int len : new int[] {2, 16, 8192}) {
                for (Consumer<LongSlice> grow : WAYS_TO_GROW) {
                    try (LongSlice s = LongSlice.nil(arena)) {
                        for (int i = 0; i < len; i++) {
                            s.append(i);
                        }
                        long[] before = s.reslice(0, s.cap()).toArray();
                        MemorySegment borrowed = s.asSegment();
                        grow.accept(s);
                        s.fill(-1).extend(10L * len);
                        try (LongSlice other = LongSlice.make(arena, len).fill(77)) {
                            assertArrayEquals(before, borrowed.toArray(JAVA_LONG));
                            borrowed.fill((byte) 0);
                            assertEquals(77L * len, other.sum());
                        }
                    }
                    assertEquals(0, arena.stats().liveBlocks());
                }
            }
        }
    }

    @Test
    void givingUpTheContentsFreesTheOutgrownBlocks() {
        try (SliceArena arena = SliceArena.ofConfined();
                LongSlice other = LongSlice.nil(arena)) {
            SliceScope scope = arena.newScope();
            List<Consumer<LongSlice>> ways = List.of(
                    LongSlice::release,
                    LongSlice::close,
                    LongSlice::shrink,
                    LongSlice::clip,
                    s -> scope.release(),
                    s -> s.discardFront(0),
                    s -> s.discardFront(1),
                    s -> s.discardFront(s.len()),
                    s -> s.reslice(1),
                    s -> s.remake(1),
                    s -> s.remake(0),
                    s -> s.assign(other),
                    s -> s.moveFrom(other),
                    s -> s.view(other, 0, 0));
            for (Consumer<LongSlice> giveUp : ways) {
                LongSlice s = outgrowTwice(LongSlice.nil(scope));
                assertEquals(3, arena.stats().liveBlocks());
                giveUp.accept(s);
                assertEquals(s.block > 0 ? 1 : 0, arena.stats().liveBlocks());
                scope.release();
            }
        }
    }

    @Test
    void theOutgrownBlocksGoWithTheContents() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            LongSlice s = outgrowTwice(LongSlice.nil(arena));
            s.reslice(0, 0).append(1).removeLast();
            LongSlice heir = LongSlice.nil(arena).moveFrom(s).swap(s).swap(s);
            s.close();
            assertEquals(3, arena.stats().liveBlocks());
            heir.close();
            assertEquals(0, arena.stats().liveBlocks());
        }
    }

    private static LongSlice outgrowTwice(LongSlice s) {
        for (int n : new int[] {100, 1000, 10_000}) {
            assertEquals(s.len() * Long.BYTES, s.asSegment().byteSize());
            s.extend(n).append(1).reslice(0, s.len() - 1);
        }
        return s;
    }

    @Test
    void memoryStaysBoundedWhenEveryTurnBorrows() {
        List<Consumer<ByteSlice>> consumers = List.of(s -> s.discardFront(700), s -> s.reslice(700), ByteSlice::clip);
        for (Consumer<ByteSlice> consume : consumers) {
            try (SliceArena arena = SliceArena.ofConfined();
                    ByteSlice s = ByteSlice.make(arena, 100)) {
                for (int turn = 0; turn < 2000; turn++) {
                    ByteBuffer borrowed = s.extend(700).asByteBuffer();
                    assertEquals(s.len(), borrowed.remaining());
                    consume.accept(s);
                    assertTrue(arena.stats().liveBytes() <= 4 * (s.len() + 700), "turn " + turn);
                }
            }
        }
        try (SliceArena arena = SliceArena.ofConfined();
                ByteSlice s = ByteSlice.nil(arena)) {
            while (s.extend(700).asSegment().byteSize() < 8 << 20) {
                assertTrue(arena.stats().liveBytes() <= 5 * s.cap() + 128);
            }
        }
    }

    @Test
    void anAddressGivenToNativeCodeIsBorrowedToo() {
        try (SliceArena arena = SliceArena.ofConfined();
                Arena stack = Arena.ofConfined();
                LongSlice s = LongSlice.of(arena, 1, 2)) {
            GoHeader.write(s, stack.allocate(GoHeader.LAYOUT));
            s.append(3);
            assertEquals(2, arena.stats().liveBlocks());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aPinOutlivesTheScope(Arenas kind) {
        try (SliceArena arena = kind.open()) {
            SliceScope scope = arena.newScope();
            List<Pin> pins = new ArrayList<>();
            for (long request = 0; request < 3; request++) {
                try (scope) {
                    LongSlice s = LongSlice.nil(scope).append(request).append(-request);
                    pins.add(s.pin());
                    s.append(5).set(0, 6);
                }
            }
            for (int request = 0; request < 3; request++) {
                Pin pin = pins.get(request);
                assertArrayEquals(new long[] {request, -request}, pin.segment().toArray(JAVA_LONG));
                pin.close();
                pin.close();
                assertEquals(
                        "the pin is closed",
                        assertThrows(IllegalStateException.class, pin::segment).getMessage());
            }
            assertEquals(0, arena.stats().liveBlocks());
        }
    }

    @Test
    void aPinOfNilIsEmptyAndEveryPinEndsWithItsArena() {
        SliceArena arena = SliceArena.ofConfined();
        Pin empty = LongSlice.nil(arena).pin();
        Pin pin = LongSlice.of(arena, 1).pin();
        MemorySegment segment = pin.segment();
        assertEquals(0, empty.segment().byteSize());
        arena.close();
        assertThrows(IllegalStateException.class, pin::segment);
        assertThrows(IllegalStateException.class, () -> segment.get(JAVA_LONG, 0));
        pin.close();
    }

    @Test
    void keepingOutgrownBlocksMakesNoGarbage() {
        Garbage.assertNone(Workloads.class);
    }

    public static final class Workloads implements Garbage.Workloads {
        @Override
        public void define(SliceArena arena, BiConsumer<String, Runnable> measure) {
            LongSlice s = LongSlice.nil(arena);
            MemorySegment header = Arena.global().allocate(GoHeader.LAYOUT);
            measure.accept("lend and grow", () -> {
                for (int i = 0; i < 300; i++) {
                    GoHeader.write(s.append(i), header);
                }
                s.release();
            });
        }
    }
}
