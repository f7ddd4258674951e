package io.offslice.internal.arena;

import java.util.concurrent.atomic.AtomicLong;

/** The live total and its peak. Caches report here now and then, so that no allocation pays for a shared counter. */
final class LiveBytes {
    private final AtomicLong total = new AtomicLong();
    private final AtomicLong peak = new AtomicLong();

    /** Takes a cache's change since its last report, and the highest that the change stood in between. */
    void add(long change, long highestChange) {
        long highest = total.getAndAdd(change) + highestChange;
        for (long known = peak.get(); highest > known && !peak.compareAndSet(known, highest); ) {
            known = peak.get();
        }
    }

    long total() {
        return total.get();
    }

    long peak() {
        return peak.get();
    }
}
