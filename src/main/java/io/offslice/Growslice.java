package io.offslice;

import static io.offslice.Header.FIRST_BLOCK;
import static io.offslice.internal.size.SizeClasses.MAX_SMALL;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.arena.Span;
import io.offslice.internal.element.ElementType;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.Zeroes;
import io.offslice.internal.size.SizeClasses;

/**
 * The slow path of every append, and Go's {@code growslice}. The new capacity is always {@link Growth}'s, and is found in
 * the first of these ways that applies:
 *
 * <ol>
 *   <li>An empty slice takes a {@linkplain Header#FIRST_BLOCK first block}, and grows inside it until it is full.
 *   <li>A large block that nothing else can see extends into the free pages behind it.
 *   <li>The elements move to a new block.
 * </ol>
 */
final class Growslice {
    private static final int FIRST_CLASS = SizeClasses.classOf(FIRST_BLOCK);

    private Growslice() {}

    /**
     * Makes it possible to write from an index up to {@code n} elements past the length. The caller then sets the
     * length, so whatever could make its writes fail must have been checked before.
     */
    static void reserve(Header slice, long index, long length, long n) {
        if (n > slice.capacityAt(length) - length) {
            growslice(slice, index, length + n, length, length + n, true);
        } else if (slice.stop == 0) {
            unseal(slice, index, true);
        }
    }

