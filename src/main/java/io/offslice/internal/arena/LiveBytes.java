package io.offslice.internal.arena;

import java.util.concurrent.atomic.AtomicLong;

/** The live total and its peak. Caches report here now and then, so that no allocation pays for a shared counter. */
final class LiveBytes {
    private final AtomicLong total = new AtomicLong();
    private final AtomicLong peak = new AtomicLong();

    /** Takes a cache's change since its last report, and the highest that the change stood in between. */
    void add(long change, long highestChange) {
        peak.accumulateAndGet(total.getAndAdd(change) + highestChange, Math::max);
    }

    long total() {
        return total.get();
    }

    long peak() {
        return peak.get();
    }
}
