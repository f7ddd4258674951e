package io.offslice;

import static io.offslice.Header.EMPTY;
import static io.offslice.Header.FIRST_BLOCK;
import static io.offslice.Header.NIL;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.arena.Span;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.Zeroes;
import io.offslice.internal.size.SizeClasses;

/**
 * The usual case of {@code make} and of growth, each in a straight line: a small block that the arena has at hand. For
 * any other case, and any mistake, a method returns false with nothing changed, and the caller takes the general path:
 * {@link Builtins#makeslice} or {@link Growslice#growslice}.
 */
final class FastPath {
    private static final int FIRST_CLASS = SizeClasses.classOf(FIRST_BLOCK);
    private static final int SECOND_CLASS = SizeClasses.classOf(2 * FIRST_BLOCK);

    /** Bits. A product of two numbers that have no more cannot overflow, and a small block's size has no more. */
    private static final int SMALL_BITS = 16;

    private FastPath() {}

    /** {@code slice = make([]T, len, cap)}. */
    static boolean make(Header slice, long len, long cap) {
        long size = slice.type.size;
        long bytes = cap * size;
        // Every block is whole words, and odd bytes would cost a branch each that cannot be predicted.
        long zeroed = (bytes + Long.BYTES - 1) & -Long.BYTES;
        return (len | cap | size) >>> SMALL_BITS == 0
                && len <= cap
                && isSmall(slice, bytes)
                && isBare(slice)
                && take(slice, SizeClasses.classOf(bytes), false, 0, zeroed, len, cap, slice.type.shift);
    }

    /**
     * Raises the capacity so that {@code n} more elements can be appended, which do not fit now. All beyond the length
     * is then zero.
     */
    static boolean grow(Header slice, long n) {
        long size = slice.type.size;
        long len = slice.length();
        long oldCap = slice.cap;
        long newLen = len + n;
        long least = Math.max(newLen, 2 * oldCap) * size;
        if ((len | n | size) >>> SMALL_BITS != 0
                || newLen <= oldCap
                || !Growth.doubles(oldCap)
                || !isSmall(slice, least)) {
            return false;
        }
        int sizeClass = slice.home.arena.growth.classOf(least);
        int bytes = SizeClasses.sizeOf(sizeClass);
        int cap = bytes / (int) size;
        if (bytes > FIRST_BLOCK || (slice.room == 0 && (oldCap > 0 || slice.wantedCap > 0))) {
            return !slice.isClosed() && move(slice, sizeClass, len, cap, size, slice.type.shift);
        }
        if (oldCap == 0) {
            return takeFirstBlock(slice, cap, Growth.roomInFirstBlock(cap, size), slice.type.shift);
        }
        slice.checkAccess();
        growInFirstBlock(slice, len, cap, size);
        return true;
    }

    /** As {@link #grow}, with less to work out, for up to 8 bytes and a primitive slice that has outgrown a first block. */
    static boolean growFull(Header slice, int shift) {
        long cap = slice.cap;
        long bytes = cap << shift;
        if (slice.end - slice.start != bytes || bytes < FIRST_BLOCK || !Growth.doubles(cap)) {
            return false;
        }
        if (bytes == FIRST_BLOCK) {
            // Every list that moves at all makes this move, and the JIT drops most checks of sizes that are constants.
            return move(slice, SECOND_CLASS, FIRST_BLOCK >> shift, (2 * FIRST_BLOCK) >> shift, 1L << shift, shift);
        }
        int sizeClass = SizeClasses.classOf(2 * bytes);
        return move(slice, sizeClass, cap, SizeClasses.sizeOf(sizeClass) >> shift, 1L << shift, shift);
    }

    /** Raises the capacity inside a first block, and zeroes the old capacity from an index on. */
    static void growInFirstBlock(Header slice, long zeroFrom, long cap, long size) {
        int room = Growth.roomInFirstBlock(cap, size);
        Zeroes.fill(slice.chunk, slice.start + zeroFrom * size, (slice.cap - zeroFrom) * size);
        slice.setCapacity(cap);
        slice.room = room;
    }

    /** Gives a slice that has no capacity a first block, with that capacity and {@linkplain Header#room room}. */
    static boolean takeFirstBlock(Header slice, int cap, int room, int shift) {
        if (!isBare(slice) || !take(slice, FIRST_CLASS, true, 0, FIRST_BLOCK, 0, cap, shift)) {
            return false;
        }
        slice.room = room;
        return true;
    }

    private static boolean move(Header slice, int sizeClass, long len, long cap, long size, int shift) {
        long kept = len * size;
        // Wrapped memory may be closed, or cut short, so that copying from it fails.
        return cap >= slice.wantedCap
                && (kept == 0 || slice.chunk.hasQuickSegment())
                && take(slice, sizeClass, true, kept, cap * size - kept, len, cap, shift);
    }

    /**
     * Points a slice at a new block, which starts with its first {@code kept} bytes and then has {@code zeroed} zeroes.
     *
     * @param growing whether this is a growth, and not a {@code make}
     */
    private static boolean take(
            Header slice, int sizeClass, boolean growing, long kept, long zeroed, long len, long cap, int shift) {
        Allocator allocator = slice.allocator;
        long block = allocator.take(sizeClass, growing ? 1 : 0, kept);
        if (block <= 0) {
            return false;
        }
        Span span = allocator.spanOf(block);
        Chunk chunk = span.chunk();
        long start = span.offsetOf(block);
        if (kept > 0) {
            Bulk.copySmall(slice.chunk, slice.start, chunk, start, kept);
        }
        // A first block and the move from it zero this much. The size of a make cannot be predicted.
        if (growing && zeroed == FIRST_BLOCK) {
            Zeroes.fillConstant(chunk, start + kept, (int) FIRST_BLOCK);
        } else {
            Zeroes.fillSmall(chunk, start + kept, zeroed);
        }
        slice.replaceBlock(block, chunk, start, len, cap, shift);
        return true;
    }

    /** Whether a block of that size is small, and sure to be aligned for the slice's elements. */
    private static boolean isSmall(Header slice, long bytes) {
        return bytes > 0 && bytes <= Zeroes.SMALL && slice.type.alignment <= Long.BYTES;
    }

    /** Whether the slice is open, holds nothing, and wants no particular capacity. */
    private static boolean isBare(Header slice) {
        return (slice.block == NIL || slice.block == EMPTY) && slice.wantedCap == 0;
    }
}
