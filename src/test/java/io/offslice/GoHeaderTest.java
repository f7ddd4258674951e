package io.offslice;

import static io.offslice.StructFieldTest.assertFails;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What needs no compiler. The tests in native-tests hand headers to real C and Go. */
class GoHeaderTest {
    private final SliceArena arena = SliceArena.ofConfined();
    private final long[] words = new long[4];
    private final MemorySegment header = MemorySegment.ofArray(words);

    @AfterEach
    void closeArena() {
        arena.close();
    }

    @Test
    void writesPointerLenAndCapAtAnOffset() {
        IntSlice whole = IntSlice.make(arena, 9);
        IntSlice view = whole.slice(2, 3, 7);
        GoHeader.write(view, header, 8);
        assertArrayEquals(new long[] {0, whole.asSegment().address() + 8, 1, 5}, words);
        words[2] = 5;
        assertEquals(5, GoHeader.readLen(view, header, 8).len());
        words[2] = 0;
        assertEquals(5, GoHeader.readLen(view, header, 8).cap());
        assertTrue(view.isEmpty());
        assertEquals(MemoryLayout.sequenceLayout(3, JAVA_LONG).byteSize(), GoHeader.LAYOUT.byteSize());
    }

    @Test
    void onlyNilHasANullPointer() {
        LongSlice nil = LongSlice.of(arena, 1).release();
        assertTrue(GoHeader.readLen(nil, GoHeader.write(nil, header)).isNil());
        assertArrayEquals(new long[4], words);
        for (Slice s :
                new Slice[] {LongSlice.make(arena, 0), StructSlice.make(arena, MemoryLayout.structLayout(), 3)}) {
            assertFalse(GoHeader.readLen(s, GoHeader.write(s, header)).isNil());
            assertNotEquals(0, words[0]);
        }
    }

    @ParameterizedTest
    @CsvSource({"-1, 4", "5, 4", "3, 2", "5, 5"})
    void refusesAnImpossibleLength(long len, long cap) {
        LongSlice s = LongSlice.make(arena, 1, 4);
        GoHeader.write(s, header);
        words[1] = len;
        words[2] = cap;
        assertFails(
                IllegalArgumentException.class,
                "the header has len " + len + " and cap " + cap + ", but the slice has cap 4",
                () -> GoHeader.readLen(s, header));
        assertEquals(1, s.len());
    }

    @Test
    void refusesAHeaderFromBeforeTheSliceMoved() {
        LongSlice s = LongSlice.of(arena, 1);
        GoHeader.write(s, header);
        s.append(2);
        assertThrows(IllegalArgumentException.class, () -> GoHeader.readLen(s, header));
        assertEquals(2, s.len());
    }

    @Test
    void writesNothingIfItCannotWriteAll() {
        LongSlice s = LongSlice.of(arena, 1);
        assertThrows(IndexOutOfBoundsException.class, () -> GoHeader.write(s, header, 16));
        arena.close();
        assertFails(IllegalStateException.class, "the arena is closed", () -> GoHeader.write(s, header));
        assertArrayEquals(new long[4], words);
    }
}