    /** As {@link #reserve}, for one element at the end. It has {@code 1 << shift} bytes, up to 8. */
    static void reserveOne(Header slice, int shift) {
        slice.checkAccess();
        // The smallest class has 8 bytes.
        if (slice.block > 0 || !takeFirstBlock(slice, Long.BYTES >> shift, 1L << shift)) {
            long length = slice.length(shift);
            reserve(slice, length, length, 1);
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
        long length = slice.length();
        long oldCap = slice.capacityAt(length);
        long newCap = slice.home.growth.capacity(oldLen, oldCap, newLen, type.size);
        long bytes = newCap * type.size;
        // A stale address that looks real is worse than a stale number, so such a block is never left dirty.
        long dirtyBytes = (type.holdsAddresses ? kept : zeroFrom) * type.size;
        long movedBytes = 0;

        if (bytes == 0) {
            slice.hold(Header.EMPTY, slice.chunk, 0, length, newCap);
        } else if (bytes <= FIRST_BLOCK && slice.inFirstBlock) {
            Zeroes.fill(slice.chunk, slice.offsetOf(zeroFrom), (oldCap - zeroFrom) * type.size);
            enterFirstBlock(slice, newCap, type.size);
            return true;
        } else if (bytes <= FIRST_BLOCK && slice.block <= 0 && takeFirstBlock(slice, newCap, type.size)) {
            return true;
        } else if (bytes <= MAX_SMALL || !extendInPlace(slice, dirtyBytes, newCap)) {
            movedBytes = kept * type.size;
            if (!move(slice, bytes, movedBytes, dirtyBytes, length, newCap, needed)) {
                return false;
            }
        }
        slice.allocator().countGrowth(movedBytes);
        return true;
    }

    /** Gives a slice that has no block a first block, unless it wants an exact one or the arena cannot spare it. */
    private static boolean takeFirstBlock(Header slice, long capacity, long size) {
        if (slice.wantsExactBlock) {
            return false;
        }
        Allocator allocator = slice.allocator();
        int uncountedClass = FIRST_CLASS;
        long block = slice.home.takeUncounted(FIRST_CLASS);
        if (block == 0) {
            uncountedClass = 0;
            block = allocator.tryAllocate(FIRST_BLOCK, false);
            if (block == 0) {
                return false;
            }
        }
        Span span = allocator.spanOf(block);
        long start = span.offsetOf(block);
        Zeroes.fill(span.chunk(), start, FIRST_BLOCK);
        slice.replaceBlock(block, uncountedClass, span.chunk(), start, 0, capacity);
        enterFirstBlock(slice, capacity, size);
        allocator.countGrowth(0);
        return true;
    }

    /**
     * Sets a capacity inside a first block. Elements whose size is a power of two fill their size class exactly, and
     * twice such a class is a class. So their capacity simply doubles, and appends need not stop to record that.
     */
    private static void enterFirstBlock(Header slice, long capacity, long size) {
        long bytes = capacity * size;
        int doublings = Long.numberOfLeadingZeros(bytes - 1) - Long.numberOfLeadingZeros(FIRST_BLOCK - 1);
        long usable = Long.bitCount(size) == 1 ? bytes << doublings : bytes;
        assert usable <= FIRST_BLOCK;
        slice.cap = capacity;
        slice.stop = slice.start + usable;
        slice.inFirstBlock = true;
    }

    private static boolean extendInPlace(Header slice, long dirtyBytes, long capacity) {
        Allocator allocator = slice.allocator();
        long block = slice.block;
        long start = slice.start;
        long bytes = capacity * slice.type.size;
        if (block <= 0 || slice.lent || !allocator.extend(block, start, bytes)) {
            return false;
        }
        allocator.spanOf(block).zero(start + dirtyBytes, start + bytes);
        slice.cap = capacity;
        slice.stop = start + bytes;
        return true;
    }

    /**
     * Makes it safe to write from an index on, in a slice whose {@link Header#stop} is 0. A block is <em>sealed</em>
     * while a reader outside the library, such as Netty, has yet to read it. A slice that would overwrite those bytes
     * moves to a new block of the same capacity.
     */
    static boolean unseal(Header slice, long index, boolean needed) {
        long block = slice.block;
        if (block <= 0 || slice.chunk.isWrapped()) {
            return true;
        }
        slice.checkAccess();
        long sealedEnd = slice.allocator().spanOf(block).sealedEnd(block);
        long length = slice.length();
        long capacity = slice.capacityAt(length);
        long size = slice.type.size;
        if (sealedEnd == 0) {
            slice.stop = slice.start + capacity * size;
        } else if (slice.offsetOf(index) < sealedEnd) {
            // This move raises no capacity, so the blocks kept for borrowed segments would pile up.
            slice.releaseOutgrown();
            return move(slice, capacity * size, length * size, length * size, length, capacity, needed);
        }
        return true;
    }

    /**
     * Moves a slice that has outgrown its block to one of {@code bytes}. The first {@code keptBytes} are copied, and all
     * from {@code dirtyBytes} on are zero.
     */
    private static boolean move(
            Header slice, long bytes, long keptBytes, long dirtyBytes, long length, long capacity, boolean needed) {
        Allocator allocator = slice.allocator();
        long blockBytes = slice.type.blockBytes(bytes);
        boolean extensible = blockBytes > MAX_SMALL && slice.block > 0;
        int uncountedClass = blockBytes <= MAX_SMALL ? SizeClasses.classOf(blockBytes) : 0;
        long block = slice.home.takeUncounted(uncountedClass);
        if (block == 0) {
            uncountedClass = 0;
            block = needed ? allocator.allocate(blockBytes, extensible) : allocator.tryAllocate(blockBytes, extensible);
            if (block == 0) {
                return false;
            }
        }
        Span span = allocator.spanOf(block);
        long start = span.offsetOf(block, slice.type.alignment);
        Chunk oldChunk = slice.chunk;
        try {
            Bulk.copy(oldChunk, slice.start, span.chunk(), start, keptBytes);
        } catch (RuntimeException | InternalError deadWrappedMemory) {
            allocator.startCounting(block);
            allocator.release(block);
            throw deadWrappedMemory;
        }
        span.zero(start + dirtyBytes, start + bytes);
        if (slice.lent) {
            keepLentBlock(slice);
        }
        slice.replaceBlock(block, uncountedClass, span.chunk(), start, length, capacity);
        if (extensible) {
            allocator.outgrew(oldChunk, span);
        }
        return true;
    }

    private static void keepLentBlock(Header slice) {
        OutgrownBlocks outgrown = slice.outgrown;
        if (outgrown == null) {
            outgrown = new OutgrownBlocks();
            slice.outgrown = outgrown;
        }
        long block = slice.block;
        // Only a race leaves a lent slice with no block.
        if (block > 0) {
            outgrown.add(slice.allocator(), block);
        }
    }
}
