package io.offslice.internal.map;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.arena.Span;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.NativeMode;
import io.offslice.internal.memory.Region;
import io.offslice.internal.size.SizeClasses;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * One block of a map: a power of two of buckets, and after them the bytes of the keys, if those are not numbers.
 *
 * <pre>
 * bucket: | 7 tags, 1 unused | 8 overflow counts | key, value | ... 7 slots ... | key, value |
 *         0                  8                   16                                        128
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
public final class Table {
    /** No slot. */
    public static final long NONE = -1;

    /** The table of a map that has no memory. It is never changed. */
    static final Table NIL = new Table();

    /** Bytes: two cache lines, which processors fetch as a pair. */
    private static final int BUCKET = 128;

    static final int COUNTS = 8;

    /** A slot has 2^4 bytes. */
    private static final int SLOT_SHIFT = 4;

    /** An overflow count that gets here stays, since it no longer knows how many it stands for. */
    private static final byte SATURATED = -1;

    private static final long ONES = 0x0001_0101_0101_0101L;
    private static final long USED = 0x80 * ONES;

    Chunk chunk = Chunk.NONE;
    long block;
    private long offset;

    /** Takes a bucket's distance from {@link #offset} out of a hash. */
    private long mask;

    /** Entries, and how many the table is meant for. */
    long count;

    long limit;

    /** Bytes for keys: how many there are, how many have been handed out, and how many of those are in use. */
    long keyRoom;

    long keysEnd;
    long liveKeys;

    /** The table holds the hashes whose directory index ends in the {@code depth} bits of {@code suffix}. */
    int depth;

    int suffix;

    @Nullable
    Table nextSpare;

    /** Entries. At 5.5 of 7 slots, about one entry in fifteen is away from home; beyond that the share climbs fast. */
    static long limitOf(long buckets) {
        return buckets * 11 / 2;
    }

    static long bucketsFor(long entries) {
        long buckets = 1;
        while (limitOf(buckets) < entries) {
            buckets *= 2;
        }
        return buckets;
    }

    static long blockBytes(long buckets, long keyBytes) {
        // Damage may have made the count of key bytes negative.
        return SizeClasses.roundupsize(buckets * BUCKET + Math.max(0, keyBytes));
    }

    /** Takes a block, and is then empty. */
    void allocate(Allocator allocator, long buckets, long keyBytes) {
        long bytes = blockBytes(buckets, keyBytes);
        block = allocator.allocate(bytes, false);
        Span span = allocator.spanOf(block);
        chunk = span.chunk();
        offset = span.offsetOf(block);
        mask = (buckets - 1) * BUCKET;
        limit = limitOf(buckets);
        keyRoom = bytes - buckets * BUCKET;
        keysEnd = 0;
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
        for (long bucket = offset, last = bucket + mask; bucket <= last; bucket += BUCKET) {
            chunk.setWord(bucket, 0);
            chunk.setWord(bucket + COUNTS, 0);
        }
        count = 0;
        liveKeys = 0;
    }

    boolean isNil() {
        return block == 0;
    }

    long buckets() {
        return mask / BUCKET + 1;
    }

    long bytes() {
        return mask + BUCKET + keyRoom;
    }

    /** Where the bytes for keys start. */
    long keys() {
        return offset + mask + BUCKET;
    }

    public Chunk chunk() {
        return chunk;
    }

    public long block() {
        return block;
    }

    public long key(long slot) {
        return chunk.getWord(slot);
    }

    public long value(long slot) {
        return chunk.getWord(slot + Long.BYTES);
    }

    void setValue(long slot, long value) {
        chunk.setWord(slot + Long.BYTES, value);
    }

    /** The first slot that may hold a hash, or {@link #NONE}. */
    long first(long hash) {
        return next(hash, home(hash));
    }

    /** The next slot that may hold a hash, or {@link #NONE}. */
    long next(long hash, long slot) {
        long bucket = bucketOf(slot);
        long matches = matches(chunk.getWord(bucket), hash) & lanesAfter(slot - bucket);
        while (matches == 0) {
            if (!overflowed(chunk.getWord(bucket + COUNTS), hash) || (bucket = after(bucket, hash)) == home(hash)) {
                return NONE;
            }
            matches = matches(chunk.getWord(bucket), hash);
        }
        return bucket + lowestSlot(matches);
    }

