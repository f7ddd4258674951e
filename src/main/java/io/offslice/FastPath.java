package io.offslice;

import static io.offslice.Header.CLOSED;
import static io.offslice.Header.FIRST_BLOCK;
import static io.offslice.internal.size.SizeClasses.MAX_SMALL;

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
        if ((len | cap | size) >>> SMALL_BITS != 0 || len > cap || bytes == 0 || bytes > MAX_SMALL || !isUsual(slice)) {
            return false;
        }
        long block = slice.allocator.take(SizeClasses.classOf(bytes), 0, 0);
        if (block == 0) {
            return false;
        }
        Span span = slice.allocator.spanOf(block);
        long start = span.offsetOf(block);
        // Every block is whole words, and odd bytes would cost a branch each that cannot be predicted.
        Zeroes.fill(span.chunk(), start, (bytes + Long.BYTES - 1) & -Long.BYTES);
        slice.hold(block, span.chunk(), start, len, cap);
        return true;
    }

    /**
     * Raises the capacity so that {@code n} more elements can be appended, which do not fit now. All beyond the length
     * is then zero.
     *
     * @param size the elements' size, which the caller may have as a constant
     */
    static boolean grow(Header slice, long n, long size) {
        long len = slice.len;
        long oldCap = slice.cap;
        if ((len | n | size) >>> SMALL_BITS != 0 || size == 0 || len + n <= oldCap || !isUsual(slice)) {
            return false;
        }
        long cap = slice.home.arena.growth.capacity(len, oldCap, len + n, size);
        if (cap * size > FIRST_BLOCK) {
            return move(slice, len, cap, size);
        }
        if (slice.room != 0) {
            Growslice.growInFirstBlock(slice, len, cap, size);
            return true;
        }
        boolean first = oldCap == 0 && slice.wantedCap == 0;
        return first ? takeFirstBlock(slice, cap, size) : move(slice, len, cap, size);
    }

    private static boolean takeFirstBlock(Header slice, long cap, long size) {
        long block = slice.allocator.take(FIRST_CLASS, 1, 0);
        if (block == 0) {
            return false;
        }
        Span span = slice.allocator.spanOf(block);
        long start = span.offsetOf(block);
        int room = Growth.roomInFirstBlock(cap, size);
        Zeroes.fill(span.chunk(), start, FIRST_BLOCK);
        slice.replaceBlock(block, span.chunk(), start, 0, cap);
        slice.room = room;
        return true;
    }

    private static boolean move(Header slice, long len, long cap, long size) {
        long bytes = cap * size;
        long kept = len * size;
        Chunk oldChunk = slice.chunk;
        // Wrapped memory may be closed, or cut short, so that copying from it fails.
        if (bytes > MAX_SMALL || cap < slice.wantedCap || (kept > 0 && oldChunk.isWrapped())) {
            return false;
        }
        long block = slice.allocator.take(SizeClasses.classOf(bytes), 1, kept);
        if (block == 0) {
            return false;
        }
        Span span = slice.allocator.spanOf(block);
        long start = span.offsetOf(block);
        Bulk.copy(oldChunk, slice.start, span.chunk(), start, kept);
        Zeroes.fill(span.chunk(), start + kept, bytes - kept);
        slice.replaceBlock(block, span.chunk(), start, len, cap);
        return true;
    }

    /** Whether this thread may change the slice, and every block is aligned for its elements. */
    private static boolean isUsual(Header slice) {
        return slice.block != CLOSED && slice.allocator.isUsable() && slice.type.alignment <= Long.BYTES;
    }
}
