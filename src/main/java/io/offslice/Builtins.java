package io.offslice;

import io.offslice.internal.arena.Allocator;
import io.offslice.internal.arena.Span;
import io.offslice.internal.element.ElementType;
import io.offslice.internal.go.Panics;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.Zeroes;
import java.lang.foreign.MemorySegment;
import java.util.Objects;

/** Go's {@code make}, {@code append}, {@code copy} and {@code clear}: written once, in bytes, for every element type. */
final class Builtins {
    private Builtins() {}

    /** {@code slice = make([]T, len, cap)}. */
    static <S extends Slice> S makeslice(S slice, long len, long cap) {
        slice.checkAccess();
        ElementType type = slice.type;
        if (len < 0 || len > cap || !Growth.fits(cap, type.size)) {
            // Where both are wrong, Go blames the length.
            throw Panics.makeslice(Growth.fits(len, type.size) ? "cap" : "len");
        }
        long bytes = cap * type.size;
        if (bytes == 0) {
            Headers.hold(slice, Slice.EMPTY, slice.chunk, 0, len, cap);
        } else {
            Allocator allocator = slice.allocator();
            long block = allocator.allocate(type.blockBytes(bytes), false);
            Span span = allocator.spanOf(block);
            long offset = span.offsetOf(block, type.alignment);
            // Every block is whole words, and odd bytes would cost a branch each that cannot be predicted.
            span.zero(offset, offset + ((bytes + Long.BYTES - 1) & -Long.BYTES));
            Headers.hold(slice, block, span.chunk(), offset, len, cap);
        }
        return slice;
    }

    /** {@code slice = array[:]}, for a nil header and memory that the caller owns. */
    static <S extends Slice> S wrap(S slice, MemorySegment memory) {
        ElementType type = slice.type;
        long bytes = memory.byteSize();
        if (!memory.isNative()) {
            throw new IllegalArgumentException("cannot wrap a heap segment; copy it with appendAll");
        }
        checkAccess(memory);
        if (type.size == 0 || bytes % type.size != 0) {
            throw new IllegalArgumentException(
                    "cannot wrap " + bytes + " bytes as a whole number of " + type.size + "-byte elements");
        }
        if ((memory.address() & (type.alignment - 1)) != 0) {
            throw new IllegalArgumentException("cannot wrap address 0x" + Long.toHexString(memory.address())
                    + ": the elements need an alignment of " + type.alignment);
        }
        return wrap(slice, bytes == 0 ? Chunk.NONE : Chunk.wrap(memory));
    }

    /** The same for a wrapped chunk of whole, aligned elements. The last share, or the arena's close, closes it. */
    static <S extends Slice> S wrap(S slice, Chunk chunk) {
        long len = chunk.size / slice.type.size;
        Headers.hold(slice, len == 0 ? Slice.EMPTY : slice.allocator().wrap(chunk), chunk, 0, len, len);
        return slice;
    }

    /**
     * Makes room for {@code n} more elements, 0 or more, and returns the new length. The caller writes them and then
     * sets it. Whatever could make that write fail must have been checked before.
     */
    static long makeRoom(Slice slice, long n) {
        slice.checkOpen();
        long len = slice.length();
        long newLen = len + n;
        if (n > slice.capacity() - len) {
            Growslice.growslice(slice, newLen);
        }
        return newLen;
    }

    /** {@code slice = append(slice, source...)}. The source may be the slice itself, or any view of its block. */
    static <S extends Slice> S append(S slice, Slice source) {
        return Transfer.appendSlice(slice, source, 0, source.length());
    }

    /** Appends {@code n} elements from a segment, which may be borrowed from the slice's own block. */
    static <S extends Slice> S append(S slice, MemorySegment source, long sourceOffset, long n) {
        slice.checkAccess();
        checkAccess(source);
        long bytes = n * slice.type.size;
        Objects.checkFromIndexSize(sourceOffset, bytes, source.byteSize());
        // A segment holds no share, so one is taken for it: growth must not free or reuse what it shows.
        long pinned = n > slice.capacity() - slice.length() && borrows(source, slice) ? Headers.pin(slice) : Slice.NIL;
        try {
            long newLen = makeRoom(slice, n);
            Bulk.copyIn(source, sourceOffset, slice.chunk, slice.offsetOf(slice.length()), bytes);
            slice.setLength(newLen);
        } finally {
            Headers.unpin(slice, pinned);
        }
        return slice;
    }

