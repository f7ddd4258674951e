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

    /** Keys that are read to the heap together. */
    private static final int KEYS_AT_ONCE = 256;

    private final KeySort leaf;
    private final int[] counts = new int[MOST_VALUES];
    private final long[] batch = new long[KEYS_AT_ONCE];

    // A hash table, in which a slot with no tally is free, and the slots that are taken.
    private final long[] slots = new long[1 << SLOT_BITS];
    private final long[] tallies = new long[1 << SLOT_BITS];
    private final int[] taken = new int[MOST_DISTINCT + 1];
    private int distinct;

    CountingSort(KeySort leaf) {
        this.leaf = leaf;
        free(firstSlot(0));
    }

    /** A free slot holds a key that never looks there first, so finding a key takes one comparison. */
    private void free(int slot) {
        tallies[slot] = 0;
        slots[slot] = slot == firstSlot(0) ? 1 : 0;
    }

    /** Sorts bytes or shorts, if there are enough of them, with no look at their range. */
    boolean tryNarrowType(KeyBuffer buffer, Chunk chunk, long offset, long n) {
        return buffer.size <= Short.BYTES
                && tryRange(buffer, chunk, offset, n, buffer.type.least(), buffer.type.greatest());
    }

    /** Sorts keys that lie in {@code [min, max]}, if that is narrow enough. */
    boolean tryRange(KeyBuffer buffer, Chunk chunk, long offset, long n, long min, long max) {
        if (n > Integer.MAX_VALUE
                || Long.compareUnsigned(max - min, Math.min(MOST_VALUES, n * VALUES_PER_ELEMENT)) >= 0) {
            return false;
        }
        int values = (int) (max - min) + 1;
        int first = (int) min & (MOST_VALUES - 1);
        Arrays.fill(counts, first, Math.min(first + values, MOST_VALUES), 0);
        Arrays.fill(counts, 0, Math.max(first + values - MOST_VALUES, 0), 0);
        buffer.count(chunk, offset, n, counts);
        buffer.expand(counts, min, values, chunk, offset);
        return true;
    }

    /** Sorts keys of any range, if few of them differ. Otherwise it gives up early, having changed nothing. */
    boolean tryFewValues(KeyBuffer buffer, Chunk chunk, long offset, long n) {
        while (distinct > 0) {
            free(taken[--distinct]);
        }
        int most = (int) Math.min(MOST_DISTINCT, n / REPEATS);
        for (long index = 0; index < n; index += batch.length) {
            int length = (int) Math.min(batch.length, n - index);
            buffer.load(chunk, offset + index * buffer.size, batch, 0, length);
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
            at = buffer.repeat(keys[i], tallies[slotOf(keys[i])], chunk, at);
        }
        return true;
    }

    private boolean tally(int length, int most) {
        for (int i = 0; i < length; i++) {
            int slot = slotOf(batch[i]);
            if (tallies[slot]++ > 0) {
                // Keys repeat, so the quick loop is likely to get far.
                i = tallyKnown(batch, i + 1, length, slots, tallies) - 1;
            } else {
                taken[distinct++] = slot;
                slots[slot] = batch[i];
                if (distinct > most) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Tallies keys up to one that is not in its first slot, and returns its index. */
    private static int tallyKnown(long[] keys, int from, int to, long[] known, long[] tallies) {
        for (int i = from; i < to; i++) {
            int slot = firstSlot(keys[i]);
            if (known[slot & (known.length - 1)] != keys[i]) {
                return i;
            }
            tallies[slot & (tallies.length - 1)]++;
        }
        return to;
    }

    private static int firstSlot(long key) {
        return (int) ((key * SPREAD) >>> (Long.SIZE - SLOT_BITS));
    }

    private int slotOf(long key) {
        int slot = firstSlot(key);
        while (tallies[slot] != 0 && slots[slot] != key) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
