package io.offslice;

import io.offslice.internal.arena.Counters;
import io.offslice.internal.size.SizeClasses;

/** One row of {@link ArenaStats#sizeClasses}. It never changes. Later releases may add members. */
public final class SizeClassStats {
    private final long blockSize;
    private final long liveBlocks;
    private final long allocations;
    private final long spanBytes;

    SizeClassStats(Counters counters, int sizeClass) {
        blockSize = SizeClasses.sizeOf(sizeClass);
        liveBlocks = counters.liveBlocks(sizeClass);
        allocations = counters.allocations[sizeClass];
        spanBytes = counters.spanBytes[sizeClass];
    }

    /** {@return the size of this class's blocks in bytes, or 0 for the row of all blocks above 32 KiB} */
    public long blockSize() {
        return blockSize;
    }

    /** {@return how many of these blocks slices hold} */
    public long liveBlocks() {
        return liveBlocks;
    }

    /** {@return the total size of those blocks} */
    public long liveBytes() {
        return blockSize == 0 ? spanBytes : liveBlocks * blockSize;
    }

    /** {@return how many of these blocks the arena has handed out} */
    public long allocations() {
        return allocations;
    }

    /** {@return the size of the pages set aside for this class; what exceeds the live bytes serves no other class} */
    public long spanBytes() {
        return spanBytes;
    }

    /** {@return the row on one line, for people to read} */
    @Override
    public String toString() {
        return (blockSize == 0 ? "large" : blockSize + " B") + ": live " + liveBlocks + " blocks, " + liveBytes()
                + " of " + spanBytes + " bytes; " + allocations + " allocations";
    }
}
