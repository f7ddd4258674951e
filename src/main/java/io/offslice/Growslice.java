package io.offslice;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.arena.Span;
import io.offslice.internal.element.ElementType;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.size.SizeClasses;

/**
 * Go's {@code growslice}. The capacity is always {@link Growth}'s, and is found in the first of three ways that works:
 *
 * <ol>
 *   <li>In the <em>room</em> of a first block. An append to an empty slice takes {@link #FIRST_BLOCK} bytes, all zero,
 *       and growth inside them only raises the capacity. The room is given up as soon as anything else can see the
 *       block, or the slice no longer starts and ends where growth left it.
 *   <li>In place: a sole owner's large block extends into the free pages behind it.
 *   <li>In a new block, to which the elements move.
 * </ol>
 */
final class Growslice {
    /** Bytes. Two cache lines: zeroing them costs less than one of the moves that they save. */
    static final long FIRST_BLOCK = 128;

    /** The bit of {@link Slice#block} that says that the header has the room of a first block to itself. */
    static final long ROOM = 1 << 16;

    /** The {@link Slice#offset} of a header with no block, whose first block is to be no larger than its capacity. */
    private static final long EXACT = 1;

    private Growslice() {}

    /** Asks for no room in the next block: for a copy, whose size is known, and for one of a table's many rows. */
    static <S extends Slice> S exactly(S slice) {
        if (slice.block <= 0) {
            slice.start = EXACT;
        }
        return slice;
    }

    static void leaveRoom(Slice slice) {
        long block = slice.block;
        if (hasRoom(block)) {
            // Threads that only read through one header may all get here; they all write the same value.
            slice.block = block & ~ROOM;
        }
    }

    private static boolean hasRoom(long block) {
        return (block & (ROOM | Long.MIN_VALUE)) == ROOM;
    }

    /**
     * Raises the capacity to hold {@code newLen} elements, which is more than it, or has overflowed. The length stays;
     * the caller writes {@code [len:newLen]} and then sets it. All beyond {@code newLen} is zero.
     */
    static void growslice(Slice slice, long newLen) {
        growslice(slice, slice.len, newLen, slice.len, newLen);
    }

    /** Growth for a primitive's {@code append}, whose slice is full at {@code cap} elements of a constant size. */
    static void growByOne(Slice slice, long cap, long size) {
        // Under every rule such a capacity doubles, and twice a class of up to 64 bytes is a class.
        if (cap <= FIRST_BLOCK / 2 / size
                && hasRoom(slice.block)
                && slice.allocator().tryCountGrowth()) {
            slice.cap = 2 * cap;
        } else {
            growslice(slice, cap, cap + 1, cap, cap + 1);
        }
    }

    /**
     * The general form.
     *
     * <p>It is one long method on purpose. C2 inlines none of over 325 bytes, and if it inlined this into
     * {@code append}, that would be too big to inline into the user's loop. A test guards the length.
     *
     * @param oldLen the length that Go would be appending to, which only the oldest growth rule looks at
     * @param kept how many elements to keep
     * @param zeroFrom the index from which elements must be zero; the caller writes those between
     */
    static void growslice(Slice slice, long oldLen, long newLen, long kept, long zeroFrom) {
        slice.checkAccess();
        SliceArena arena = slice.arena();
        Allocator allocator = slice.allocator();
        ElementType type = slice.type;
        long newCap = arena.growth.capacity(oldLen, slice.cap, newLen, type.size);
        long bytes = newCap * type.size;
        long old = slice.block;
        boolean large = old > 0 && bytes > SizeClasses.MAX_SMALL;
        boolean roomy = bytes <= FIRST_BLOCK && (old > 0 ? hasRoom(old) : slice.start != EXACT);
        // A stale address that looks real is worse than a stale number, so such a block is never left dirty.
        long dirtyBytes = (type.holdsAddresses ? kept : zeroFrom) * type.size;
        long movedBytes = 0;

        if (bytes == 0) {
            Headers.hold(slice, Slice.EMPTY, slice.chunk, 0, slice.len, newCap);
        } else if (roomy && old > 0 && arena.leaks == null) {
            Builtins.zero(slice, zeroFrom, slice.cap);
            slice.cap = newCap;
        } else if (large && allocator.extend(old, slice.start, bytes)) {
            long offset = slice.start;
            allocator.spanOf(old).zero(offset + dirtyBytes, offset + bytes);
            slice.cap = newCap;
        } else {
            // Checked mode comes here for each growth, so that a stale view is caught, but takes the same sizes.
            long block = roomy ? allocator.tryAllocate(FIRST_BLOCK, false) : 0;
            long room = block != 0 ? ROOM : 0;
            if (block == 0) {
                block = allocator.allocate(type.blockBytes(bytes), large);
            }
            Span span = allocator.spanOf(block);
            long offset = span.offsetOf(block, type.alignment);
            Chunk oldChunk = slice.chunk;
            movedBytes = kept * type.size;
            try {
                Bulk.copy(oldChunk, slice.start, span.chunk(), offset, movedBytes);
            } catch (RuntimeException | InternalError deadWrappedMemory) {
                allocator.release(block);
                throw deadWrappedMemory;
            }
            span.zero(offset + dirtyBytes, offset + (room != 0 ? FIRST_BLOCK : bytes));
            Headers.hold(slice, block | room, span.chunk(), offset, slice.len, newCap);
            if (large) {
                allocator.outgrew(oldChunk, span);
            }
        }
        allocator.countGrowth(movedBytes);
    }
}