    private static boolean borrows(MemorySegment segment, Slice slice) {
        if (slice.block <= 0 || !segment.isNative()) {
            return false;
        }
        Chunk chunk = slice.chunk;
        long distance = segment.address() - chunk.address(chunk.base);
        return distance >= 0 && distance < chunk.size;
    }

    /** {@code slice = append(slice, make([]T, n)...)}. */
    static <S extends Slice> S extend(S slice, long n) {
        slice.checkOpen();
        if (n < 0) {
            throw Panics.makeslice("len");
        }
        long len = slice.length();
        if (n > slice.capacity() - len) {
            Growslice.growslice(slice, len, len + n, len, len);
        } else {
            zero(slice, len, len + n);
        }
        slice.setLength(len + n);
        return slice;
    }

    /** {@code slice = slices.Grow(slice, n)}. */
    static <S extends Slice> S grow(S slice, long n) {
        slice.checkOpen();
        if (n < 0) {
            throw new IllegalArgumentException("cannot be negative");
        }
        long cap = slice.capacity();
        if (n > cap - slice.length()) {
            Growslice.growslice(slice, cap, slice.length() + n, cap, cap);
        }
        return slice;
    }

    static <S extends Slice> S shrink(S slice) {
        slice.checkAccess();
        long len = slice.length();
        long bytes = len * slice.type.size;
        long old = slice.block;
        if (old <= 0 || bytes == 0 || slice.allocator().spanOf(old).isSmallestFor(slice.type.blockBytes(bytes))) {
            return Headers.assign(slice, slice, 0, len, len);
        }
        long block = slice.allocator().allocateCompact(slice.type.blockBytes(bytes));
        Span span = slice.allocator().spanOf(block);
        long offset = span.offsetOf(block, slice.type.alignment);
        Bulk.copy(slice.chunk, slice.start, span.chunk(), offset, bytes);
        Headers.hold(slice, block, span.chunk(), offset, len, len);
        return slice;
    }

    /** {@code target = slices.Clone(source)}, for a nil target. */
    static <S extends Slice> S clone(S target, Slice source) {
        return source.isNil() || source.length() > 0
                ? append(Growslice.exactly(target), source)
                : makeslice(target, 0, 0);
    }

    /** {@code copy(target, source)}. */
    static long slicecopy(Slice target, Slice source) {
        target.checkOpen();
        checkSource(target, source);
        long n = Math.min(target.length(), source.length());
        long bytes = n * target.type.size;
        if (bytes == 1) {
            target.chunk.setByte(target.start, source.chunk.getByte(source.start));
        } else {
            Bulk.copy(source.chunk, source.start, target.chunk, target.start, bytes);
        }
        return n;
    }

    /** {@code clear(slice[from:to])}, unchecked. */
    static void zero(Slice slice, long from, long to) {
        Zeroes.fill(slice.chunk, slice.offsetOf(from), (to - from) * slice.type.size);
    }

    /** {@code copy(slice[to:to+n], slice[from:from+n])}, unchecked. */
    static void move(Slice slice, long from, long to, long n) {
        Bulk.copy(slice.chunk, slice.offsetOf(from), slice.chunk, slice.offsetOf(to), n * slice.type.size);
    }

    /** Checks that a source, of any arena, can be read, so that a copy cannot fail after the target has changed. */
    static void checkSource(Slice target, Slice source) {
        source.checkAccess();
        target.type.checkSameAs(source.type);
        if (source.block > 0 && source.chunk.isWrapped()) {
            checkAccess(source.chunk.segment());
        }
    }

    /** Checks that this thread can read a segment. */
    static void checkAccess(MemorySegment segment) {
        if (!segment.scope().isAlive()) {
            throw new IllegalStateException("the segment is closed");
        }
        if (!segment.isAccessibleBy(Thread.currentThread())) {
            throw new WrongThreadException("the segment is confined to another thread");
        }
    }
}
