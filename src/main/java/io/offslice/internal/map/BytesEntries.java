package io.offslice.internal.map;

import static io.offslice.internal.map.Hasher.PAIR;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.NativeMode;
import io.offslice.internal.memory.Region;
import java.lang.foreign.MemorySegment;
import java.util.stream.LongStream;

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

    /** For the index of a pair's last byte, the mask of its high word; eight further on, that of its low word. */
    private static final long[] MASKS = LongStream.range(0, PAIR + Long.BYTES)
            .map(last -> last < Long.BYTES ? 0 : ByteWords.mask(Math.min(last + 1, PAIR) - Long.BYTES))
            .toArray();

    public BytesEntries(Allocator allocator, Hasher hasher, Owner owner) {
        super(allocator, hasher, owner);
    }

    /** Does an operation with a key in native memory. */
    public long apply(Operation operation, Chunk chunk, long at, long len, long operand) {
        // A key of one or two pairs needs no loop, if its last pair can be read whole and then masked.
        if (len == 0 || len > 2 * PAIR || at > chunk.base + chunk.size - 2 * PAIR) {
            return search(operation, chunk, at, len, operand);
        }
        long body = (len - 1) & PAIR;
        int last = (int) (len - 1) & (PAIR - 1);
        MemorySegment text = Chunk.NATIVE_SEGMENT.cast(chunk.segment());
        Table table = Table.NIL;
        try {
            long low = ByteWords.word(chunk, text, at + body) & MASKS[last + Long.BYTES];
            long high = ByteWords.word(chunk, text, at + body + Long.BYTES) & MASKS[last];
            long firstLow = body == 0 ? 0 : ByteWords.word(chunk, text, at);
            long firstHigh = body == 0 ? 0 : ByteWords.word(chunk, text, at + Long.BYTES);
            long state = body == 0 ? hasher.seed() : Hasher.add(hasher.seed(), firstLow, firstHigh);
            long hash = hasher.finish(Hasher.add(state, low, high), len);
            table = tableOf(hash);
            if (!table.isNil()) {
                Chunk held = table.chunk;
                MemorySegment memory = NativeMode.ENABLED ? Region.ANY : held.plain();
                if (memory.getClass() != Chunk.NATIVE_SEGMENT) {
                    throw Chunk.closedFailure();
                }
                long home = table.home(hash);
                long bucket = held.near(home);
                long matches = Table.matches(memory.get(Chunk.LONG, bucket), hash);
                if (matches != 0) {
                    long slot = Table.lowestSlot(matches);
                    long key = memory.get(Chunk.LONG, bucket + slot);
                    long stored = held.near(startOf(table, key));
                    if (lenOf(key) == len
                            && memory.get(Chunk.LONG, stored + body) == low
                            && memory.get(Chunk.LONG, stored + body + Long.BYTES) == high
                            && (body == 0
                                    || (memory.get(Chunk.LONG, stored) == firstLow
                                            && memory.get(Chunk.LONG, stored + Long.BYTES) == firstHigh))) {
                        return operation == Operation.GET
                                ? memory.get(Chunk.LONG, bucket + slot + Long.BYTES)
                                : found(operation, table, hash, home + slot, operand);
                    }
                } else if (!operation.inserts
                        && !Table.overflowed(memory.get(Chunk.LONG, bucket + Table.COUNTS), hash)) {
                    return operand;
                }
            }
        } catch (RuntimeException e) {
            throw table.chunk.explain(chunk.explain(e));
        }
        return search(operation, chunk, at, len, operand);
    }

    private long search(Operation operation, Chunk chunk, long at, long len, long operand) {
        if (len == 0) {
            return apply(operation, "", operand);
        }
        long body = (len - 1) & -PAIR;
        long low = word(chunk, at + body, len - body);
        long high = word(chunk, at + body + Long.BYTES, len - body - Long.BYTES);
        long hash = hasher.finish(Hasher.add(addPairs(chunk, at, body), low, high), len);
        Table table = tableOf(hash);
        for (long slot = first(table, hash); slot != Table.NONE; slot = table.next(hash, slot)) {
            long key = table.key(slot);
            if (endsAs(table, key, len, low, high)
                    && Bulk.mismatch(table.chunk, startOf(table, key), chunk, at, body) < 0) {
                return found(operation, table, hash, slot, operand);
            }
        }
        if (operation.inserts) {
            table = withRoomForKey(hash, len);
            long key = place(table, len);
            long stored = startOf(table, key);
            Bulk.copy(chunk, at, table.chunk, stored, body);
            setPair(table.chunk, stored + body, low, high);
            insertPlaced(table, hash, key, operand);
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
        return hasher.finish(addPairs(table.chunk, startOf(table, key), lenOf(key)), lenOf(key));
    }

    @Override
    long keyBytes(Table table, long slot) {
        return padded(lenOf(table.key(slot)));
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

    /** The first so many bytes of the word at an offset, or all or none of it. */
    static long word(Object source, long at, long bytes) {
        long n = Math.min(bytes, Long.BYTES);
        return n <= 0 ? 0 : ByteWords.atLeast(source, at, n) & ByteWords.mask(n);
    }

    private long addPairs(Chunk chunk, long at, long bytes) {
        long state = hasher.seed();
        for (long done = 0; done < bytes; done += PAIR) {
            state = Hasher.add(state, chunk.getWord(at + done), chunk.getWord(at + done + Long.BYTES));
        }
        return state;
    }

    /** Whether a slot's key has this length and this last pair. */
    private static boolean endsAs(Table table, long key, long len, long low, long high) {
        return lenOf(key) == len && difference(table.chunk, startOf(table, key) + ((len - 1) & -PAIR), low, high) == 0;
    }

    static void setPair(Chunk chunk, long at, long low, long high) {
        chunk.setWord(at, low);
        chunk.setWord(at + Long.BYTES, high);
    }

    /** Zero if the pair at an offset is the given one. */
    static long difference(Chunk chunk, long at, long low, long high) {
        return (chunk.getWord(at) ^ low) | (chunk.getWord(at + Long.BYTES) ^ high);
    }
}
