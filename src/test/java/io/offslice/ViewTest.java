package io.offslice;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Arenas;
import java.lang.foreign.Arena;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The calls that Go lacks: ranges checked against the length, shrinking, adopting, and wrapping a loan. */
class ViewTest {
    private final SliceArena arena = SliceArena.builder().name("a").build();

    @AfterEach
    void close() {
        arena.close();
    }

    @Test
    void aViewSeesAnyTypeAndHoldsItsBlock() {
        ByteSlice bytes = ByteSlice.make(arena, 24, 64);
        LongSlice longs = LongSlice.nil(arena).view(bytes, 8, 24);
        longs.set(1, 0x0000_0002_0000_0001L);
        assertEquals(1, bytes.get(16));
        bytes.close();
        ByteSlice.make(arena, 64).fill(9);
        assertEquals(List.of(2L, 2L), List.of(longs.len(), longs.cap()));
        assertEquals("[1 2]", IntSlice.nil(arena).view(longs, 1, 2).toString());
        assertEquals(
                2,
                StructSlice.nil(arena, MemoryLayout.structLayout(JAVA_INT, JAVA_INT))
                        .view(longs, 0, 2)
                        .len());
        assertEquals("[0]", longs.view(longs, 0, 1).toString());
        assertFalse(longs.view(longs, 1, 1).isNil() || longs.isShared());
        assertTrue(longs.view(ByteSlice.nil(arena), 0, 0).isNil());
    }

    @Test
    void aBadViewChangesNothing() {
        ByteSlice bytes = ByteSlice.make(arena, 24, 64);
        LongSlice longs = LongSlice.of(arena, 5);
        assertOutOfRange("slice bounds out of range [:32] with length 24", () -> longs.view(bytes, 0, 32));
        assertOutOfRange("slice bounds out of range [16:8]", () -> longs.view(bytes, 16, 8));
        assertOutOfRange("slice bounds out of range [-8:]", () -> longs.view(bytes, -8, 8));
        assertOutOfRange("slice bounds out of range [:-8]", () -> longs.view(bytes, 0, -8));
        assertIllegal("cannot view 12 bytes as a whole number of 8-byte", () -> longs.view(bytes, 0, 12));
        assertIllegal("alignment of 8", () -> longs.view(bytes, 4, 12));
        assertIllegal(
                "0-byte elements",
                () -> StructSlice.nil(arena, MemoryLayout.structLayout()).view(bytes, 0, 1));
        try (SliceArena other = SliceArena.ofConfined()) {
            assertIllegal("different arenas", () -> longs.view(LongSlice.make(other, 1), 0, 1));
        }
        assertEquals("[5]", longs.toString());
    }

    @Test
    void appendRangeStopsAtTheLength() {
        LongSlice s = LongSlice.make(arena, 0, 4).appendAll(1, 2, 3);
        assertOutOfRange("slice bounds out of range [:4] with length 3", () -> s.appendRange(s, 1, 4));
        assertEquals("[1 2 3 2 3]", s.appendRange(s, 1, 3).appendRange(s, 5, 5).toString());
    }

    @Test
    void appendWithinCapNeverGrows() {
        try (Arena owner = Arena.ofConfined()) {
            MemorySegment memory = owner.allocate(JAVA_INT, 2);
            IntSlice s = IntSlice.wrap(arena, memory)
                    .reslice(0, 0)
                    .appendWithinCap(4)
                    .appendWithinCap(5);
            assertOutOfRange("index out of range [2] with capacity 2", () -> s.appendWithinCap(6));
            assertEquals("[4 5]", s.toString());
            assertEquals(5, memory.getAtIndex(JAVA_INT, 1));
            s.close();
            assertThrows(IllegalStateException.class, () -> s.appendWithinCap(6));
        }
        assertOutOfRange(
                "index out of range [1] with capacity 1",
                () -> LongSlice.nil(arena).append(1).appendWithinCap(2));
    }

    @ParameterizedTest
    @EnumSource
    void shrinkMovesOnlyToASmallerBlock(Arenas kind) {
        try (SliceArena own = kind.open();
                LongSlice s = LongSlice.nil(own)) {
            for (int len : new int[] {1, 5, 1000, 5000, 70_000}) {
                s.remake(100_000).set(99_999, len);
                assertEquals(len, s.reslice(100_000 - len).shrink().get(len - 1));
                assertEquals(len, s.cap());
                assertEquals(SliceArena.sizeClass(8L * len), own.stats().liveBytes());
                long allocations = own.stats().allocations();
                s.shrink();
                assertEquals(allocations, own.stats().allocations());
            }
            assertFalse(s.reslice(0, 0).shrink().isNil());
            assertEquals(0, own.stats().liveBlocks());
            assertTrue(s.release().shrink().isNil());
        }
    }

