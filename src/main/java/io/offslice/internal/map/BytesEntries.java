package io.offslice.internal.map;

import static io.offslice.internal.map.Hasher.PAIR;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;

/**
 * Entries whose key is bytes. Those lie in the table's own block, filled up with zeroes to whole pairs of words, and
 * the slot holds their length above and the index of their first pair below. New keys go at the end. When there is no
 * room, the table is rebuilt, which leaves the deleted ones behind.
 */
public final class BytesEntries extends Directory {
    /** Bytes. */
    private static final long LONGEST_KEY = Integer.MAX_VALUE;

    /** Bytes: as far as a slot's index reaches. */
    private static final long MOST_KEY_ROOM = (long) PAIR << Integer.SIZE;

    public BytesEntries(Allocator allocator, Hasher hasher, Owner owner) {
        super(allocator, hasher, owner);
    }

    /** Does an operation with a key in native memory. */
    public long apply(Operation operation, Chunk chunk, long at, long len, long operand) {
        if (len == 0) {
            return apply(operation, "", operand);
        }
        // Most keys are one pair, which is read once, and with no branch on its length.
        long body = (len - 1) & -PAIR;
        long low = word(chunk, at + body, len - body);
        long high = word(chunk, at + body + Long.BYTES, len - body - Long.BYTES);
        long hash = hasher.finish(Hasher.add(addPairs(hasher.seed(), chunk, at, body), low, high), len);
        Table table = tableOf(hash);
        for (long slot = first(table, hash); slot != Table.NONE; slot = table.next(hash, slot)) {
            long key = table.key(slot);
            if (lenOf(key) == len) {
                long stored = startOf(table, key);
                if (difference(table.chunk, stored + body, low, high) == 0
                        && samePairs(table.chunk, stored, chunk, at, body)) {
                    return found(operation, table, hash, slot, operand);
                }
            }
        }
        if (operation.inserts) {
            insertRange(hash, chunk, at, len, operand);
        }
        return operand;
    }

    /** Does an operation with a key that is a {@code byte[]} or a {@code CharSequence}. */
    public long apply(Operation operation, Object heapKey, long operand) {
        long len = HeapKeys.lenOf(heapKey);
        long hash = hasher.finish(HeapKeys.hash(heapKey, len, hasher.seed()), len);
        Table table = tableOf(hash);
        for (long slot = first(table, hash); slot != Table.NONE; slot = table.next(hash, slot)) {
            long key = table.key(slot);
            if (lenOf(key) == len && HeapKeys.equal(heapKey, len, table.chunk, startOf(table, key))) {
                return found(operation, table, hash, slot, operand);
            }
        }
        if (operation.inserts) {
            table = withRoomForKey(hash, len);
            long key = place(table, len);
            HeapKeys.write(heapKey, len, table.chunk, startOf(table, key));
            insertPlaced(table, hash, key, operand);
        }
        return operand;
    }

    private long found(Operation operation, Table table, long hash, long slot, long operand) {
        if (operation == Operation.DELETE) {
            long bytes = padded(lenOf(table.key(slot)));
            remove(table, hash, slot);
            table.liveKeys -= bytes;
        }
        return operation.apply(table, slot, operand);
    }

    private void insertRange(long hash, Chunk chunk, long at, long len, long value) {
        Table table = withRoomForKey(hash, len);
        long key = place(table, len);
        long start = startOf(table, key);
        for (long done = 0; done < len; done += PAIR) {
            table.chunk.setLong(start + done, word(chunk, at + done, len - done));
            table.chunk.setLong(
                    start + done + Long.BYTES, word(chunk, at + done + Long.BYTES, len - done - Long.BYTES));
        }
        insertPlaced(table, hash, key, value);
    }

    private Table withRoomForKey(long hash, long len) {
        Table table = tableOf(hash);
        // Room is at most twice the live keys, and three keys' worth more for the new one and for rounding.
        if (len > LONGEST_KEY || 2 * table.liveKeys + 3 * LONGEST_KEY > MOST_KEY_ROOM) {
            throw tooLong(len);
        }
        return withRoom(table, hash, padded(len));
    }

