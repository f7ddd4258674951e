package io.offslice.internal.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FreeRangesTest {
    private final FreeRanges ranges = new FreeRanges();

    @Test
    void onlyNeighboursMerge() {
        ranges.add(0, 16);
        ranges.add(32, 32);
        assertEquals(-1, ranges.take(33));
        ranges.add(16, 16);
        assertEquals(0, ranges.take(64));
        assertEquals(-1, ranges.take(1));
    }

    @Test
    void takesTheFirstThatFits() {
        record Taken(int start, int length) {}
        Random random = new Random(1);
        StringBuilder model = new StringBuilder(".".repeat(200));
        ranges.add(0, model.length());
        List<Taken> taken = new ArrayList<>();
        for (int step = 0; step < 5_000; step++) {
            int length = 1 + random.nextInt(12);
            int start = model.indexOf(".".repeat(length));
            assertEquals(start, ranges.take(length));
            if (start >= 0) {
                model.replace(start, start + length, "x".repeat(length));
                taken.add(new Taken(start, length));
            }
            while (!taken.isEmpty() && random.nextInt(40) < Math.min(taken.size(), 25)) {
                Taken freed = taken.remove(random.nextInt(taken.size()));
                model.replace(freed.start(), freed.start() + freed.length(), ".".repeat(freed.length()));
                ranges.giveBack(freed.start(), freed.length());
            }
        }
    }
}
