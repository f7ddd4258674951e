package io.offslice.internal.arena;

import io.offslice.internal.arena.Cache.Bin;
import io.offslice.internal.arena.Cache.LiveBytes;
import io.offslice.internal.arena.Placement.Fit;
import io.offslice.internal.size.SizeClasses;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Gives a thread a cache to use. A confined arena has one, and no lock. A shared arena has a bounded number, whatever
 * the number of threads: a thread goes to the one it used last, and moves on if that is busy.
 *
 * <p>Caches, bins and centrals are made on first use, under this object's monitor. A release must not fail for lack of
 * heap, so the first cache has a bin for every class in use, and takes what another cannot.
 */
final class Caches {
    /** Enough that threads which are running, or were preempted while holding one, seldom meet. */
    private static final int STRIPES =
            Math.clamp(Integer.highestOneBit(Runtime.getRuntime().availableProcessors()) * 4L, 4, 64);

    /** Threads whose ids are equal modulo this share a hint, at no cost but speed. */
    private static final int HINTS = 256;

    final @Nullable Cache[] all;
    final Cache first;
    final @Nullable Central[] centrals = new Central[SizeClasses.COUNT];
    final LiveBytes live = new LiveBytes(new AtomicLong(), new AtomicLong());

    private final boolean shared;
    private final PageHeap heap;

    /** Read and written racily: any value names a cache. */
    private final byte[] hints;

    Caches(boolean shared, PageHeap heap) {
        this.shared = shared;
        this.heap = heap;
        all = new Cache[shared ? STRIPES : 1];
        first = new Cache(live);
        all[0] = first;
        // Threads that start on one cache get neighbouring blocks, whose share counts then share a cache line.
        hints = new byte[shared ? HINTS : 0];
        for (int hint = 0; hint < hints.length; hint++) {
            hints[hint] = (byte) (hint % STRIPES);
        }
    }

    /** A block of a class, counted as live, or 0 if the heap needs a chunk. */
    long allocate(int sizeClass, Fit fit) {
        Cache cache = acquire(sizeClass);
        try {
            long block;
            if (fit == Fit.COMPACT) {
                // A cached block may lie in a chunk that is being emptied.
                if ((block = central(sizeClass).takeCompact()) != 0) {
                    cache.count(sizeClass, 1, SizeClasses.sizeOf(sizeClass));
                }
            } else if ((block = cache.pop(sizeClass, 0, 0)) == 0) {
                cache.bin(sizeClass).refill(fit);
                block = cache.pop(sizeClass, 0, 0);
            }
            unlock(cache);
            return block;
        } catch (Throwable failure) {
            cache.locked = 0;
            throw failure;
        }
    }

    /** As {@link Cache#pop}. */
    long take(int sizeClass, int growths, long moved) {
        Cache cache = acquire(sizeClass);
        try {
            long block = cache.pop(sizeClass, growths, moved);
            unlock(cache);
            return block;
        } catch (Throwable failure) {
            cache.locked = 0;
            throw failure;
        }
    }

    void release(int sizeClass, long block) {
        Cache cache = acquire(sizeClass);
        try {
            if (!cache.push(sizeClass, block)) {
                Bin full = cache.bin(sizeClass);
                full.flush(full.count / 2);
                cache.push(sizeClass, block);
            }
            unlock(cache);
        } catch (Throwable failure) {
            cache.locked = 0;
            throw failure;
        }
    }

    /** As {@link Cache#count}. */
    void count(int sizeClass, int blocks, long bytes) {
        Cache cache = acquire(sizeClass);
        try {
            cache.count(sizeClass, blocks, bytes);
            unlock(cache);
        } catch (Throwable failure) {
            cache.locked = 0;
            throw failure;
        }
    }

    void countGrowth(long bytesMoved) {
        Cache cache = acquire(SizeClasses.LARGE);
        try {
            cache.countGrowths(1, bytesMoved);
            unlock(cache);
        } catch (Throwable failure) {
            cache.locked = 0;
            throw failure;
        }
    }

    /** Gathers the counters of the caches and the classes into a reading, on any thread and with no lock. */
    void read(Counters counters) {
        Arrays.fill(counters.allocations, 0);
        Arrays.fill(counters.releases, 0);
        long reported = live.total().get();
        counters.liveBytes = reported;
        counters.peakLiveBytes = live.peak().get();
        counters.growths = 0;
        counters.bytesMoved = 0;
        for (Cache cache : all) {
            if (cache != null) {
                cache.addTo(counters, reported);
            }
        }
        for (int sizeClass = 1; sizeClass < SizeClasses.COUNT; sizeClass++) {
            Central central = centrals[sizeClass];
            counters.spanBytes[sizeClass] = central == null ? 0 : central.spanBytes();
        }
    }

    /** Returns every cached block to its span. The caller holds no cache. */
    void drain() {
        for (Cache cache : all) {
            if (cache != null) {
                lock(cache);
                try {
                    cache.drain();
                    unlock(cache);
                } catch (Throwable failure) {
                    cache.locked = 0;
                    throw failure;
                }
            }
        }
    }

    Central central(int sizeClass) {
        return Objects.requireNonNull(centrals[sizeClass]);
    }

    /** Locks a cache that can serve a class. */
    Cache acquire(int sizeClass) {
        if (!shared) {
            return first.serves(sizeClass) ? first : build(0, sizeClass);
        }
        int hint = (int) Thread.currentThread().threadId() & (HINTS - 1);
        Cache cache = all[hints[hint]];
        return cache != null && cache.serves(sizeClass) && cache.tryLock() ? cache : acquireAnother(hint, sizeClass);
    }

    private Cache acquireAnother(int hint, int sizeClass) {
        int stripe = hints[hint];
        for (int attempt = 0; ; BackOff.pause(attempt++)) {
            for (int tries = 0; tries < STRIPES; tries++, stripe = (stripe + 1) & (STRIPES - 1)) {
                Cache cache = all[stripe];
                cache = cache != null && cache.serves(sizeClass) ? cache : build(stripe, sizeClass);
                if (cache.tryLock()) {
                    hints[hint] = (byte) stripe;
                    return cache;
                }
            }
        }
    }

    /** Makes a stripe ready for a class and returns its cache or, if the Java heap is full, the first. */
    private synchronized Cache build(int stripe, int sizeClass) {
        addBin(first, sizeClass);
        try {
            Cache cache = all[stripe];
            if (cache == null) {
                cache = new Cache(live);
                all[stripe] = cache;
            }
            addBin(cache, sizeClass);
            return cache;
        } catch (OutOfMemoryError heapIsFull) {
            return first;
        }
    }

    private void addBin(Cache cache, int sizeClass) {
        if (!cache.serves(sizeClass)) {
            if (centrals[sizeClass] == null) {
                centrals[sizeClass] = new Central(sizeClass, heap);
            }
            cache.bins[sizeClass] = cache.new Bin(central(sizeClass), sizeClass);
        }
    }

    private void lock(Cache cache) {
        for (int attempt = 0; shared && !cache.tryLock(); attempt++) {
            BackOff.pause(attempt);
        }
    }

    private void unlock(Cache cache) {
        if (shared) {
            cache.unlock();
        }
    }
}
