package io.offslice.internal.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.memory.PaperSource;
import io.offslice.internal.size.SizeClasses;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The caches of a shared arena, taken together. */
class CachesTest {
    private static final long DRIFT = 64 << 10;

    private final Allocator allocator = new Allocator("test", new PaperSource(), true, false, Long.MAX_VALUE, 0);
    private final Caches caches = allocator.caches;

    /** A reading never shows more bytes live than reserved. */
    @BeforeEach
    void takeAChunk() {
        allocator.heap.extents.take(128, false);
    }

    @Test
    void aThreadMovesOnFromABusyCacheAndStaysMoved() {
        Cache[] held = new Cache[caches.all.length];
        Arrays.setAll(held, _ -> caches.acquire());
        assertEquals(Set.of(caches.all), Set.of(held));
        Arrays.stream(held).forEach(caches::release);
        assertEquals(held[held.length - 1], caches.acquire());
    }

    @Test
    void threadsStartOnDifferentCaches() throws Exception {
        Cache mine = visit();
        FutureTask<Cache> theirs = new FutureTask<>(this::visit);
        Thread other;
        do {
            other = Thread.ofPlatform().unstarted(theirs);
        } while ((other.threadId() - Thread.currentThread().threadId()) % 2 == 0);
        other.start();
        assertNotSame(mine, theirs.get());
    }

    private Cache visit() {
        Cache cache = caches.acquire();
        caches.release(cache);
        return cache;
    }

    @Test
    void aDrainWaitsForEachCachesHolder() throws Exception {
        int sizeClass = SizeClasses.classOf(8);
        Cache held = caches.acquire();
        held.release(sizeClass, held.allocate(sizeClass));
        Thread drain = Thread.ofPlatform().daemon().start(caches::drain);
        while (drain.isAlive() && drain.getState() != Thread.State.TIMED_WAITING) {
            Thread.onSpinWait();
        }
        assertTrue(held.cached(sizeClass) > 0);
        caches.release(held);
        drain.join();
        assertEquals(0, held.cached(sizeClass));
        assertTrue(held.tryLock());
        assertFalse(held.tryLock());
    }

    @Test
    void thePeakAddsUpOverCachesOnceOneHasDriftedTooFar() {
        caches.all[0].countLargeAllocation(DRIFT + 8);
        caches.all[1].countLargeAllocation(DRIFT);
        caches.all[2].countLargeAllocation(8);
        assertEquals(2 * DRIFT + 16, read().liveBytes);
        caches.all[1].countRelease(SizeClasses.LARGE, DRIFT);
        assertEquals(2 * DRIFT + 8, read().peakLiveBytes, "the third cache's bytes are within its drift");
    }

    @Test
    void releasesOnOneCacheDoNotInflateThePeakOfAnother() {
        for (int i = 0; i < 10; i++) {
            caches.all[0].countLargeAllocation(DRIFT + 8);
            caches.all[1].countRelease(SizeClasses.LARGE, DRIFT + 8);
        }
        assertEquals(0, read().liveBytes);
        assertEquals(DRIFT + 8, read().peakLiveBytes);
    }

    private Counters read() {
        Counters counters = new Counters();
        allocator.read(counters);
        return counters;
    }
}
