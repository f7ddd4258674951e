package io.offslice.internal.map;

import static io.offslice.internal.map.Hasher.PAIR;
import static io.offslice.internal.map.KeyArea.lenOf;
import static io.offslice.internal.map.KeyArea.padded;
import static io.offslice.internal.map.KeyArea.startOf;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.Classes;
import java.lang.foreign.MemorySegment;
import java.util.stream.LongStream;

/**
 * Entries whose key is bytes, which lie in the table's {@link KeyArea}. A key in native memory is handled as its last
 * pair of words, {@code low} and {@code high}, and its <em>body</em>, the whole pairs before that.
 */
public final class BytesEntries extends Directory {
    /** Bytes. */
    private static final long LONGEST_KEY = Integer.MAX_VALUE;

    /** For the index of a pair's last byte, the mask of its high word; eight further on, that of its low word. */
    private static final long[] MASKS = LongStream.range(0, PAIR + Long.BYTES)
            .map(last -> last < Long.BYTES ? 0 : ByteWords.mask(Math.min(last + 1, PAIR) - Long.BYTES))
            .toArray();

    static {
        Classes.initialise(HeapKeys.Step.class);
    }

    public BytesEntries(Allocator allocator, Hasher hasher, Owner owner) {
        super(allocator, hasher, owner, PAIR);
    }

    /**
     * Does an operation with a key in native memory. It is too long for C2 to inline, which is as well: its accesses would
     * use up a third of what C2 will inline into the caller.
     */
    public long apply(Operation operation, Chunk chunk, long at, long len, long operand) {
        // A key of one or two pairs needs no loop, if its last pair can be read whole and then masked.
        if (len == 0 || len > 2 * PAIR || !ByteWords.canReadOn(chunk, at, 2 * PAIR)) {
            return applyToAny(operation, chunk, at, len, operand);
        }
        long body = (len - 1) & PAIR;
        int last = (int) (len - 1) & (PAIR - 1);
        long low = chunk.getLong(at + body) & MASKS[last + Long.BYTES];
        long high = chunk.getLong(at + body + Long.BYTES) & MASKS[last];
        long firstLow = body == 0 ? 0 : chunk.getLong(at);
        long firstHigh = body == 0 ? 0 : chunk.getLong(at + Long.BYTES);
        long state = body == 0 ? hasher.seed() : Hasher.add(hasher.seed(), firstLow, firstHigh);
        long hash = hasher.finish(Hasher.add(state, low, high), len);
        Table table = tableOf(hash);
        Chunk held = table.chunk;
        if (!table.isNil()) {
            MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(held.quickSegment());
            try {
                long bucket = table.home(hash);
                long slots = Table.candidates(memory.get(Chunk.LONG, bucket), hash);
                if (slots != 0) {
                    long slot = bucket + Table.lowestSlot(slots);
                    long key = memory.get(Chunk.LONG, slot);
                    long stored = startOf(table, key);
                    if (lenOf(key) == len
                            && difference(memory, stored + body, low, high) == 0
                            && (body == 0 || difference(memory, stored, firstLow, firstHigh) == 0)) {
                        return operation == Operation.GET
                                ? memory.get(Chunk.LONG, slot + Long.BYTES)
                                : found(operation, table, hash, slot, operand);
                    }
                } else if (!operation.inserts()
                        && !Table.overflowed(memory.get(Chunk.LONG, bucket + Table.COUNTS), hash)) {
                    return operand;
                }
            } catch (RuntimeException e) {
                throw held.explain(e);
            }
        }
        return search(operation, hash, chunk, at, len, low, high, operand);
    }

    private long applyToAny(Operation operation, Chunk chunk, long at, long len, long operand) {
        if (len == 0) {
            return apply(operation, "", operand);
        }
        long body = (len - 1) & -PAIR;
        long low = word(chunk, at + body, len - body);
        long high = word(chunk, at + body + Long.BYTES, len - body - Long.BYTES);
        long hash = hasher.finish(Hasher.add(addPairs(chunk, at, body), low, high), len);
        return search(operation, hash, chunk, at, len, low, high, operand);
    }

    private long search(
            Operation operation, long hash, Chunk chunk, long at, long len, long low, long high, long operand) {
        long body = (len - 1) & -PAIR;
        Table table = tableOf(hash);
        for (long slot = first(table, hash); slot != Table.NONE; slot = table.next(hash, slot)) {
            long key = table.key(slot);
            if (lenOf(key) == len
                    && difference(table.chunk.quickSegment(), startOf(table, key) + body, low, high) == 0
                    && Bulk.mismatch(table.chunk, startOf(table, key), chunk, at, body) < 0) {
                return found(operation, table, hash, slot, operand);
            }
        }
        if (operation.inserts()) {
            table = withSpace(table, hash, len);
            long key = KeyArea.place(table, len);
            long stored = startOf(table, key);
            Bulk.copy(chunk, at, table.chunk, stored, body);
            setPair(table.chunk, stored + body, low, high);
            insert(table, hash, key, operand);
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
        if (operation.inserts()) {
            table = withSpace(table, hash, len);
            long key = KeyArea.place(table, len);
            HeapKeys.write(heapKey, len, table.chunk, startOf(table, key));
            insert(table, hash, key, operand);
        }
        return operand;
    }

    /** The table for a new key, given the one that its hash leads to now. */
    private Table withSpace(Table table, long hash, long len) {
        // A new key area has twice the live keys, and under three keys' worth more for the new one and for rounding.
        if (len > LONGEST_KEY || 2 * table.liveKeyBytes + 3 * LONGEST_KEY > KeyArea.MOST_CAPACITY) {
            throw tooLong(len);
        }
        long bytes = padded(len);
        return table.count < table.limit
                        && table.liveKeyBytes + bytes <= KeyArea.limit(table)
                        && table.keysEnd + bytes <= table.keyCapacity
                ? table
                : makeSpace(table, hash, bytes);
    }

    private static IllegalArgumentException tooLong(long len) {
        return new IllegalArgumentException("a key of " + len + " bytes is too long: one may have " + LONGEST_KEY
                + ", and those of a map may have 2 MiB on average");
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
        long copy = KeyArea.place(to, lenOf(key));
        Bulk.copy(from.chunk, startOf(from, key), to.chunk, startOf(to, copy), padded(lenOf(key)));
        return copy;
    }

    /** The first so many bytes of the word at an offset, or all or none of it. */
    static long word(Object source, long at, long bytes) {
        long n = Math.min(bytes, Long.BYTES);
        return n <= 0 ? 0 : ByteWords.atLeast(source, at, n) & ByteWords.mask(n);
    }

    private long addPairs(Chunk chunk, long at, long bytes) {
        long state = hasher.seed();
        for (long done = 0; done < bytes; done += PAIR) {
            state = Hasher.add(state, chunk.getLong(at + done), chunk.getLong(at + done + Long.BYTES));
        }
        return state;
    }

    static void setPair(Chunk chunk, long at, long low, long high) {
        chunk.setLong(at, low);
        chunk.setLong(at + Long.BYTES, high);
    }

    /** Zero if the pair at an offset of a chunk's segment is the given one. */
    static long difference(MemorySegment segment, long at, long low, long high) {
        MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(segment);
        return (memory.get(Chunk.LONG, at) ^ low) | (memory.get(Chunk.LONG, at + Long.BYTES) ^ high);
    }
}
