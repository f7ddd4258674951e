package io.offslice.internal.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class FreeRangesTest {
    private final FreeRanges ranges = new FreeRanges(64);

    @Test
    void alignmentLeavesAGapThatIsUsedLater() {
        assertEquals(0, ranges.take(4, 4));
        assertEquals(16, ranges.take(48, 16));
        assertEquals(-1, ranges.take(13, 1));
        assertEquals(4, ranges.take(12, 4));
        assertEquals(-1, ranges.take(1, 1));
    }

    @Test
    void onlyNeighboursMerge() {
        ranges.take(64, 1);
        ranges.add(0, 16);
        ranges.add(32, 32);
        assertEquals(-1, ranges.take(33, 1));
        ranges.add(16, 16);
        assertEquals(0, ranges.take(64, 1));
    }
}