    /** Whether an entry with this hash may have passed over the bucket that has these counts. */
    static boolean overflowed(long counts, long hash) {
        return (byte) (counts >>> (hash * Byte.SIZE)) != 0;
    }

    /** The first slot that is in use, or {@link #NONE}. */
    public long firstUsed() {
        return nextUsed(offset);
    }

    /** The next slot that is in use, or {@link #NONE}. */
    public long nextUsed(long slot) {
        long bucket = bucketOf(slot);
        long used = chunk.getWord(bucket) & USED & lanesAfter(slot - bucket);
        while (used == 0) {
            bucket += BUCKET;
            if (bucket > offset + mask) {
                return NONE;
            }
            used = chunk.getWord(bucket) & USED;
        }
        return bucket + lowestSlot(used);
    }

    /** Adds an entry whose key is not here. It is there only once the last write is done. */
    void insert(long hash, long key, long value) {
        Chunk held = chunk;
        MemorySegment memory = NativeMode.ENABLED ? Region.ANY : held.plain();
        if (memory.getClass() != Chunk.NATIVE_SEGMENT) {
            throw Chunk.closedFailure();
        }
        try {
            long bucket = held.near(home(hash));
            long tags = memory.get(Chunk.LONG, bucket);
            if ((~tags & USED) == 0) {
                bucket = held.near(overflow(hash));
                tags = memory.get(Chunk.LONG, bucket);
            }
            // The last slot's bit is there for a race that has just filled the bucket.
            long free = (~tags & USED) | Long.highestOneBit(USED);
            long slot = bucket + lowestSlot(free);
            memory.set(Chunk.LONG, slot, key);
            memory.set(Chunk.LONG, slot + Long.BYTES, value);
            memory.set(Chunk.LONG, bucket, tags | tagOf(hash) << (Long.numberOfTrailingZeros(free) & -Byte.SIZE));
        } catch (RuntimeException e) {
            throw held.explain(e);
        }
        count++;
    }

    /** Passes over the full buckets of a hash, and returns the first with room. */
    private long overflow(long hash) {
        long bucket = home(hash);
        do {
            addToCount(bucket, hash, 1);
            bucket = after(bucket, hash);
            if (bucket == home(hash)) {
                throw damaged();
            }
        } while ((~chunk.getWord(bucket) & USED) == 0);
        return bucket;
    }

    /** Frees a slot. {@link #retrace} must follow. */
    void remove(long slot) {
        long bucket = bucketOf(slot);
        chunk.setByte(bucket + ((slot - bucket) >> SLOT_SHIFT) - 1, (byte) 0);
        count--;
    }

    /** Takes a removed entry off the overflow counts. Counts that are too high only cost time. */
    void retrace(long hash, long slot) {
        for (long bucket = home(hash); bucket != bucketOf(slot); bucket = after(bucket, hash)) {
            addToCount(bucket, hash, -1);
        }
    }

    private void addToCount(long bucket, long hash, int change) {
        byte old = chunk.getByte(countOf(bucket, hash));
        if (old != SATURATED) {
            chunk.setByte(countOf(bucket, hash), (byte) (old + change));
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

    private static long countOf(long bucket, long hash) {
        return bucket + COUNTS + (hash & 7);
    }

    private static long tagOf(long hash) {
        return (hash & 0x7F) | 0x80;
    }

    /** Sets the high bit of each lane whose tag is the hash's, now and then of another, and never of a free one. */
    static long matches(long tags, long hash) {
        long differences = tags ^ tagOf(hash) * ONES;
        return (differences - ONES) & ~differences & USED;
    }

    /** The lanes of the slots after the one at a distance from its bucket's start. */
    private static long lanesAfter(long distance) {
        return -1L << (distance >> 1);
    }

    /**
     * How far into its bucket the first of some lanes has its slot. The high bit of lane {@code i} is bit {@code 8i + 7},
     * and its slot is at {@code 16i + 16}. The mask drops no bit, and shows C2 that the slot is near the bucket.
     */
    static long lowestSlot(long lanes) {
        return (2L * Long.numberOfTrailingZeros(lanes) + 2) & (BUCKET - 1);
    }

    static IllegalStateException damaged() {
        return new IllegalStateException("the map is damaged, by a data race or a write through a stale borrowed"
                + " segment; SliceArena.builder().checked() finds such writes");
    }
}
