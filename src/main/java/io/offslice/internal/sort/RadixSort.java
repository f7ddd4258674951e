package io.offslice.internal.sort;

import static io.offslice.internal.sort.KeySort.bitsOf;

import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.ByteArrays;
import io.offslice.internal.memory.Chunk;
import java.util.Arrays;

/**
 * An in-place radix sort on the keys of a {@link KeyBuffer}, from the leading bits down.
 *
 * <p>A range goes to {@link CountingSort} or {@link KeySort} if either will take it. Otherwise it is
 * split into buckets, each a range in its turn. A split uses up at least {@link #LEAST_BITS} of the key, so the time
 * is linear whatever the input. It moves whole blocks, and needs only one block of scratch for each bucket:
 *
 * <pre>
 * gather   bbbb aaaa cccc aaaa ......    keys collect in scratch, and each full block goes where input has been read
 * permute  aaaa aaaa bbbb cccc ......    a, bb and ccc are still in scratch
 * spread   aaaaaaaaa bbbbbb ccccccc
 * </pre>
 */
final class RadixSort {
    /** Keys. At 1 KiB, moving a block costs far less than having gathered it. */
    private static final int BLOCK = 128;

    /** The blocks of this many bits' buckets fill the array that is borrowed from {@link KeySort}. */
    private static final int MOST_BITS = 8;

    private static final int LEAST_BITS = 4;

    /** Keys. A split aims at buckets of this size, which nearly fit the first-level cache. */
    private static final int BUCKET = 2048;

    /** Keys read at a time. They stay in the first-level cache beside the ends of the blocks. */
    private static final int BATCH = 4 * BLOCK;

    private final KeySort leaf;
    private final CountingSort counting;
    private final KeyRange range = new KeyRange();
    private final long[] scratch;
    private final long[] batch = new long[BATCH];

    /** The bytes of two blocks, while they change places. */
    private final byte[] hands = new byte[2 * BLOCK * Long.BYTES];

    /** For each bucket, where in the scratch its next key goes. */
    private final int[] fills = new int[1 << MOST_BITS];

    /** For each bucket, the index of its first block that is not yet in place. */
    private final long[] nexts = new long[1 << MOST_BITS];

    /** For each depth of recursion, where each bucket starts, and where the last ends. */
    private final long[][] bounds = new long[Long.SIZE / LEAST_BITS][(1 << MOST_BITS) + 1];

    private int shift;
    private int mask;

    RadixSort(KeySort leaf, CountingSort counting) {
        this.leaf = leaf;
        this.counting = counting;
        this.scratch = leaf.keys;
    }

    void sort(KeyBuffer buffer, Chunk chunk, long offset, long n) {
        sort(buffer, chunk, offset, n, buffer.type.least(), buffer.type.greatest(), 0);
    }

    private void sort(KeyBuffer buffer, Chunk chunk, long offset, long n, long low, long high, int depth) {
        // Only a data race can take the recursion deeper.
        if (n < 2 || depth == bounds.length) {
            return;
        }
        long[] starts = bounds[depth];
        int buckets = sortOrSplit(buffer, chunk, offset, n, low, high, starts);
        long least = range.min;
        long most = range.max;
        int bits = shift;
        for (int b = buckets - 1; b >= 0; b--) {
            long first = least + ((long) b << bits);
            long last = KeyRange.last(first, bits, most);
            sort(buffer, chunk, offset + starts[b] * buffer.size, starts[b + 1] - starts[b], first, last, depth + 1);
        }
    }

    /** Takes one step on 2 or more elements, and returns the bounds of the buckets that are left to sort. */
    long[] step(KeyBuffer buffer, Chunk chunk, long offset, long n) {
        int buckets = sortOrSplit(buffer, chunk, offset, n, buffer.type.least(), buffer.type.greatest(), bounds[0]);
        return Arrays.copyOf(bounds[0], buckets + 1);
    }

