package io.offslice.bench.service;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.netty.buffer.AdaptiveByteBufAllocator;
import io.netty.buffer.PooledByteBufAllocator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LoadTest {
    /** Keeps the blocks' sizes alone. */
    private static final class Ledger implements Store {
        final Map<Integer, Integer> live = new HashMap<>();
        final IntSummaryStatistics sizes = new IntSummaryStatistics();
        long written;
        int trims;

        @Override
        public void allocate(int slot, int bytes) {
            assertNull(live.put(slot, bytes));
            sizes.accept(bytes);
        }

        @Override
        public void write(int slot, int at, byte[] source, int length) {
            written += length;
        }

        @Override
        public byte release(int slot, int index) {
            assertEquals(index + 1, live.remove(slot));
            return 0;
        }

        @Override
        public void trim() {
            trims++;
        }

        @Override
        public void close() {}
    }

    @Test
    void theBurstIsTenfoldAndAHundredthOfItSurvives() {
        Ledger ledger = new Ledger();
        Load load = new Load(ledger, 20_000);
        List<Integer> blocks = new ArrayList<>();
        for (Phase phase : Phase.values()) {
            load.tick(phase, 1);
            blocks.add(ledger.live.size());
            assertEquals(ledger.live.values().stream().mapToLong(size -> size).sum(), load.liveBytes());
        }
        assertEquals(List.of(20_000, 200_000, 200_000), blocks.subList(0, 3));
        assertEquals(21_800, blocks.getLast(), 200.0);
        assertEquals(Load.SMALLEST, ledger.sizes.getMin());
        assertTrue(ledger.sizes.getMax() > Load.LARGEST / 2 && ledger.sizes.getMax() <= Load.LARGEST);
        assertEquals(ledger.sizes.getSum(), ledger.written);
        assertEquals(ledger.sizes.getCount(), load.allocating.getTotalCount());
        assertEquals(1, ledger.trims);
    }

    @Test
    void everyStoreGivesBackWhatWasWritten() {
        long digest = digest(new Store.Slices(5_000));
        assertNotEquals(0, digest);
        assertEquals(digest, digest(new Store.Buffers(new PooledByteBufAllocator(true), 5_000)));
        assertEquals(digest, digest(new Store.Buffers(new AdaptiveByteBufAllocator(true), 5_000)));
    }

    private static long digest(Store store) {
        try (store) {
            Load load = new Load(store, 500);
            for (Phase phase : Phase.values()) {
                load.tick(phase, 1);
            }
            return load.digest();
        }
    }
}
