package io.offslice.internal.map;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.arena.Span;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.Near;
import io.offslice.internal.size.SizeClasses;
import java.lang.foreign.MemorySegment;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * One block of a map: a power of two of buckets, and after them the {@link KeyArea}, if the keys are not numbers.
 *
 * <pre>
 * bucket: | 7 tags, 1 flag | 8 overflow counts | key, value | ... 7 slots ... | key, value |
 *         0                8                   16                                        128
 * </pre>
 *
 * <p>A hash picks a home bucket, a tag, a stride and one of the overflow counts. A slot's tag is 0 while it is free,
 * and all seven are compared at once. An entry that finds a bucket full adds 1 to its count there and goes on by its
 * stride, and deleting it takes those off again. So a search ends at the first count of 0, nearly always at home, there
 * are no tombstones, and an entry stays in its slot as long as the table lasts.
 *
 * <p>A slot is named by its offset in the chunk. Nothing that is read from the block is trusted to end a loop or to
 * stay inside the block.
 */
@SuppressWarnings("ReferenceEquality") // A chunk is equal only to itself.
public final class Table {
    /** No slot. */
    public static final long NONE = -1;

    /** The table of a map that has no memory. It is never changed. */
    static final Table NIL = new Table();

    /** Bytes: two cache lines, which processors fetch as a pair. */
    static final int BUCKET = 128;

    /** Bytes. */
    static final int SLOT = 2 * Long.BYTES;

    static final int COUNTS = 8;

    /** An overflow count that gets here stays, since it no longer knows how many it stands for. */
    private static final byte SATURATED = -1;

    private static final long ONES = 0x0001_0101_0101_0101L;

    /** A set of a bucket's slots is a word with the high bit of each one's tag. These are all seven. */
    static final long ALL_SLOTS = 0x80 * ONES;

    /** The flag after the tags, which says that the bucket is in {@link #dirtyBuckets}. */
    private static final long DIRTY = Long.MIN_VALUE;

    Chunk chunk = Chunk.NONE;
    private long block;
    long offset;

    /** Takes a bucket's distance from {@link #offset} out of a hash. */
    private long mask;

    /** The buckets that have had an entry since the last clear. Traversing and clearing visit no others. */
    private final BitSet dirtyBuckets = new BitSet();

    /** Entries, and the number at which a map that is growing replaces the table. */
    long count;

    long limit;

    /** Where the key area starts in the chunk. */
    long keys;

    /** Bytes of the key area: how many keys can have, how many have been handed out, and how many are in use. */
    long keyCapacity;

    long keysEnd;
    long liveKeyBytes;

    /** The table holds the hashes whose directory index ends in the {@code depth} bits of {@code suffix}. */
    int depth;

    int suffix;

    @Nullable
    Table nextSpare;

    /** Entries. At 5.5 of 7 slots, about one entry in fifteen is away from home; beyond that the share climbs fast. */
    static long limitOf(long buckets) {
        return buckets * 11 / 2;
    }

    /**
     * The entries at which a table is replaced even if its map is not growing: 6.5 of 7 slots. In a table of full size
     * that is 19 standard deviations above the limit, so chance does not take it there.
     */
    long hardLimit() {
        return limit + buckets();
    }

    static long bucketsFor(long entries) {
        long buckets = 1;
        while (limitOf(buckets) < entries) {
            buckets *= 2;
        }
        return buckets;
    }

    static long blockBytes(long buckets, long keyBytes) {
        return SizeClasses.roundupsize(buckets * BUCKET + KeyArea.sizeFor(keyBytes));
    }

    /** Takes over a new block of {@link #blockBytes}, and is then empty. */
    void adopt(Allocator allocator, long newBlock, long buckets, long bytes) {
        block = newBlock;
        Span span = allocator.spanOf(block);
        chunk = span.chunk();
        offset = span.offsetOf(block);
        mask = (buckets - 1) * BUCKET;
        limit = limitOf(buckets);
        keys = offset + buckets * BUCKET;
        keyCapacity = KeyArea.capacityOf(bytes - buckets * BUCKET);
        dirtyBuckets.clear();
        dirtyBuckets.set(0, (int) buckets);
        clear();
    }

