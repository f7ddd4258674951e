package io.offslice.internal.sort;

import io.offslice.internal.element.Field;
import io.offslice.internal.memory.Chunk;

/** Orders as many elements as {@link KeySort} holds by a field's rank, stably, on the heap. */
final class RankSort {
    /** The bits of an index. */
    private static final int INDEX_BITS = KeySort.bitsOf(KeySort.CAPACITY - 1);

    private static final long INDEX = KeySort.CAPACITY - 1;

    private final KeySort leaf;

    RankSort(KeySort leaf) {
        this.leaf = leaf;
    }

    /**
     * Leaves the indices that sort 1 or more elements at the start of {@link KeySort#keys}. Each index is sorted under
     * the leading bits of its rank. Those that tie in them go round once more, under the few bits that had no room.
     */
    void argsort(Field key, Chunk chunk, long offset, int n) {
        long[] keys = leaf.keys;
        Ranks.load(key, chunk, offset, keys, n);
        long min = Ranks.least(keys, n, Long.MAX_VALUE);
        long range = Ranks.greatest(keys, n, Long.MIN_VALUE) - min;
        int dropped = Math.max(0, KeySort.bitsOf(range) + INDEX_BITS - (Long.SIZE - 1));
        pack(keys, n, min, dropped);
        leaf.sort(0, n);
        for (int start = dropped == 0 ? n : nextTie(keys, 0, n), end; start < n; start = nextTie(keys, end, n)) {
            long lead = keys[start];
            for (end = start; end < n && (keys[end] ^ lead) <= INDEX; end++) {
                long index = keys[end] & INDEX;
                keys[end] = ((key.rank(chunk, offset, index) - min) & ((1L << dropped) - 1)) << INDEX_BITS | index;
            }
            leaf.sort(start, end);
        }
        unpack(keys, n);
    }

    private static void pack(long[] keys, int n, long min, int dropped) {
        for (int i = 0; i < n; i++) {
            keys[i] = (keys[i] - min) >>> dropped << INDEX_BITS | i;
        }
    }

    private static int nextTie(long[] keys, int from, int n) {
        for (int i = from; i < n - 1; i++) {
            if ((keys[i] ^ keys[i + 1]) <= INDEX) {
                return i;
            }
        }
        return n;
    }

    private static void unpack(long[] keys, int n) {
        for (int i = 0; i < n; i++) {
            keys[i] &= INDEX;
        }
    }
}
