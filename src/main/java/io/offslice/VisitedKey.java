package io.offslice;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.arena.Span;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.size.SizeClasses;
import java.lang.foreign.Arena;

/**
 * The slice in which a traversal of a {@link BytesMap} shows each key. It is a copy, so that no write to it reaches the
 * map, and the map may move its keys whatever views of them exist.
 *
 * <p>One block serves key after key, unless the action keeps a share of it. A traversal is how a program chooses what to
 * evict, so it must work in a full arena. There the block is memory from outside the arena, which the collector frees.
 */
final class VisitedKey {
    /** Bytes: a cache line, which holds most keys. */
    private static final long SMALLEST = 64;

    private final Allocator allocator;
    private ByteSlice key;

    /** The block, of which this holds a share, or 0. */
    private long block;

    private Chunk chunk = Chunk.NONE;
    private long offset;
    private long size;

    VisitedKey(SliceArena arena) {
        allocator = arena.allocator;
        key = ByteSlice.nil(arena);
    }

    /** Copies a key, and returns the slice that shows it. */
    ByteSlice show(Chunk source, long start, long len) {
        key = key.isClosed() ? ByteSlice.nil(key.arena()) : key.release();
        if (len == 0) {
            return key.remake(0);
        }
        boolean keptByAction = block != 0 && allocator.sharesOf(block) > 1;
        if (keptByAction || len > size) {
            replaceBlock(len, keptByAction);
        }
        Bulk.copy(source, start, chunk, offset, len);
        allocator.retain(block);
        key.hold(block, chunk, offset, len, len);
        return key;
    }

    /** Keys that the action keeps count against the arena's limit, as copies would. */
    private void replaceBlock(long len, boolean keptByAction) {
        boolean outside = isOutsideArena();
        releaseBlock();
        long bytes = SizeClasses.roundupsize(keptByAction ? len : Math.max(len, SMALLEST));
        long taken =
                keptByAction ? allocator.allocate(bytes, false) : outside ? 0 : allocator.tryAllocate(bytes, false);
        if (taken == 0) {
            taken = allocator.wrap(Chunk.wrap(Arena.ofAuto().allocate(bytes, Long.BYTES)));
        }
        Span span = allocator.spanOf(taken);
        chunk = span.chunk();
        offset = chunk.isWrapped() ? 0 : span.offsetOf(taken);
        block = taken;
        size = bytes;
    }

    private boolean isOutsideArena() {
        return block != 0 && chunk.isWrapped();
    }

    /** Ends a traversal. Memory from outside the arena is kept for the next one, which then makes no garbage. */
    void finish() {
        if (!key.isClosed()) {
            key.releaseIfOpen();
        }
        if (!isOutsideArena()) {
            releaseBlock();
        }
    }

    void releaseBlock() {
        long held = block;
        block = 0;
        size = 0;
        chunk = Chunk.NONE;
        if (held != 0 && allocator.isOpen()) {
            allocator.release(held);
        }
    }
}