    /** Forgets the block before it is released, so that an error in between can only leak it. */
    void release(Allocator allocator) {
        long held = block;
        block = 0;
        chunk = Chunk.NONE;
        if (held > 0) {
            allocator.release(held);
        }
    }

    void clear() {
        for (long bucket = dirtyFrom(0); bucket != NONE; bucket = dirtyFrom(numberOf(bucket) + 1)) {
            chunk.setLong(bucket, 0);
            chunk.setLong(bucket + COUNTS, 0);
        }
        dirtyBuckets.clear();
        count = 0;
        keysEnd = 0;
        liveKeyBytes = 0;
    }

    boolean isNil() {
        return chunk == Chunk.NONE;
    }

    long buckets() {
        return mask / BUCKET + 1;
    }

    public Chunk chunk() {
        return chunk;
    }

    public long key(long slot) {
        return chunk.getLong(slot);
    }

    public long value(long slot) {
        return chunk.getLong(slot + Long.BYTES);
    }

    /** The slots that may hold a hash, given a bucket's tags: each that has its tag, now and then another, and no free one. */
    static long candidates(long tags, long hash) {
        long differences = tags ^ tagOf(hash) * ONES;
        return (differences - ONES) & ~differences & ALL_SLOTS;
    }

    /** Whether a later bucket may hold a hash, given this one's overflow counts. */
    static boolean overflowed(long counts, long hash) {
        return (byte) (counts >>> (hash * Byte.SIZE)) != 0;
    }

    /** The first slot that may hold a hash, or {@link #NONE}. */
    long first(long hash) {
        return next(hash, home(hash));
    }

    /** The next slot that may hold a hash, or {@link #NONE}. */
    long next(long hash, long previous) {
        long bucket = bucketOf(previous);
        long slots = slotsAfter(previous - bucket);
        do {
            slots &= candidates(chunk.getLong(bucket), hash);
            if (slots != 0) {
                return bucket + lowestSlot(slots);
            }
            if (!overflowed(chunk.getLong(bucket + COUNTS), hash)) {
                break;
            }
            slots = ALL_SLOTS;
            bucket = after(bucket, hash);
        } while (bucket != home(hash));
        return NONE;
    }

    /** The first slot that is in use, or {@link #NONE}. */
    public long firstUsed() {
        return firstUsedFrom(0);
    }

    /** The next slot that is in use, or {@link #NONE}. */
    public long nextUsed(long slot) {
        long bucket = bucketOf(slot);
        long used = chunk.getLong(bucket) & slotsAfter(slot - bucket);
        return used != 0 ? bucket + lowestSlot(used) : firstUsedFrom(numberOf(bucket) + 1);
    }

    private long firstUsedFrom(int number) {
        for (long bucket = dirtyFrom(number); bucket != NONE; bucket = dirtyFrom(numberOf(bucket) + 1)) {
            long used = chunk.getLong(bucket) & ALL_SLOTS;
            if (used != 0) {
                return bucket + lowestSlot(used);
            }
        }
        return NONE;
    }

    /** The first dirty bucket whose number is at least the given one, or {@link #NONE}. */
    private long dirtyFrom(int number) {
        long distance = (long) dirtyBuckets.nextSetBit(number) * BUCKET;
        return distance < 0 || distance > mask ? NONE : offset + distance;
    }

    /** Whether there is an entry at an offset among the buckets, which is a multiple of {@link #SLOT} into them. */
    boolean isUsed(long slot) {
        return slot != bucketOf(slot) && chunk.getByte(tagOffset(slot)) != 0;
    }

