package io.offslice;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.arena.Span;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.size.SizeClasses;

/**
 * Go's {@code growslice}. The capacity is always {@link Growth}'s, and is found in the first of three ways that works:
 *
 * <ol>
 *   <li>In the header's <em>room</em>. A reused header tends to be filled as it was last time, so its first block is
 *       as large as the one it released, up to 1 KiB, and all zero. Growth inside that only raises the capacity. The
 *       room is given up as soon as anything else can see the block.
 *   <li>In place: a sole owner's large block extends into the free pages behind it.
 *   <li>In a new block, to which the elements move.
 * </ol>
 */
final class Growslice {
    /** Bytes. Beyond this, growths are too far apart to matter, and a wrong guess would waste too much. */
    private static final int MOST_ROOM = 1024;

    private Growslice() {}

    /** What a header remembers of a capacity of so many bytes. */
    static short remembered(long bytes) {
        return (short) Math.min(bytes, MOST_ROOM);
    }

    /**
     * Raises the capacity to hold {@code newLen} elements, which is more than it, or has overflowed. The length stays;
     * the caller writes {@code [len:newLen]} and then sets it. All beyond {@code newLen} is zero.
     */
    static void growslice(Slice slice, long newLen) {
        growslice(slice, slice.len, newLen, slice.len, newLen);
    }

    /**
     * The general form.
     *
     * @param oldLen the length that Go would be appending to, which only the oldest growth rule looks at
     * @param kept how many elements to keep
     * @param zeroFrom the index from which elements must be zero; the caller writes those between
     */
    static void growslice(Slice slice, long oldLen, long newLen, long kept, long zeroFrom) {
        slice.checkAccess();
        long size = slice.type.size;
        long newCap = slice.arena.growth.capacity(oldLen, slice.cap, newLen, size);
        if (size == 0) {
            Headers.point(slice, Slice.EMPTY, slice.chunk);
            slice.allocator.countGrowth(0);
        } else if (newCap * size <= slice.room && zeroFrom >= slice.cap) {
            slice.allocator.countGrowth(0);
        } else {
            // A stale address that looks real is worse than a stale number, so such a block is never left dirty.
            enlarge(slice, newCap * size, kept * size, (slice.type.holdsAddresses ? kept : zeroFrom) * size);
        }
        slice.cap = newCap;
    }

    private static void enlarge(Slice slice, long bytes, long keptBytes, long zeroFrom) {
        Allocator allocator = slice.allocator;
        long old = slice.block;
        boolean large = old > 0 && bytes > SizeClasses.MAX_SMALL;
        if (large && allocator.extend(old, slice.offset, bytes)) {
            zeroTail(allocator.spanOf(old), slice.offset + zeroFrom, slice.offset + bytes);
            allocator.countGrowth(0);
            return;
        }
        long room = old > 0 || slice.arena.leaks != null ? 0 : slice.lastSize;
        long extent = Math.max(bytes, room);
        long block = extent > bytes ? allocator.tryAllocate(slice.type.blockBytes(extent), false) : 0;
        if (block == 0) {
            extent = bytes;
            block = allocator.allocate(slice.type.blockBytes(bytes), large);
        }
        Span span = allocator.spanOf(block);
        Chunk chunk = span.chunk();
        long offset = start(slice.type, span, block);
        try {
            Bulk.copy(slice.chunk, slice.offset, chunk, offset, keptBytes);
        } catch (RuntimeException deadWrappedMemory) {
            allocator.release(block);
            throw deadWrappedMemory;
        }
        zeroTail(span, offset + zeroFrom, offset + extent);
        Headers.hold(slice, block, chunk);
        slice.offset = offset;
        slice.room = extent > bytes ? (short) extent : 0;
        slice.lastSize = 0;
        allocator.countGrowth(keptBytes);
    }

    /** Where the first element goes in a block of {@link ElementType#blockBytes}. */
    static long start(ElementType type, Span span, long block) {
        long offset = span.offsetOf(block);
        return type.alignment <= SizeClasses.PAGE
                ? offset
                : offset + (-span.chunk().address(offset) & (type.alignment - 1));
    }

    /** Zeroes a range of a block that has just been allocated or extended, but for pages that were never used. */
    static void zeroTail(Span span, long from, long to) {
        Bulk.zero(span.chunk(), from, Math.min(to, span.zeroFrom()) - from);
    }
}
