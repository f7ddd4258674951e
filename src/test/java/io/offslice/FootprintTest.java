package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Memory freed in one size serves any other. */
@Tag("long")
class FootprintTest {
    private static final long LIVE = 128 << 20;
    private static final int KIB = 1 << 10;
    private static final int MIB = 1 << 20;

    @ParameterizedTest(name = "gradually: {0}")
    @ValueSource(booleans = {false, true})
    void movingBetweenSizesStaysNearTheLiveBytes(boolean gradually) {
        int[] sizes = {1408, 40 * KIB, MIB + 8 * KIB, 256, gradually ? 3 * MIB : 6 * MIB};
        try (SliceArena arena = SliceArena.ofConfined()) {
            List<ByteSlice> old = new ArrayList<>();
            for (int size : sizes) {
                if (!gradually) {
                    Collections.shuffle(old, new Random(size));
                    old.forEach(Slice::close);
                }
                old = replace(arena, gradually ? old : List.of(), size);
                ArenaStats stats = arena.stats();
                assertTrue(stats.liveBytes() > LIVE - size && stats.peakLiveBytes() <= LIVE);
                assertTrue(stats.peakReservedBytes() < 1.25 * LIVE, () -> "at " + size + " bytes: " + stats);
            }
            old.forEach(Slice::close);
            arena.trim();
            assertEquals(0, arena.stats().reservedBytes());
        }
    }

    /** Makes blocks of a size up to the live total, releasing the oldest of the others to stay within it. */
    private static List<ByteSlice> replace(SliceArena arena, List<ByteSlice> old, int size) {
        List<ByteSlice> made = new ArrayList<>();
        long live = arena.stats().liveBytes();
        int next = 0;
        while (made.size() < LIVE / size) {
            for (live += size; live > LIVE; old.get(next++).close()) {
                live -= old.get(next).len();
            }
            made.add(ByteSlice.make(arena, size));
        }
        old.forEach(Slice::close);
        return made;
    }

    @Test
    void aSliceGoesPastFourGibibytes() {
        long len = (4L << 30) / Long.BYTES + 1000;
        try (SliceArena arena = SliceArena.builder().limit(5L << 30).build();
                LongSlice s = LongSlice.make(arena, len, len + 1);
                LongSlice tail = s.slice(len - 2)) {
            s.set(len - 1, 7);
            s.append(8);
            assertEquals(0, s.get(999), "an offset cut to 32 bits would have written here");
            assertEquals("[0 7 8]", tail.reslice(0, 3).toString());
            assertEquals(3, s.copyFrom(tail));
            assertEquals(8, s.get(2));
            assertEquals(8, s.delete(len - 5, len).get(len - 5));
            assertEquals((len - 4) * Long.BYTES, s.asSegment().byteSize());
            assertEquals(
                    SliceArena.sizeClass((len + 1) * Long.BYTES), arena.stats().liveBytes());
        }
    }
}
