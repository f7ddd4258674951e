package io.offslice.internal.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.memory.PaperSource;
import io.offslice.internal.size.SizeClasses;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The caches of a shared arena, taken together. */
class CachesTest {
    private static final long DRIFT = 64 << 10;

    private final Allocator allocator = Allocators.of(new PaperSource(), true, Long.MAX_VALUE);
    private final Caches caches = allocator.caches;

    /** A reading never shows more bytes live than reserved. */
    @BeforeEach
    void takeAChunk() {
        allocator.supply.take(128, 1);
    }

    @Test
    void aThreadMovesOnFromABusyCacheAndStaysMoved() {
        Cache[] held = new Cache[caches.all.length];
        Arrays.setAll(held, _ -> caches.acquire(SizeClasses.LARGE));
        assertEquals(Set.of(caches.all), Set.of(held));
        Arrays.stream(held).forEach(Cache::unlock);
        assertEquals(held[held.length - 1], caches.acquire(SizeClasses.LARGE));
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
        Cache cache = caches.acquire(SizeClasses.LARGE);
        cache.unlock();
        return cache;
    }

    @Test
    void aDrainWaitsForEachCachesHolder() throws Exception {
        int sizeClass = SizeClasses.classOf(8);
        allocator.release(allocator.allocate(8, false));
        Cache held = caches.acquire(sizeClass);
        Thread drain = Thread.ofPlatform().daemon().start(caches::drain);
        while (drain.isAlive() && drain.getState() != Thread.State.TIMED_WAITING) {
            Thread.onSpinWait();
        }
        assertTrue(Allocators.cached(held, sizeClass) > 0);
        held.unlock();
        drain.join();
        assertEquals(0, Allocators.cached(held, sizeClass));
        assertTrue(held.tryLock());
        assertFalse(held.tryLock());
    }

    @Test
    void thePeakAddsUpOverCachesOnceOneHasDriftedTooFar() {
        stripe(0).count(SizeClasses.LARGE, 1, DRIFT + 8);
        stripe(1).count(SizeClasses.LARGE, 1, DRIFT);
        stripe(2).count(SizeClasses.LARGE, 1, 8);
        assertEquals(2 * DRIFT + 16, read().liveBytes);
        stripe(1).count(SizeClasses.LARGE, -1, DRIFT);
        assertEquals(2 * DRIFT + 8, read().peakLiveBytes, "the third cache's bytes are within its drift");
    }

    @Test
    void releasesOnOneCacheDoNotInflateThePeakOfAnother() {
        for (int i = 0; i < 10; i++) {
            stripe(0).count(SizeClasses.LARGE, 1, DRIFT + 8);
            stripe(1).count(SizeClasses.LARGE, -1, DRIFT + 8);
        }
        assertEquals(0, read().liveBytes);
        assertEquals(DRIFT + 8, read().peakLiveBytes);
    }

    @Test
    void cachesAndClassesAreMadeOnFirstUse() {
        assertEquals(1, Arrays.stream(caches.all).filter(Objects::nonNull).count());
        allocator.allocate(8, false);
        assertTrue(Arrays.stream(caches.all).filter(Objects::nonNull).count() <= 2);
        assertEquals(1, Arrays.stream(caches.centrals).filter(Objects::nonNull).count());
        assertEquals(
                1, Arrays.stream(caches.first.bins).filter(Objects::nonNull).count());
    }

    private Cache stripe(int index) {
        if (caches.all[index] == null) {
            caches.all[index] = new Cache(caches.live);
        }
        return caches.all[index];
    }

    private Counters read() {
        Counters counters = new Counters();
        allocator.read(counters);
        return counters;
    }
}
