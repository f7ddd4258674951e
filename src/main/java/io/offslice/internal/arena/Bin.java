package io.offslice.internal.arena;

import io.offslice.internal.size.SizeClasses;
import java.lang.invoke.VarHandle;

/** One size class's part of a {@link Cache}: a stack of free blocks, and the counts of blocks in and out. */
final class Bin {
    /** Blocks. Half of this moves to or from a {@link Central} at a time, which spreads the cost of its lock. */
    private static final int MOST_BLOCKS = 64;

    /** Bytes. What one class may hold idle, though never fewer than two blocks. */
    private static final int MOST_BYTES = 64 << 10;

    final long blockSize;

    private final Central central;
    private final long[] blocks;
    private int count;
    private long allocations;
    private long releases;

    Bin(Central central, int sizeClass) {
        this.central = central;
        blockSize = SizeClasses.sizeOf(sizeClass);
        blocks = new long[(int) Math.min(MOST_BYTES / blockSize, MOST_BLOCKS)];
    }

    /** A free block, or 0 if it has none. */
    long pop() {
        int top = count - 1;
        if (top < 0) {
            return 0;
        }
        count = top;
        allocations++;
        return blocks[top];
    }

    /** Takes in a free block, unless it is full. */
    boolean push(long block) {
        int top = count;
        if (top >= blocks.length) {
            return false;
        }
        blocks[top] = block;
        count = top + 1;
        releases++;
        return true;
    }

    /** Fills half of an empty bin, unless the heap needs a chunk. */
    void refill(Fit fit) {
        if (count == 0) {
            count = central.take(blocks, blocks.length / 2, fit);
        }
    }

    /** Empties half of a full bin. */
    void makeRoom() {
        if (count == blocks.length) {
            flush(count / 2);
        }
    }

    void drain() {
        if (count > 0) {
            flush(count);
        }
    }

    void countRelease() {
        releases++;
    }

    /** Adds the counts to a reading, on any thread. The fence makes one that polls in a loop see them move. */
    void addTo(Counters counters, int sizeClass) {
        counters.releases[sizeClass] += releases;
        VarHandle.acquireFence();
        counters.allocations[sizeClass] += allocations;
    }

    int count() {
        return count;
    }

    /** Returns the blocks that have lain longest. Meanwhile the bin is empty, so an Error loses blocks and doubles none. */
    private void flush(int oldest) {
        int kept = count - oldest;
        count = 0;
        central.giveBack(blocks, oldest);
        System.arraycopy(blocks, oldest, blocks, 0, kept);
        count = kept;
    }
}
