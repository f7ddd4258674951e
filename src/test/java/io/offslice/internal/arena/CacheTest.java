package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.LARGE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

/** When one cache reports its live bytes to the arena, and what it says. */
class CacheTest {
    private static final long DRIFT = 64 << 10;

    private final Cache.LiveBytes live = new Cache.LiveBytes(new AtomicLong(), new AtomicLong());
    private final Cache cache = new Cache(live);

    @Test
    void aRiseIsReportedOnceItPassesTheDrift() {
        cache.count(LARGE, 1, DRIFT);
        assertEquals(0, live.total().get());
        cache.count(LARGE, 0, 1);
        assertEquals(DRIFT + 1, live.total().get());
        assertEquals(DRIFT + 1, live.peak().get());
    }

    @Test
    void aFallIsReportedOnceItPassesTheDriftWithThePeakBeforeIt() {
        live.total().set(10 * DRIFT);
        cache.count(LARGE, 1, 100);
        cache.count(LARGE, -1, DRIFT + 100);
        assertEquals(10 * DRIFT, live.total().get());
        cache.count(LARGE, -1, 1);
        assertEquals(9 * DRIFT - 1, live.total().get());
        assertEquals(10 * DRIFT + 100, live.peak().get());
    }

    @Test
    void aReadingAddsWhatHasNotBeenReported() {
        cache.count(LARGE, 1, 100);
        cache.count(LARGE, 0, 20);
        cache.count(LARGE, 1, 3);
        cache.count(LARGE, -1, 120);
        Counters counters = new Counters();
        cache.addTo(counters, 1000);
        assertEquals(3, counters.liveBytes);
        assertEquals(1123, counters.peakLiveBytes);
        assertEquals(2, counters.allocations[LARGE]);
        assertEquals(1, counters.releases[LARGE]);
    }
}