    /** Returns how many buckets are left to sort, with their bounds in {@code starts}. */
    private int sortOrSplit(KeyBuffer buffer, Chunk chunk, long offset, long n, long low, long high, long[] starts) {
        if (Keys.isShort(chunk, n)) {
            buffer.type.sort(chunk, offset, n);
            return 0;
        }
        if (counting.tryFewValues(buffer, chunk, offset, n)) {
            return 0;
        }
        if (n <= KeySort.CAPACITY) {
            buffer.load(chunk, offset, scratch, 0, (int) n);
            leaf.sort(0, (int) n);
            buffer.store(scratch, 0, (int) n, chunk, offset);
            return 0;
        }
        range.start(low, high);
        for (long index = 0; index < n && range.isOpen(); index += BATCH) {
            range.add(batch, read(buffer, chunk, offset, index, n));
        }
        if (counting.tryRange(buffer, chunk, offset, n, range.min, range.max)) {
            return 0;
        }
        int bits = Math.clamp(bitsOf(n / BUCKET), LEAST_BITS, MOST_BITS);
        shift = range.shiftFor(bits);
        mask = (1 << bits) - 1;
        gather(buffer, chunk, offset, n, starts);
        permute(buffer, chunk, offset, starts);
        spread(buffer, chunk, offset, n, starts);
        return mask + 1;
    }

    /** Reads the batch that starts at {@code index}, and returns its length. */
    private int read(KeyBuffer buffer, Chunk chunk, long offset, long index, long n) {
        int length = (int) Math.min(BATCH, n - index);
        buffer.load(chunk, offset + index * buffer.size, batch, 0, length);
        return length;
    }

    private int bucketOf(long key) {
        return (int) ((key - range.min) >>> shift) & mask;
    }

    /** Leaves in {@code starts} the bounds that the buckets would have with their full blocks alone. */
    private void gather(KeyBuffer buffer, Chunk chunk, long offset, long n, long[] starts) {
        starts[0] = 0;
        for (int b = 0; b <= mask; b++) {
            fills[b] = b * BLOCK;
            starts[b + 1] = 0;
        }
        long written = offset;
        for (long index = 0; index < n; index += BATCH) {
            int length = read(buffer, chunk, offset, index, n);
            for (int i = fillBlock(0, length); i < length; i = fillBlock(i + 1, length)) {
                int b = bucketOf(batch[i]);
                fills[b] = b * BLOCK;
                buffer.store(scratch, b * BLOCK, BLOCK, chunk, written);
                written += BLOCK * buffer.size;
                starts[b + 1] += BLOCK;
            }
        }
        for (int b = 0; b <= mask; b++) {
            starts[b + 1] += starts[b];
        }
    }

    /** Deals out the batch up to the key that fills a block, and returns its index. */
    private int fillBlock(int from, int length) {
        for (int i = from; i < length; i++) {
            long key = batch[i];
            int at = fills[bucketOf(key)]++;
            scratch[at] = key;
            if ((at & (BLOCK - 1)) == BLOCK - 1) {
                return i;
            }
        }
        return length;
    }

    private void permute(KeyBuffer buffer, Chunk chunk, long offset, long[] starts) {
        int bytes = (int) (BLOCK * buffer.size);
        System.arraycopy(starts, 0, nexts, 0, mask + 1);
        for (int b = 0; b <= mask; b++) {
            for (; nexts[b] < starts[b + 1]; nexts[b] += BLOCK) {
                long hole = offset + nexts[b] * buffer.size;
                int hand = 0;
                int home = bucketOf(buffer.type.get(chunk, hole));
                ByteArrays.copyOut(chunk, hole, hands, hand, bytes);
                // Only a data race can leave a block's bucket with no place for it.
                while (home != b && nexts[home] < starts[home + 1]) {
                    long place = offset + nexts[home] * buffer.size;
                    nexts[home] += BLOCK;
                    home = bucketOf(buffer.type.get(chunk, place));
                    ByteArrays.copyOut(chunk, place, hands, hand ^ bytes, bytes);
                    ByteArrays.copyIn(hands, hand, chunk, place, bytes);
                    hand ^= bytes;
                }
                ByteArrays.copyIn(hands, hand, chunk, hole, bytes);
            }
        }
    }

    /** From the last bucket down, shifts the full blocks up and adds the keys that are still in scratch. */
    private void spread(KeyBuffer buffer, Chunk chunk, long offset, long n, long[] starts) {
        long end = n;
        for (int b = mask; b >= 0; b--) {
            int rest = fills[b] - b * BLOCK;
            long full = starts[b + 1] - starts[b];
            long start = end - rest - full;
            // Order within a bucket is free, so only the part that lies before the new start has to move.
            long moved = Math.min(start - starts[b], full);
            long to = start + full - moved;
            Bulk.copy(chunk, offset + starts[b] * buffer.size, chunk, offset + to * buffer.size, moved * buffer.size);
            buffer.store(scratch, b * BLOCK, rest, chunk, offset + (end - rest) * buffer.size);
            starts[b + 1] = end;
            end = start;
        }
    }
}