    @Test
    void aRefusedShrinkChangesNothingAndWrappedMemoryStays() {
        try (SliceArena tight = SliceArena.builder().limit(65_536).build();
                Arena owner = Arena.ofConfined()) {
            ByteSlice s = ByteSlice.make(tight, 3, 65_536);
            assertThrows(ArenaLimitException.class, s::shrink);
            assertEquals(65_536, s.cap());
            MemorySegment memory = owner.allocate(4096);
            assertEquals(
                    memory.address(),
                    ByteSlice.wrap(tight, memory)
                            .reslice(0, 3)
                            .shrink()
                            .asSegment()
                            .address());
        }
    }

    @Test
    void aScopeAdoptsFromTheArenaOrAnotherScope() {
        SliceScope first = arena.newScope();
        SliceScope second = arena.newScope();
        LongSlice s = LongSlice.of(arena, 1);
        LongSlice bystander = LongSlice.of(arena, 2);
        assertSame(s, first.adopt(first.adopt(s)));
        second.adopt(s);
        first.release();
        assertEquals("[1]", s.toString());
        second.release();
        assertTrue(s.isNil());
        s.append(3);
        try (Arena owner = Arena.ofConfined()) {
            LongSlice wrapped = LongSlice.wrap(second, owner.allocate(8, 8));
            second.release();
            assertTrue(s.isNil() && wrapped.isNil());
        }
        assertEquals("[2]", bystander.toString());
        try (SliceArena other = SliceArena.ofConfined()) {
            assertIllegal("a scope of a cannot adopt", () -> first.adopt(LongSlice.nil(other)));
        }
    }

    @ParameterizedTest
    @EnumSource
    void wrappingALoanTakesAShare(Arenas kind) {
        for (int bytes : new int[] {8, 64, 1408, 40_960, 1 << 20}) {
            try (SliceArena own = kind.open();
                    SliceScope scope = own.newScope()) {
                ByteSlice.nil(scope).remake(bytes);
                ByteSlice lender = ByteSlice.make(own, bytes);
                MemorySegment loan = lender.asSegment().asSlice(bytes - 8);
                LongSlice first = LongSlice.wrap(own, loan.asReadOnly());
                LongSlice second = LongSlice.wrap(own, first.asSegment());
                assertTrue(lender.isShared());
                lender.close();
                first.close();
                ByteSlice.make(scope, bytes).fill(1);
                assertEquals(0, second.get(0));
                assertThrows(RuntimeException.class, () -> second.set(0, 1));
                assertEquals(3, own.stats().liveBlocks());
                second.close();
                assertEquals(2, own.stats().liveBlocks());
                assertIllegal("has moved or been released", () -> LongSlice.wrap(own, loan));
            }
        }
    }

    @Test
    void anotherThreadCanPrint() {
        LongSlice s = LongSlice.of(arena, 1, 2, 3);
        List<Object> all = List.of(s, StructSlice.make(arena, JAVA_INT, 3), SliceTable.make(arena, s, 3), s.asList());
        for (Object each : all) {
            assertEquals(
                    "[len 3, confined to another thread]",
                    CompletableFuture.supplyAsync(each::toString).join());
        }
        try (SliceArena shared = SliceArena.ofShared();
                Arena owner = Arena.ofConfined()) {
            ByteSlice wrapped = ByteSlice.wrap(shared, owner.allocate(1));
            assertEquals(
                    "[len 1, confined to another thread]",
                    CompletableFuture.supplyAsync(wrapped::toString).join());
        }
        arena.close();
        all.forEach(each -> assertEquals("[arena closed]", each.toString()));
    }

    private static void assertOutOfRange(String message, Executable use) {
        assertEquals(message, assertThrows(IndexOutOfBoundsException.class, use).getMessage());
    }

    private static void assertIllegal(String words, Executable use) {
        String message = assertThrows(IllegalArgumentException.class, use).getMessage();
        assertTrue(message.contains(words), message);
    }
}
