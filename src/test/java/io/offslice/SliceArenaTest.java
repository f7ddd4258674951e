package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.FlakySource;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class SliceArenaTest {
    private static final int MIB = 1 << 20;

    @Test
    void defaults() {
        try (SliceArena confined = SliceArena.ofConfined();
                SliceArena shared = SliceArena.ofShared()) {
            assertTrue(shared.isShared() && confined.isOpen() && !confined.isShared());
            assertEquals(Growth.GO_1_18, confined.growth());
            assertEquals(Runtime.getRuntime().maxMemory(), confined.stats().limit());
            assertEquals(0, confined.stats().reservedBytes());
            assertEquals("SliceArena[" + shared.name() + ", shared]", shared.toString());
            assertSame(confined, LongSlice.nil(confined).arena());
        }
    }

    @Test
    void badOptionsAreRefused() {
        assertMessage(
                "the limit cannot be negative: -1", () -> SliceArena.builder().limit(-1));
        assertMessage(
                "the reserve cannot be negative: -1", () -> SliceArena.builder().reserve(-1));
        assertMessage(
                "an arena's name cannot be blank", () -> SliceArena.builder().name(" "));
        assertMessage(
                "the reserve of 9 bytes is above the limit of 8; raise that with limit(bytes)",
                () -> SliceArena.builder().limit(8).reserve(9).build().close());
    }

    @Test
    void theReserveIsTakenAtOnceAndKept() {
        FlakySource source = new FlakySource(false);
        try (SliceArena arena = SliceArena.builder().reserve(MIB - 1).build(source)) {
            assertEquals(MIB, source.outstanding);
            ByteSlice.make(arena, MIB).remake(100).close();
            arena.trim();
            assertEquals(MIB, arena.stats().reservedBytes());
            ByteSlice.make(arena, MIB).close();
            assertEquals(2, source.taken.size());
        }
        assertEquals(0, source.outstanding);
    }

    @Test
    void anArenaWithALimitOfZeroRefusesEveryBlock() {
        try (SliceArena arena = SliceArena.builder().limit(0).reserve(0).build();
                LongSlice empty = LongSlice.make(arena, 0)) {
            assertThrows(ArenaLimitException.class, () -> empty.append(1));
        }
    }

    @Test
    void anotherThreadCanCloseNeitherAConfinedArenaNorItsScope() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            for (AutoCloseable resource : List.of(arena, arena.newScope())) {
                CompletableFuture.runAsync(() -> assertThrows(WrongThreadException.class, resource::close))
                        .join();
            }
            assertTrue(arena.isOpen());
        }
    }

    @Test
    void aRefusalNamesItsCauseAndTheCure() {
        FlakySource source = new FlakySource(false);
        try (SliceArena arena = SliceArena.builder().name("a").limit(MIB).build(source);
                ByteSlice s = ByteSlice.of(arena, 1, 2, 3)) {
            assertEquals(
                    "arena a cannot supply 1048576 bytes: its limit is reached (live 8, reserved 16384, limit 1048576)."
                            + " Raise it with SliceArena.builder().limit(bytes). If slices are being leaked,"
                            + " SliceArena.builder().checked() shows where they were made",
                    assertThrows(ArenaLimitException.class, () -> s.remake(MIB)).getMessage());
            source.fails = _ -> true;
            String message = assertThrows(ArenaLimitException.class, () -> s.remake(MIB / 2))
                    .getMessage();
            assertTrue(message.contains("the system refused memory"), message);
            assertThrows(
                    ArenaLimitException.class,
                    () -> SliceArena.builder().reserve(1).build(source));
            source.fails = _ -> false;
            assertEquals("[1 2 3]", s.toString());
            assertEquals(MIB / 2, s.remake(MIB / 2).len());
        }
    }

    @Test
    void closeCanBeCalledAgainWhenAChunkWasBusy() {
        FlakySource source = new FlakySource(false);
        SliceArena arena = SliceArena.builder().build(source);
        List<ByteSlice> live = List.of(ByteSlice.make(arena, MIB), ByteSlice.make(arena, MIB));
        int busy = source.calls;
        // The close asks for each of the two chunks, and then once more for the busy one.
        source.fails = call -> call == busy || call == busy + 2;
        assertThrows(IllegalStateException.class, arena::close);
        assertFalse(arena.isOpen());
        assertEquals(MIB, arena.stats().reservedBytes());
        arena.close();
        live.forEach(Slice::close);
        assertEquals(0, source.outstanding);
        assertEquals(0, arena.stats().liveBlocks() + arena.stats().liveBytes());
        assertThrows(IllegalStateException.class, arena::trim);
    }

    @Test
    void elementsAndBorrowedSegmentsDieWithTheArena() {
        SliceArena arena = SliceArena.ofConfined();
        LongSlice s = LongSlice.make(arena, 100, 200);
        MemorySegment borrowed = s.asSegment();
        arena.close();
        for (Executable use : List.<Executable>of(() -> s.set(0, s.get(0)), () -> s.set(0, 1), () -> s.append(1))) {
            assertEquals(
                    "the arena is closed",
                    assertThrows(IllegalStateException.class, use).getMessage());
        }
        assertThrows(IllegalStateException.class, () -> borrowed.get(ValueLayout.JAVA_LONG, 0));
    }

    @Test
    void blocksStayInTheirArenaButElementsCross() {
        try (SliceArena a = SliceArena.builder().name("a").build();
                SliceArena b = SliceArena.builder().name("b").build()) {
            LongSlice s = LongSlice.of(a, 1, 2);
            LongSlice t = LongSlice.of(b, 3);
            String message = "different arenas: a slice of a cannot hold a block of b; copy with appendAll or copyFrom";
            assertMessage(message, () -> s.assign(t));
            assertMessage(message, () -> s.assign(t, 0, 1));
            assertMessage(message, () -> s.assign(t, 0, 1, 1));
            assertMessage(message, () -> s.moveFrom(t));
            assertMessage(message, () -> s.swap(t));
            assertEquals(1, s.appendAll(t).copyFrom(t));
            assertEquals("[3 2 3]", s.toString());

            t.close();
            for (Executable use : List.<Executable>of(
                    () -> s.appendAll(t),
                    () -> s.copyFrom(t),
                    () -> s.replace(0, 1, t),
                    () -> s.assign(t),
                    () -> t.assign(s),
                    () -> t.appendAll(s),
                    () -> t.copyFrom(s),
                    () -> t.replace(0, 0, s),
                    () -> t.insertAll(1, s),
                    () -> t.insert(1, 1),
                    () -> t.append(1))) {
                assertEquals(
                        "the slice is closed",
                        assertThrows(IllegalStateException.class, use).getMessage());
            }
        }
    }

    @Test
    void indexMessagesAreGos() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            LongSlice s = LongSlice.make(arena, 3, 9);
            for (long index : new long[] {3, 1L << 32, 1L << 61, Long.MAX_VALUE}) {
                Exception e = assertThrows(IndexOutOfBoundsException.class, () -> s.set(index, 1));
                assertEquals("index out of range [" + index + "] with length 3", e.getMessage());
            }
            Exception negative = assertThrows(IndexOutOfBoundsException.class, () -> s.set(0, s.get(-1)));
            assertEquals("index out of range [-1]", negative.getMessage());
            Exception empty = assertThrows(
                    IndexOutOfBoundsException.class, () -> s.release().set(0, 1));
            assertEquals("index out of range [0] with length 0", empty.getMessage());
        }
    }

    private static void assertMessage(String message, Executable use) {
        assertEquals(message, assertThrows(IllegalArgumentException.class, use).getMessage());
    }
}
