package io.offslice.toolbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteSlice;
import io.offslice.ShortSlice;
import io.offslice.SliceArena;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NarrowLiteralTest {
    @Test
    void bytesTakeSignedAndUnsignedLiterals() {
        try (SliceArena arena = SliceArena.ofConfined();
                ByteSlice s = ByteSlice.of(arena, 255, 1, -128).sort()) {
            assertEquals("[1 128 255]", s.toString());
            assertEquals(2, s.indexOf(-1));
            assertEquals(1, s.binarySearch(128));
            assertTrue(s.contains(255));
            assertEquals(384, s.stream().sum());
            assertThrows(IllegalArgumentException.class, () -> s.contains(257));
            assertThrows(IllegalArgumentException.class, () -> s.fill(256));
            assertThrows(IllegalArgumentException.class, () -> s.appendAll(IntStream.of(7, 256)));
            assertEquals("[200 200 255 7]", s.fill(0, 2, 200).toString());
        }
    }

    @Test
    void shortsTakeBothAndStaySigned() {
        try (SliceArena arena = SliceArena.ofConfined();
                ShortSlice s = ShortSlice.of(arena, 1, 65535).sort()) {
            assertEquals("[-1 1]", s.toString());
            assertEquals(0, s.binarySearch(65535));
            assertThrows(IllegalArgumentException.class, () -> s.indexOf(65536));
        }
    }
}