    private static IllegalArgumentException tooLong(long len) {
        return new IllegalArgumentException("a key of " + len + " bytes is too long: one may have " + LONGEST_KEY
                + ", and those of a map may have 2 MiB on average");
    }

    /** The bytes count as live first: a count that is too high wastes room, and one too low would leave too little. */
    private void insertPlaced(Table table, long hash, long key, long value) {
        table.liveKeys += padded(lenOf(key));
        insert(table, hash, key, value);
    }

    /** Hands out the bytes for a key, and returns what its slot will hold. */
    private static long place(Table table, long len) {
        long start = table.keysEnd;
        if (padded(len) > table.keyRoom - start) {
            throw Table.damaged();
        }
        table.keysEnd = start + padded(len);
        return len == 0 ? 0 : len << Integer.SIZE | start / PAIR;
    }

    /** The length of the key that a slot holds. */
    public static long lenOf(long key) {
        return key >>> Integer.SIZE;
    }

    /** Where the key that a slot holds starts in its table's chunk. */
    public static long startOf(Table table, long key) {
        long start = (key & 0xFFFF_FFFFL) * PAIR;
        if (start + lenOf(key) > table.keysEnd) {
            throw Table.damaged();
        }
        return table.keys() + start;
    }

    @Override
    long hashOf(Table table, long slot) {
        long key = table.key(slot);
        return hasher.finish(addPairs(hasher.seed(), table.chunk, startOf(table, key), lenOf(key)), lenOf(key));
    }

    @Override
    long copyKey(Table from, long slot, Table to) {
        long key = from.key(slot);
        long bytes = padded(lenOf(key));
        long copy = place(to, lenOf(key));
        Bulk.copy(from.chunk, startOf(from, key), to.chunk, startOf(to, copy), bytes);
        to.liveKeys += bytes;
        return copy;
    }

    /** Half is free, and at least a pair for each entry, so the inserts that fill it pay for the next rebuilding. */
    @Override
    long keyRoomFor(long buckets, long live) {
        return Math.max(2 * live, Table.limitOf(buckets) * PAIR);
    }

    private static long padded(long len) {
        return (len + PAIR - 1) & -PAIR;
    }

    /** The word at an offset, with zeroes for all but its first {@code bytes}, which may be any number. */
    private static long word(Chunk chunk, long at, long bytes) {
        if (at > chunk.base + chunk.size - Long.BYTES) {
            return wordAtEnd(chunk, at, bytes);
        }
        // The shift counts modulo 64, and the signs of two differences settle the cases beyond that.
        long some = (1L << (bytes * Byte.SIZE)) - 1;
        return chunk.getLong(at) & (some | (Long.BYTES - 1 - bytes) >> 63) & ~(bytes >> 63);
    }

    private static long wordAtEnd(Chunk chunk, long at, long bytes) {
        long word = 0;
        for (long i = Math.min(bytes, Long.BYTES) - 1; i >= 0; i--) {
            word = word << Byte.SIZE | Byte.toUnsignedLong(chunk.getByte(at + i));
        }
        return word;
    }

    private static long addPairs(long seed, Chunk chunk, long at, long bytes) {
        long state = seed;
        for (long done = 0; done < bytes; done += PAIR) {
            state = Hasher.add(state, chunk.getLong(at + done), chunk.getLong(at + done + Long.BYTES));
        }
        return state;
    }

    private static boolean samePairs(Chunk a, long aAt, Chunk b, long bAt, long bytes) {
        long difference = 0;
        for (long done = 0; done < bytes; done += PAIR) {
            difference |= difference(a, aAt + done, b.getLong(bAt + done), b.getLong(bAt + done + Long.BYTES));
        }
        return difference == 0;
    }

    /** Zero if the pair at an offset is the given one. */
    static long difference(Chunk chunk, long at, long low, long high) {
        return (chunk.getLong(at) ^ low) | (chunk.getLong(at + Long.BYTES) ^ high);
    }
}
