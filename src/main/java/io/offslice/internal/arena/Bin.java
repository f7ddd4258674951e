package io.offslice.internal.arena;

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

    Bin(Central central, int blockSize) {
        this.central = central;
        this.blockSize = blockSize;
        blocks = new long[Math.min(MOST_BYTES / blockSize, MOST_BLOCKS)];
    }

    /** A free block, or 0 if memory is refused. */
    long pop() {
        int top = count - 1;
        if (top < 0 && (top = central.take(blocks, blocks.length / 2) - 1) < 0) {
            return 0;
        }
        count = top;
        allocations++;
        return blocks[top];
    }

    void push(long block) {
        if (count == blocks.length) {
            flush(count / 2);
        }
        blocks[count++] = block;
        countRelease();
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

    void drain() {
        if (count > 0) {
            flush(count);
        }
    }

    int count() {
        return count;
    }

    /** Returns the blocks that have lain longest. */
    private void flush(int oldest) {
        central.giveBack(blocks, oldest);
        count -= oldest;
        System.arraycopy(blocks, oldest, blocks, 0, count);
    }
}
