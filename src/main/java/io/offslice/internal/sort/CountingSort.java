package io.offslice.internal.sort;

import io.offslice.internal.memory.Chunk;
import java.util.Arrays;

/** Sorts keys that are close together, or few, by counting each and writing it out that many times. */
final class CountingSort {
    /** Counters: one for every {@code short}. They take 256 KiB, which a second-level cache holds. */
    private static final int MOST_VALUES = 1 << Short.SIZE;

    /** Visiting a counter costs about a quarter of what sorting an element by radix does. */
    private static final int VALUES_PER_ELEMENT = 4;

    /** Distinct keys that are hashed. With {@link #SLOT_BITS}, few of them collide. */
    private static final int MOST_DISTINCT = 256;

    private static final int SLOT_BITS = 11;

    /** 2<sup>64</sup> over the golden ratio. A product's top bits depend on all of the key's. */
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    /** Elements for each distinct key, at least. It bounds what an attempt wastes on keys that all differ. */
    private static final int REPEATS = 32;

    /** Keys read at a time. */
    private static final int BATCH = 256;

    private final KeySort leaf;
    private final int[] counts = new int[MOST_VALUES];
    private final long[] batch = new long[BATCH];

    // A hash table, in which a slot with no tally is free, and the slots that are taken.
    private final long[] slots = new long[1 << SLOT_BITS];
    private final long[] tallies = new long[1 << SLOT_BITS];
    private final int[] taken = new int[MOST_DISTINCT];
    private int distinct;

    CountingSort(KeySort leaf) {
        this.leaf = leaf;
    }

    /** Sorts bytes or shorts, if there are enough of them, with no look at their range. */
    boolean tryNarrowType(Keys type, Chunk chunk, long offset, long n) {
        if (type.size == Byte.BYTES) {
            return tryRange(type, chunk, offset, n, 0, 0xFF);
        }
        return type.size == Short.BYTES && tryRange(type, chunk, offset, n, Short.MIN_VALUE, Short.MAX_VALUE);
    }

    /** Sorts keys that lie in {@code [min, max]}, if that is narrow enough. */
    boolean tryRange(Keys type, Chunk chunk, long offset, long n, long min, long max) {
        if (n > Integer.MAX_VALUE
                || Long.compareUnsigned(max - min, Math.min(MOST_VALUES, n * VALUES_PER_ELEMENT)) >= 0) {
            return false;
        }
        int values = (int) (max - min) + 1;
        Arrays.fill(counts, 0, values, 0);
        type.count(chunk, offset, (int) n, min, counts);
        type.expand(counts, values, min, chunk, offset, offset + n * type.size);
        return true;
    }

    /** Sorts keys of any range, if few of them differ. Otherwise it gives up early, having changed nothing. */
    boolean tryFewValues(Keys type, Chunk chunk, long offset, long n) {
        while (distinct > 0) {
            tallies[taken[--distinct]] = 0;
        }
        int most = (int) Math.min(MOST_DISTINCT, n / REPEATS);
        for (long index = 0; index < n; index += BATCH) {
            int length = (int) Math.min(BATCH, n - index);
            type.load(chunk, offset + index * type.size, batch, 0, length);
            if (!tally(length, most)) {
                return false;
            }
        }
        long[] keys = leaf.keys;
        for (int i = 0; i < distinct; i++) {
            keys[i] = slots[taken[i]];
        }
        leaf.sort(0, distinct);
        long at = offset;
        for (int i = 0; i < distinct; i++) {
            at = type.repeat(keys[i], tallies[slotOf(keys[i])], chunk, at, offset + n * type.size);
        }
        return true;
    }

    private boolean tally(int length, int most) {
        for (int i = tallyKnown(0, length); i < length; i = tallyKnown(i + 1, length)) {
            int slot = slotOf(batch[i]);
            if (tallies[slot] == 0) {
                if (distinct == most) {
                    return false;
                }
                taken[distinct++] = slot;
                slots[slot] = batch[i];
            }
            tallies[slot]++;
        }
        return true;
    }

    /** Tallies the batch up to a key that is not in its first slot, and returns its index. */
    private int tallyKnown(int from, int length) {
        long[] keys = batch;
        long[] known = slots;
        long[] seen = tallies;
        for (int i = from; i < length; i++) {
            int slot = firstSlot(keys[i]);
            if (known[slot & (known.length - 1)] != keys[i] || seen[slot & (seen.length - 1)] == 0) {
                return i;
            }
            seen[slot & (seen.length - 1)]++;
        }
        return length;
    }

    private static int firstSlot(long key) {
        return (int) ((key * SPREAD) >>> (Long.SIZE - SLOT_BITS));
    }

    private int slotOf(long key) {
        int slot = firstSlot(key);
        while (slots[slot] != key && tallies[slot] != 0) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