    /** Adds an entry whose key is not here. It is there only once the last write is done. */
    void insert(long hash, long key, long value) {
        Chunk held = chunk;
        MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(held.quickSegment());
        try {
            long bucket = home(hash);
            long tags = memory.get(Chunk.LONG, bucket);
            if ((~tags & ALL_SLOTS) == 0) {
                bucket = overflow(hash);
                tags = memory.get(Chunk.LONG, bucket);
            }
            if ((tags & DIRTY) == 0) {
                dirtyBuckets.set(numberOf(bucket));
            }
            // The last slot's bit is there for a race that has just filled the bucket.
            long free = (~tags & ALL_SLOTS) | Long.highestOneBit(ALL_SLOTS);
            long slot = bucket + lowestSlot(free);
            long tag = tagOf(hash) << (Long.numberOfTrailingZeros(free) & -Byte.SIZE);
            memory.set(Chunk.LONG, slot, key);
            memory.set(Chunk.LONG, slot + Long.BYTES, value);
            memory.set(Chunk.LONG, bucket, tags | tag | DIRTY);
        } catch (RuntimeException e) {
            throw held.explain(e);
        }
        count++;
    }

    /** Passes over the full buckets of a hash, and returns the first that has a free slot. */
    private long overflow(long hash) {
        long bucket = home(hash);
        do {
            addToCount(bucket, hash, 1);
            bucket = after(bucket, hash);
            if (bucket == home(hash)) {
                throw damaged();
            }
        } while ((~chunk.getLong(bucket) & ALL_SLOTS) == 0);
        return bucket;
    }

    /** Does an operation on the entry in a slot, and returns its result. {@link #retrace} must follow a deletion. */
    long apply(Operation operation, long slot, long operand) {
        Chunk held = chunk;
        MemorySegment memory = Chunk.NATIVE_SEGMENT.cast(Near.segment(held));
        try {
            long value = Near.position(held, slot) + Long.BYTES;
            long result = operation == Operation.PUT
                    ? operand
                    : operation == Operation.CONTAINS || operation == Operation.DELETE
                            ? 1
                            : memory.get(Chunk.LONG, value) + (operation == Operation.ADD ? operand : 0);
            if (operation == Operation.PUT || operation == Operation.ADD) {
                memory.set(Chunk.LONG, value, result);
            } else if (operation.deletes()) {
                memory.set(Chunk.BYTE, Near.position(held, tagOffset(slot)), (byte) 0);
                count--;
            }
            return result;
        } catch (RuntimeException e) {
            throw held.explain(e);
        }
    }

    /** Takes a removed entry off the overflow counts. Counts that are too high only cost time. */
    void retrace(long hash, long slot) {
        for (long bucket = home(hash); bucket != bucketOf(slot); bucket = after(bucket, hash)) {
            addToCount(bucket, hash, -1);
        }
    }

    private void addToCount(long bucket, long hash, int change) {
        long at = bucket + COUNTS + (hash & 7);
        byte old = chunk.getByte(at);
        if (old != SATURATED) {
            chunk.setByte(at, (byte) (old + change));
        }
    }

    long home(long hash) {
        return offset + (hash & mask);
    }

    /** The stride is odd, so it visits every bucket before it comes home. */
    private long after(long bucket, long hash) {
        return offset + ((bucket - offset + (2 * tagOf(hash) + 1) * BUCKET) & mask);
    }

    private long bucketOf(long slot) {
        return offset + ((slot - offset) & mask);
    }

    private int numberOf(long bucket) {
        return (int) (((bucket - offset) & mask) / BUCKET);
    }

    private long tagOffset(long slot) {
        long distance = (slot - offset) & (BUCKET - 1);
        return slot - distance + distance / SLOT - 1;
    }

    private static long tagOf(long hash) {
        return (hash & 0x7F) | 0x80;
    }

    /** The slots after the one at a distance from its bucket's start. */
    private static long slotsAfter(long distance) {
        return ALL_SLOTS & -1L << (distance >> 1);
    }

    /**
     * How far into its bucket the first of some slots is. Slot {@code i} has bit {@code 8i + 7} of the set, and is at
     * {@code 16i + 16}.
     */
    static long lowestSlot(long slots) {
        // The mask drops no bit. It shows the JIT that the slot is near its bucket.
        return (2L * Long.numberOfTrailingZeros(slots) + 2) & (BUCKET - 1);
    }

    public static IllegalStateException damaged() {
        return new IllegalStateException("the map is damaged, by a data race or a write through a stale borrowed"
                + " segment; SliceArena.builder().checked() finds such writes");
    }
}
