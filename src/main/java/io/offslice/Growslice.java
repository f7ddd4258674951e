package io.offslice;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.arena.Span;
import io.offslice.internal.element.ElementType;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.size.SizeClasses;

/**
 * Go's {@code growslice}. The capacity is always {@link Growth}'s, and is found in the first of three ways that works:
 *
 * <ol>
 *   <li>In the header's <em>room</em>. A reused header tends to be filled as it was last time, so its first block is
 *       as large as the one it released, and all zero: up to 1 KiB, or 16 KiB once that size is a habit. Growth
 *       inside that only raises the capacity. A new header takes the guess from the last one that grew and closed.
 *       The room is given up as soon as anything else can see the block.
 *   <li>In place: a sole owner's large block extends into the free pages behind it.
 *   <li>In a new block, to which the elements move.
 * </ol>
 */
final class Growslice {
    /** Bytes. The most that is risked on one release: where sizes vary, larger guesses would swell the footprint. */
    private static final int MOST_ROOM = 1024;

    /** Bytes. Beyond this, growths are too far apart to matter. */
    private static final int MOST_HABITUAL_ROOM = 16 << 10;

    /** So many releases in a row from one size class make a habit. Sizes that vary seldom get there by chance. */
    private static final int HABIT = 8;

    /** Bytes. A new header may have nothing to do with the one before it, so it risks less. */
    private static final int MOST_BEQUEST = 256;

    /** The {@link Slice#lastSize} of a header that has never grown or released a block. */
    static final short NO_HISTORY = -1;

    private Growslice() {}

    /** Leaves the size of a header that has just closed to the next new one. Shared, that would be a contended write. */
    static void bequeath(Slice slice, boolean grown) {
        if (grown && !slice.arena().isShared()) {
            slice.arena().bequest = (short) Math.min(slice.lastSize, MOST_BEQUEST);
        }
    }

    private static int guess(Slice slice) {
        int bequest = slice.arena().bequest;
        if (slice.lastSize != NO_HISTORY || bequest == 0) {
            return slice.lastSize;
        }
        slice.arena().bequest = 0;
        return bequest;
    }

    /** Sets the guess of a header that is about to release its block. */
    static void remember(Slice slice) {
        long bytes = Math.min(slice.cap * slice.type.size, MOST_HABITUAL_ROOM);
        if (bytes <= MOST_ROOM) {
            slice.streak = 0;
            slice.lastSize = (short) bytes;
            return;
        }
        int sizeClass = SizeClasses.classOf(bytes);
        slice.streak = (byte) (sizeClass == slice.streakClass ? Math.min(slice.streak + 1, HABIT) : 1);
        slice.streakClass = (byte) sizeClass;
        slice.lastSize = (short) (slice.streak == HABIT ? bytes : MOST_ROOM);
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
        // Under every rule, a power of two below 256 doubles, to a size that is a class.
        if (2 * cap * size <= slice.room
                && Long.bitCount(cap) == 1
                && cap < 256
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
        Allocator allocator = slice.allocator();
        ElementType type = slice.type;
        long newCap = slice.arena().growth.capacity(oldLen, slice.cap, newLen, type.size);
        long bytes = newCap * type.size;
        long old = slice.block;
        boolean large = old > 0 && bytes > SizeClasses.MAX_SMALL;
        // A stale address that looks real is worse than a stale number, so such a block is never left dirty.
        long dirtyBytes = (type.holdsAddresses ? kept : zeroFrom) * type.size;
        long movedBytes = 0;

        if (bytes == 0) {
            Headers.point(slice, Slice.EMPTY, slice.chunk);
        } else if (bytes <= slice.room) {
            Builtins.zero(slice, zeroFrom, slice.cap);
        } else if (large && allocator.extend(old, slice.offset, bytes)) {
            zeroTail(allocator.spanOf(old), slice.offset + dirtyBytes, slice.offset + bytes);
        } else {
            long extent = old > 0 || slice.arena().leaks != null ? bytes : Math.max(bytes, guess(slice));
            long block = allocator.tryAllocate(type.blockBytes(extent), large);
            if (block == 0) {
                extent = bytes;
                block = allocator.reclaimAndAllocate(type.blockBytes(bytes), large);
            }
            Span span = allocator.spanOf(block);
            long offset = start(type, span, block);
            movedBytes = kept * type.size;
            try {
                Bulk.copy(slice.chunk, slice.offset, span.chunk(), offset, movedBytes);
            } catch (RuntimeException deadWrappedMemory) {
                allocator.release(block);
                throw deadWrappedMemory;
            }
            zeroTail(span, offset + dirtyBytes, offset + extent);
            Headers.hold(slice, block, span.chunk());
            slice.offset = offset;
            slice.room = extent > bytes ? (short) extent : 0;
            slice.lastSize = 0;
        }
        slice.cap = newCap;
        allocator.countGrowth(movedBytes);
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
