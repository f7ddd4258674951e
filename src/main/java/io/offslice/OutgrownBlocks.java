package io.offslice;

import io.offslice.internal.arena.Allocator;
import java.util.Arrays;

/**
 * The blocks that a slice has outgrown, but keeps because a segment, a buffer or an address was borrowed from them.
 *
 * <p>Whatever lowers the slice's capacity releases them. So each is at least a quarter larger than the one before, and
 * together they have at most about four times the bytes of the slice's own block.
 */
final class OutgrownBlocks {
    private long[] blocks = new long[4];
    private int count;

    /** Takes a share of a block. */
    void add(Allocator allocator, long block) {
        long[] all = blocks;
        int index = count;
        if (index >= all.length) {
            all = Arrays.copyOf(all, 2 * index);
            blocks = all;
        }
        allocator.retain(block);
        all[index] = block;
        count = index + 1;
    }

    void releaseAll(Allocator allocator) {
        long[] all = blocks;
        for (int i = Math.min(count, all.length) - 1; i >= 0; i--) {
            long block = all[i];
            all[i] = 0;
            count = i;
            // Only a race leaves a gap.
            if (block > 0) {
                allocator.release(block);
            }
        }
    }
}
