package io.offslice.stress.soak;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.SliceArena;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ChurnTest {
    @Test
    void aSharedArenaLosesNoByteAndNoBlock() {
        churn(SliceArena.builder(), 500);
    }

    @Test
    void aCheckedSharedArenaFindsNoMistakeInCorrectUse() {
        churn(SliceArena.builder().checked(), 8);
    }

    private static void churn(SliceArena.Builder options, long batches) {
        try (SliceArena arena = options.shared().build()) {
            Churn churn = new Churn(arena, Long.getLong("offslice.seed", 1), batches);
            churn.join();
            assertEquals(Churn.THREADS * batches * Churn.BATCH, churn.operations());
            assertEquals(0, churn.wrongBytes());
            assertEquals(0, arena.stats().liveBlocks());
            assertEquals(0, arena.stats().liveBytes());
            arena.trim();
            assertEquals(0, arena.stats().reservedBytes());
        }
    }

    @Test
    void aParcelCountsItsWrongBytes() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            Parcel parcel = new Parcel(arena);
            assertEquals(0, parcel.remake(4, 4, 7));
            parcel.slice.set(2, parcel.slice.get(2) ^ 0x0100_0000_0000_8001L);
            assertEquals(3, parcel.verify());
        }
    }

    @Test
    void aSlowLeakIsGrowthButWarmingUpAndASawtoothAreNot() {
        assertTrue(trend(LongStream.range(0, 600).map(i -> i << 16)).isGrowing());
        assertFalse(trend(LongStream.range(0, 600).map(i -> (Math.min(i, 100) + i % 50) << 20))
                .isGrowing());
    }

    private static Trend trend(LongStream samples) {
        return Trend.of(samples.boxed().toList());
    }
}
