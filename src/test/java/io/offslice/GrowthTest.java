package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The edges of the rules. The tables recorded from real Go are replayed in native-tests. */
class GrowthTest {
    private static final long LARGEST = 1L << 48;

    @ParameterizedTest
    @CsvSource({
        // oldLen, oldCap, newLen, elementSize, then the capacity under each rule
        "0, 0, 1, 1, 8, 8, 8",
        "0, 0, 3, 8, 4, 3, 3",
        "2, 2, 5, 8, 6, 6, 6",
        "1, 1, 2, 12, 2, 2, 2",
        "0, 0, 5, 4, 8, 6, 6",
        "0, 0, 5, 3, 5, 5, 5",
        "0, 0, 11, 3, 16, 16, 16",
        "7, 7, 9, 0, 9, 9, 9",
        "255, 255, 256, 8, 512, 512, 512",
        "512, 512, 513, 8, 1024, 1024, 848",
        "512, 512, 832, 8, 1024, 1024, 848",
        "512, 512, 833, 8, 1024, 1024, 1280",
        "1023, 1023, 1024, 8, 2048, 2048, 1536",
        "1023, 1024, 1025, 8, 2048, 1280, 1536",
        "1024, 1024, 1025, 8, 1280, 1280, 1536",
        "1024, 1024, 2048, 8, 2560, 2560, 3072",
        "1024, 1024, 2049, 8, 2304, 2304, 2304",
        "0, 0, 32768, 1, 32768, 32768, 32768",
        "0, 0, 32769, 1, 40960, 40960, 40960"
    })
    void capacities(long oldLen, long oldCap, long newLen, long size, long go12, long go16, long go18) {
        assertEquals(go12, Growth.GO_1_12.nextCap(oldLen, oldCap, newLen, size));
        assertEquals(go16, Growth.GO_1_16.nextCap(oldLen, oldCap, newLen, size));
        assertEquals(go18, Growth.GO_1_18.nextCap(oldLen, oldCap, newLen, size));
    }

    @ParameterizedTest
    @EnumSource
    void theLargestBlockIsTheLimit(Growth growth) {
        assertEquals(LARGEST, growth.nextCap(0, 0, LARGEST, 1));
        assertEquals(1, growth.nextCap(0, 0, 1, LARGEST));
        assertEquals(Long.MAX_VALUE, growth.nextCap(0, 0, Long.MAX_VALUE, 0));
        long[][] tooLarge = {
            {0, LARGEST + 1, 1},
            {LARGEST - 1, LARGEST, 1},
            {0, 1L << 32, 1L << 32},
            {0, 2, Long.MAX_VALUE},
            {Long.MAX_VALUE - 1, Long.MAX_VALUE, 1},
            {5, Long.MIN_VALUE, 0}
        };
        for (long[] row : tooLarge) {
            Exception e = assertThrows(IllegalArgumentException.class, () -> growth.nextCap(0, row[0], row[1], row[2]));
            assertEquals("growslice: len out of range", e.getMessage());
        }
    }

    @ParameterizedTest
    @CsvSource({"-1, 0, 1, 1", "2, 1, 3, 1", "1, 2, 2, 1", "0, 0, 0, 1", "0, 0, 1, -1"})
    void thePreconditionIsChecked(long oldLen, long oldCap, long newLen, long size) {
        Exception e = assertThrows(
                IllegalArgumentException.class, () -> Growth.GO_1_18.nextCap(oldLen, oldCap, newLen, size));
        assertTrue(e.getMessage().startsWith("need 0 <= oldLen <= oldCap < newLen"), e.getMessage());
    }

    @Test
    void sizeClassesCoverEverySize() {
        int classes = 0;
        for (long bytes = 1; bytes <= 32768; bytes++) {
            long block = SliceArena.sizeClass(bytes);
            assertTrue(block >= bytes && SliceArena.sizeClass(block) == block);
            classes += block == bytes ? 1 : 0;
        }
        assertEquals(67, classes);
        assertEquals(0, SliceArena.sizeClass(0));
        assertEquals(LARGEST, SliceArena.sizeClass(LARGEST - 8191));
        assertThrows(IllegalArgumentException.class, () -> SliceArena.sizeClass(-1));
        assertThrows(IllegalArgumentException.class, () -> SliceArena.sizeClass(LARGEST + 1));
    }
}
