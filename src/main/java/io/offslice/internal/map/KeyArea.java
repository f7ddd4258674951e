package io.offslice.internal.map;

import static io.offslice.internal.map.Hasher.PAIR;

import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;

/**
 * The part of a {@link Table}'s block that holds keys of bytes.
 *
 * <pre>
 * | live and deleted keys | free | two bytes of scratch for each pair |
 * 0                    keysEnd  keyCapacity
 * </pre>
 *
 * <p>A key is filled up with zeroes to whole pairs of words. Its slot holds a <em>reference</em>: the key's length in
 * the upper half, and the index of its first pair in the lower. New keys go at the end. When they no longer fit there,
 * {@link #compact} closes the gaps that deleted keys have left, and needs no other memory to do so.
 */
public final class KeyArea {
    /** Bytes: as far as a reference reaches. */
    static final long MOST_CAPACITY = (long) PAIR << Integer.SIZE;

    /** Bytes. A map that is growing fills three pairs in four, so that compaction is rare once its size is steady. */
    private static final long GROUP = 4 * PAIR;

    private static final long FILLED_OF_GROUP = 3 * PAIR;
    private static final long GROUP_WITH_SCRATCH = GROUP + 4 * Short.BYTES;

    /** Bytes. Slots this far apart have the same 16-bit number. Only a bad hash makes a table so large. */
    private static final long SLOT_NUMBERS_REPEAT = (long) Table.SLOT << Short.SIZE;

    private KeyArea() {}

    /** The size of an area whose {@link #limit} is at least so many bytes. Damage may have made those negative. */
    static long sizeFor(long keyBytes) {
        return Math.ceilDiv(Math.max(0, keyBytes), FILLED_OF_GROUP) * GROUP_WITH_SCRATCH;
    }

    static long capacityOf(long size) {
        return Math.min(size / GROUP_WITH_SCRATCH * GROUP, MOST_CAPACITY);
    }

    /** The bytes of live keys beyond which a map that is growing replaces the table. */
    static long limit(Table table) {
        return table.keyCapacity - (table.keyCapacity >> 2);
    }

    /** The bytes of live keys beyond which compaction frees under an eighth, and a larger block is worth asking for. */
    static long crowded(Table table) {
        return table.keyCapacity - (table.keyCapacity >> 3);
    }

    static long padded(long len) {
        return (len + PAIR - 1) & -PAIR;
    }

    /** The length of a key. */
    public static long lenOf(long reference) {
        return reference >>> Integer.SIZE;
    }

    /** Where a key starts in its table's chunk. */
    public static long startOf(Table table, long reference) {
        long start = (reference & 0xFFFF_FFFFL) * PAIR;
        if (start + lenOf(reference) > table.keysEnd) {
            throw Table.damaged();
        }
        return table.keys + start;
    }

    private static long referenceTo(long start, long len) {
        return len == 0 ? 0 : len << Integer.SIZE | start / PAIR;
    }

    /** Hands out the bytes for a key, and returns the reference to them. They count as live from now on. */
    static long place(Table table, long len) {
        long start = table.keysEnd;
        long bytes = padded(len);
        if (bytes > table.keyCapacity - start) {
            throw Table.damaged();
        }
        table.keysEnd = start + bytes;
        table.liveKeyBytes += bytes;
        return referenceTo(start, len);
    }

    /**
     * Moves the live keys to the front, in the order in which they lie.
     *
     * <p>The first pass notes in the scratch which slot refers to each pair. The second believes a note only if that
     * slot agrees, so the scratch is never cleared. Each key's slot is updated as it moves, so an error between two keys
     * leaves the table whole.
     */
    static void compact(Table table) {
        Chunk chunk = table.chunk;
        long live = 0;
        for (long slot = table.firstUsed(); slot != Table.NONE; slot = table.nextUsed(slot)) {
            long key = table.key(slot);
            if (lenOf(key) > 0) {
                long start = startOf(table, key) - table.keys;
                chunk.setShort(noteOffset(table, start), (short) ((slot - table.offset) / Table.SLOT));
                live += padded(lenOf(key));
            }
        }
        long to = 0;
        for (long from = 0, end = table.keysEnd; from < end && to < live; ) {
            long slot = slotOfKeyAt(table, from);
            if (slot == Table.NONE) {
                from += PAIR;
                continue;
            }
            long key = table.key(slot);
            long bytes = padded(lenOf(key));
            if (to != from) {
                long moved = referenceTo(to, lenOf(key));
                Bulk.copy(chunk, startOf(table, key), chunk, table.keys + to, bytes);
                chunk.setLong(slot, moved);
            }
            to += bytes;
            // Only a race makes the key empty, and the loop must end even then.
            from += Math.max(bytes, PAIR);
        }
        table.keysEnd = to;
        table.liveKeyBytes = to;
    }

    /** The slot whose key starts so far into the area, or {@link Table#NONE}. */
    private static long slotOfKeyAt(Table table, long start) {
        long noted = Short.toUnsignedLong(table.chunk.getShort(noteOffset(table, start))) * Table.SLOT;
        for (long distance = noted; distance < table.buckets() * Table.BUCKET; distance += SLOT_NUMBERS_REPEAT) {
            long slot = table.offset + distance;
            long key = table.key(slot);
            if (lenOf(key) > 0 && key == referenceTo(start, lenOf(key)) && table.isUsed(slot)) {
                return slot;
            }
        }
        return Table.NONE;
    }

    private static long noteOffset(Table table, long start) {
        return table.keys + table.keyCapacity + start / PAIR * Short.BYTES;
    }
}
