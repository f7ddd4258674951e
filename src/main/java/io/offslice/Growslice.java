package io.offslice;

import static io.offslice.Header.FIRST_BLOCK;
import static io.offslice.internal.size.SizeClasses.MAX_SMALL;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.arena.Span;
import io.offslice.internal.element.ElementType;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.OutOfLine;

/**
 * Go's {@code growslice}: the general path of growth. The new capacity is {@link Growth}'s, and is found in the first of
 * these ways that applies:
 *
 * <ol>
 *   <li>An empty slice takes a {@linkplain Header#FIRST_BLOCK first block}, and grows inside it until it is full.
 *   <li>A large block that nothing else can see extends into the free pages behind it.
 *   <li>The elements move to a new block.
 * </ol>
 */
final class Growslice {
    private Growslice() {}

    /**
     * Ensures capacity for {@code n} elements past the length, as if they were appended at an index. The caller then
     * writes them and sets the length, so whatever could make its writes fail must have been checked before.
     */
    static void reserve(Header slice, long index, long length, long n) {
        if (n > slice.cap - length) {
            SlowPath.grow(slice, index, length, n);
        }
    }

    /**
     * Raises the capacity to hold {@code newLen} elements, which is more than it, or has overflowed. The length stays.
     *
     * @param oldLen the length that Go would be appending to, which only the oldest growth rule looks at
     * @param kept how many elements to keep
     * @param zeroFrom the index from which elements must be zero; the caller writes those between
     * @param needed whether to throw if the arena refuses; otherwise the result is false
     */
    static boolean growslice(Header slice, long oldLen, long newLen, long kept, long zeroFrom, boolean needed) {
        slice.checkAccess();
        ElementType type = slice.type;
        Growth growth = slice.home.arena.growth;
        long oldCap = slice.cap;
        long cap = growth.capacity(oldLen, oldCap, newLen, type.size);
        long bytes = cap * type.size;
        // A stale address that looks real is worse than a stale number, so such a block is never left dirty.
        long dirty = type.holdsAddresses ? kept : zeroFrom;
        int wanted = slice.wantedCap;

        if (bytes == 0) {
            slice.hold(Header.EMPTY, slice.chunk, 0, slice.length(), cap);
            slice.allocator.countGrowth(0);
            return true;
        }
        if (bytes <= FIRST_BLOCK && slice.room != 0) {
            FastPath.growInFirstBlock(slice, zeroFrom, cap, type.size);
            return true;
        }
        // The arena may be unable to spare more than Go's capacity, and then that has to do.
        if (oldCap == 0 && wanted == 0 && bytes <= FIRST_BLOCK && move(slice, FIRST_BLOCK, 0, 0, cap, false)) {
            slice.room = Growth.roomInFirstBlock(cap, type.size);
            return true;
        }
        if (cap < wanted) {
            long queueCap = growth.capacity(0, 0, wanted, type.size);
            if (move(slice, queueCap * type.size, kept, dirty, queueCap, false)) {
                return true;
            }
        }
        boolean grown =
                (bytes > MAX_SMALL && extendInPlace(slice, dirty, cap)) || move(slice, bytes, kept, dirty, cap, needed);
        if (cap < wanted) {
            // The next growth tries again.
            slice.wantedCap = wanted;
        }
        return grown;
    }

    private static boolean extendInPlace(Header slice, long dirty, long cap) {
        Allocator allocator = slice.allocator;
        long block = slice.block;
        long start = slice.start;
        long size = slice.type.size;
        if (block <= 0 || !allocator.extend(block, start, cap * size)) {
            return false;
        }
        allocator.spanOf(block).zero(start + dirty * size, start + cap * size);
        slice.setCapacity(cap);
        allocator.countGrowth(0);
        return true;
    }

    /** Moves a slice to a new block of {@code bytes}. It copies {@code kept} elements, and zeroes all after {@code dirty}. */
    private static boolean move(Header slice, long bytes, long kept, long dirty, long cap, boolean needed) {
        Allocator allocator = slice.allocator;
        ElementType type = slice.type;
        long blockBytes = type.blockBytes(bytes);
        boolean extensible = blockBytes > MAX_SMALL && slice.block > 0;
        long block =
                needed ? allocator.allocate(blockBytes, extensible) : allocator.tryAllocate(blockBytes, extensible);
        if (block == 0) {
            return false;
        }
        Span span = allocator.spanOf(block);
        long start = span.offsetOf(block, type.alignment);
        Chunk oldChunk = slice.chunk;
        try {
            Bulk.copy(oldChunk, slice.start, span.chunk(), start, kept * type.size);
        } catch (RuntimeException | InternalError deadWrappedMemory) {
            allocator.release(block);
            throw deadWrappedMemory;
        }
        span.zero(start + dirty * type.size, start + bytes);
        slice.replaceBlock(block, span.chunk(), start, slice.length(), cap, type.shift);
        allocator.countGrowth(kept * type.size);
        if (extensible) {
            allocator.outgrew(oldChunk, span);
        }
        return true;
    }

    /** Keeps the taking of a block out of the code that is compiled for calls which mostly need none. */
    @SuppressWarnings("serial") // It has no instance.
    private abstract static class SlowPath extends OutOfLine {
        static void grow(Header slice, long index, long length, long n) {
            growByEitherPath(slice, index, length, n);
        }

        private static void growByEitherPath(Header slice, long index, long length, long n) {
            if (!FastPath.grow(slice, n)) {
                growslice(slice, index, length + n, length, length + n, true);
            }
        }
    }
}
