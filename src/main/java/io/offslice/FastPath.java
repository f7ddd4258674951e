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

    /** Bits. A product of two numbers that have no more cannot overflow, and a small block's size has no more. */
    private static final int SMALL_BITS = 16;

    private FastPath() {}

    /** {@code slice = make([]T, len, cap)}. */
    static boolean make(Header slice, long len, long cap) {
        long size = slice.type.size;
        long bytes = cap * size;
        if ((len | cap | size) >>> SMALL_BITS != 0
                || len > cap
                || !isSmall(bytes)
                || !isBare(slice)
                || !isAligned(slice)) {
            return false;
        }
        Allocator allocator = slice.allocator;
        long block = allocator.take(SizeClasses.classOf(bytes), 0, 0);
        if (block == 0) {
            return false;
        }
        Span span = allocator.spanOf(block);
        Chunk chunk = span.chunk();
        long start = span.offsetOf(block);
        // Every block is whole words, and odd bytes would cost a branch each that cannot be predicted.
        Zeroes.fillSmall(chunk, start, (bytes + Long.BYTES - 1) & -Long.BYTES);
        slice.holdFirst(block, chunk, start, len, cap);
        return true;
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
                || !isSmall(least)
                || !isAligned(slice)) {
            return false;
        }
        int sizeClass = slice.home.arena.growth.classOf(least);
        int bytes = SizeClasses.sizeOf(sizeClass);
        int cap = bytes / (int) size;
        if (bytes > FIRST_BLOCK || (slice.room == 0 && (oldCap > 0 || slice.wantedCap > 0))) {
            return move(slice, sizeClass, len, cap, size);
        }
        if (oldCap == 0) {
            return takeFirstBlock(slice, cap, Growth.roomInFirstBlock(cap, size));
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
        int sizeClass = SizeClasses.classOf(2 * bytes);
        return move(slice, sizeClass, cap, SizeClasses.sizeOf(sizeClass) >> shift, 1L << shift);
    }

    /** Raises the capacity inside a first block, and zeroes the old capacity from an index on. */
    static void growInFirstBlock(Header slice, long zeroFrom, long cap, long size) {
        int room = Growth.roomInFirstBlock(cap, size);
        Zeroes.fill(slice.chunk, slice.start + zeroFrom * size, (slice.cap - zeroFrom) * size);
        slice.setCapacity(cap);
        slice.room = room;
    }

    /** Gives a slice that has no capacity a first block, with that capacity and {@linkplain Header#room room}. */
    static boolean takeFirstBlock(Header slice, int cap, int room) {
        Allocator allocator = slice.allocator;
        long block = isBare(slice) ? allocator.take(FIRST_CLASS, 1, 0) : 0;
        if (block == 0) {
            return false;
        }
        Span span = allocator.spanOf(block);
        Chunk chunk = span.chunk();
        long start = span.offsetOf(block);
        Zeroes.fillConstant(chunk, start, (int) FIRST_BLOCK);
        slice.holdFirst(block, chunk, start, 0, cap);
        slice.room = room;
        return true;
    }

    private static boolean move(Header slice, int sizeClass, long len, long cap, long size) {
        Allocator allocator = slice.allocator;
        Chunk oldChunk = slice.chunk;
        long kept = len * size;
        // Wrapped memory may be closed, or cut short, so that copying from it fails.
        if (cap < slice.wantedCap || (kept > 0 && !oldChunk.hasQuickSegment()) || slice.isClosed()) {
            return false;
        }
        long block = allocator.take(sizeClass, 1, kept);
        if (block == 0) {
            return false;
        }
        Span span = allocator.spanOf(block);
        Chunk chunk = span.chunk();
        long start = span.offsetOf(block);
        if (kept > 0) {
            Bulk.copySmall(oldChunk, slice.start, chunk, start, kept);
        }
        Zeroes.fillSmall(chunk, start + kept, cap * size - kept);
        slice.replaceBlock(block, chunk, start, len, cap);
        return true;
    }

    private static boolean isSmall(long bytes) {
        return bytes > 0 && bytes <= Zeroes.SMALL;
    }

    /** Whether the slice is open, holds nothing, and wants no particular capacity. */
    private static boolean isBare(Header slice) {
        return (slice.block == NIL || slice.block == EMPTY) && slice.wantedCap == 0;
    }

    /** Whether every block is aligned for the elements. */
    private static boolean isAligned(Header slice) {
        return slice.type.alignment <= Long.BYTES;
    }
}
