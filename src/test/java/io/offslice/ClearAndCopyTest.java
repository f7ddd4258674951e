package io.offslice;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Arenas;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The calls that keep a value safe from what happens to its slice or its scope later. */
class ClearAndCopyTest {
    @ParameterizedTest
    @EnumSource
    void clearKeepsTheBlockOnlyIfNothingElseHoldsIt(Arenas kind) {
        try (SliceArena arena = kind.open();
                ByteSlice message = ByteSlice.make(arena, 0, 64).appendUtf8("BUY 100");
                ByteSlice queued = ByteSlice.nil(arena)) {
            assertEquals(64, message.clear().cap());
            assertEquals(1, arena.stats().allocations());
            queued.view(message.appendUtf8("BUY 100"), 0, 7);
            assertEquals(0, message.clear().cap());
            assertFalse(message.isNil());
            assertEquals("SEL 999", message.appendUtf8("SEL 999").getUtf8());
            assertEquals("BUY 100", queued.getUtf8());
            assertTrue(message.release().clear().isNil());
        }
    }

    @Test
    void clearLetsWrappedMemoryAndOutgrownBlocksGo() {
        try (SliceArena arena = SliceArena.ofConfined();
                Arena own = Arena.ofConfined()) {
            MemorySegment memory = own.allocateFrom(JAVA_LONG, 1, 2);
            assertEquals("[9]", LongSlice.wrap(arena, memory).clear().append(9).toString());
            assertEquals(1, memory.get(JAVA_LONG, 0));

            LongSlice s = LongSlice.of(arena, 1, 2);
            assertEquals(16, s.asSegment().byteSize());
            assertEquals(24, s.append(3).asSegment().byteSize());
            assertEquals(4, s.clear().cap());
            assertEquals(128 + 32, arena.stats().liveBytes());
        }
    }

    @Test
    void aStreamOfBytesStartsAgainAfterClear() throws IOException {
        try (SliceArena arena = SliceArena.ofConfined()) {
            ByteSlice s = ByteSlice.of(arena, 1, 2);
            InputStream in = s.asInputStream();
            assertEquals(1, in.read());
            s.clear().append(7);
            assertEquals(7, in.read());
        }
    }

    @ParameterizedTest
    @EnumSource
    void whatIsTakenFromAScopedSliceIsClosedWithTheScope(Arenas kind) {
        try (SliceArena arena = kind.open()) {
            SliceScope scope = arena.newScope();
            LongSlice s = LongSlice.of(scope, 1, 2, 3);
            LongSlice row = SliceTable.nil(scope, s).append(s).get(0);
            List<LongSlice> taken = List.of(
                    s.copy(), s.alias(), s.slice(1), s.slice(3), s.slice(1).copy(), s.repeat(2), row);
            scope.release();
            for (LongSlice each : taken) {
                String message =
                        assertThrows(IllegalStateException.class, each::sum).getMessage();
                assertTrue(message.contains("ended with its scope"), message);
                assertThrows(IllegalStateException.class, () -> each.append(1));
                each.close();
            }
            assertEquals("[4]", s.append(4).toString());
            scope.release();
            assertEquals(0, arena.stats().liveBlocks());
        }
    }

    @Test
    void aViewThatIsKeptOrAdoptedIsNotClosed() {
        try (SliceArena arena = Arenas.CHECKED.open()) {
            SliceScope scope = arena.newScope();
            LongSlice s = LongSlice.of(scope, 1, 2, 3);
            LongSlice adopted = scope.adopt(s.slice(2));
            try (LongSlice kept = scope.keep(s.slice(1))) {
                scope.release();
                assertEquals("[2 3]", kept.toString());
                assertTrue(adopted.isNil());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aCopyBelongsWhereItIsTold(Kind kind) {
        try (SliceArena arena = Arenas.CHECKED.open();
                SliceArena other = Arenas.CHECKED.open()) {
            SliceScope scope = arena.newScope();
            SliceScope otherScope = other.newScope();
            Slice s = scope.adopt(kind.nil(arena));
            assertTrue(s.copy(other).isNil());
            s.extend(3).asSegment().fill((byte) 7);
            String elements = s.toString();
            Slice scoped = s.copy(otherScope);
            try (Slice here = s.copy(arena);
                    Slice there = s.copy(other)) {
                scope.release();
                assertSame(other, there.arena());
                for (Slice copy : List.of(here, there, scoped)) {
                    assertEquals(s.getClass(), copy.getClass());
                    assertEquals(elements, copy.toString());
                }
                otherScope.release();
                assertTrue(scoped.isNil());
                assertEquals(elements, there.toString());
            }
        }
    }
}
