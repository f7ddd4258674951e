package io.offslice.internal.arena;

import io.offslice.internal.size.SizeClasses;
import java.util.Arrays;

/** One reading of an allocator's statistics. The arrays go by size class. */
public final class Counters {
    public final long[] allocations = new long[SizeClasses.COUNT];
    public final long[] releases = new long[SizeClasses.COUNT];
    public final long[] spanBytes = new long[SizeClasses.COUNT];

    public long liveBytes;
    public long peakLiveBytes;
    public long reservedBytes;
    public long peakReservedBytes;
    public long growths;
    public long bytesMoved;
    public long refusals;

    /** Never negative, though a reading that races with other threads may see a release and miss its allocation. */
    public long liveBlocks(int sizeClass) {
        return Math.max(0, allocations[sizeClass] - releases[sizeClass]);
    }

    /** Makes the figures agree with each other, and works out the large blocks' bytes. A closed arena has nothing live. */
    void reconcile(boolean open) {
        if (!open) {
            System.arraycopy(allocations, 0, releases, 0, SizeClasses.COUNT);
            Arrays.fill(spanBytes, 0);
        }
        // The clamp matters only to a reading that races with other threads.
        liveBytes = open ? Math.clamp(liveBytes, 0, reservedBytes) : 0;
        peakLiveBytes = Math.max(peakLiveBytes, liveBytes);
        long largeBytes = liveBytes;
        for (int sizeClass = 1; sizeClass < SizeClasses.COUNT; sizeClass++) {
            largeBytes -= liveBlocks(sizeClass) * SizeClasses.sizeOf(sizeClass);
        }
        spanBytes[SizeClasses.LARGE] = Math.max(0, largeBytes);
    }
}
