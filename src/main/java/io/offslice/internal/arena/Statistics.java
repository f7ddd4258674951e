package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.LARGE;
import static io.offslice.internal.size.SizeClasses.PAGE_SHIFT;

import io.offslice.internal.size.SizeClasses;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;

/** Gathers the counters that lie scattered where they are cheapest to keep. */
final class Statistics {
    final AtomicLong refusals = new AtomicLong();

    private final Gate gate;
    private final Caches caches;
    private final Extents extents;

    Statistics(Gate gate, Caches caches, Extents extents) {
        this.gate = gate;
        this.caches = caches;
        this.extents = extents;
    }

    /** Reads them, on any thread and with no lock. */
    void read(Counters counters) {
        Arrays.fill(counters.allocations, 0);
        Arrays.fill(counters.releases, 0);
        long reported = caches.live.total();
        counters.liveBytes = reported;
        counters.peakLiveBytes = caches.live.peak();
        counters.growths = 0;
        counters.bytesMoved = 0;
        for (Cache cache : caches.all) {
            if (cache != null) {
                cache.addTo(counters, reported);
            }
        }
        counters.reservedBytes = extents.reservedPages() << PAGE_SHIFT;
        counters.peakReservedBytes = extents.peakPages() << PAGE_SHIFT;
        counters.refusals = refusals.get();
        boolean open = gate.isOpenNow();
        if (!open) {
            System.arraycopy(counters.allocations, 0, counters.releases, 0, SizeClasses.COUNT);
        }
        // The clamp matters only to a reading that races with other threads.
        counters.liveBytes = open ? Math.clamp(counters.liveBytes, 0, counters.reservedBytes) : 0;
        counters.peakLiveBytes = Math.max(counters.peakLiveBytes, counters.liveBytes);
        long largeBytes = counters.liveBytes;
        for (int sizeClass = 1; sizeClass < SizeClasses.COUNT; sizeClass++) {
            Central central = caches.centrals[sizeClass];
            counters.spanBytes[sizeClass] = open && central != null ? central.spanBytes() : 0;
            largeBytes -= counters.liveBlocks(sizeClass) * SizeClasses.sizeOf(sizeClass);
        }
        counters.spanBytes[LARGE] = Math.max(0, largeBytes);
    }
}
