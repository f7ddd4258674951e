package io.offslice;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.memory.OutOfLine;
import java.util.Arrays;

/**
 * The shares that a header holds for the sake of the segments, buffers and addresses borrowed from it, which hold none.
 * So growth needs to know nothing of them: it finds the block shared, moves on, and leaves it alive.
 *
 * <p>Whatever lowers the slice's capacity releases the outgrown blocks. So each is at least a quarter larger than the
 * one before, and together they have at most about four times the bytes of the slice's own block.
 */
final class Loans {
    /** In the order in which they were lent, so only the last can be the header's present block. */
    private long[] blocks = new long[4];

    private int count;

    boolean isEmpty() {
        return count == 0;
    }

    /** Whether the header's present block has been lent. */
    boolean has(long block) {
        long[] all = blocks;
        int last = count - 1;
        return last >= 0 && last < all.length && all[last] == block;
    }

    /** Takes a share of the header's present block, unless there is one here. */
    void add(Allocator allocator, long block) {
        if (has(block)) {
            return;
        }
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

    void releaseAllBut(Allocator allocator, long kept) {
        SlowPath.release(this, allocator, kept);
    }

    /** Keeps the loop out of the code that is compiled for headers which have lent nothing. */
    @SuppressWarnings("serial") // It has no instance.
    private abstract static class SlowPath extends OutOfLine {
        static void release(Loans loans, Allocator allocator, long kept) {
            long[] all = loans.blocks;
            boolean keeps = loans.has(kept);
            for (int i = Math.min(loans.count, all.length) - (keeps ? 2 : 1); i >= 0; i--) {
                long block = all[i];
                all[i] = keeps ? kept : 0;
                loans.count = keeps ? i + 1 : i;
                // Only a race leaves a gap.
                if (block > 0) {
                    allocator.release(block);
                }
            }
        }
    }
}
