package io.offslice.internal.arena;

import io.offslice.internal.size.SizeClasses;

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
}
