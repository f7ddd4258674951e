package io.offslice;

import io.offslice.internal.arena.Span;
import io.offslice.internal.element.ElementType;
import io.offslice.internal.go.Panics;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.OutOfLine;
import io.offslice.internal.memory.Zeroes;
import java.lang.foreign.MemorySegment;
import java.util.Objects;

/** Go's {@code make}, {@code append}, {@code copy} and {@code clear}: written once, in bytes, for every element type. */
final class Builtins {
    private Builtins() {}

    /** {@code slice = make([]T, len, cap)}. */
    static <S extends Header> S makeslice(S slice, long len, long cap) {
        if (!FastPath.make(slice, len, cap)) {
            SlowPath.makeslice(slice, len, cap);
        }
        return slice;
    }

    /** {@code slice = array[:]}, for a nil header and memory that the caller owns. */
    static <S extends Header> S wrap(S slice, MemorySegment memory) {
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
    static <S extends Header> S wrap(S slice, Chunk chunk) {
        long len = chunk.size / slice.type.size;
        slice.hold(len == 0 ? Header.EMPTY : slice.allocator().wrap(chunk), chunk, 0, len, len);
        return slice;
    }

    /**
     * Ensures capacity for {@code n} more elements, 0 or more, and returns the new length. The caller writes them and then
     * sets it. Whatever could make that write fail must have been checked before.
     */
    static long makeRoom(Header slice, long n) {
        slice.checkOpen();
        long len = slice.length();
        Growslice.reserve(slice, len, len, n);
        return len + n;
    }

    /** As {@link #makeRoom}, for an open, primitive slice. It returns the offset at which the caller writes. */
    static long makeRoomAtEnd(Header slice, long n, int shift) {
        if (n << shift > slice.stop - slice.end) {
            long len = slice.length(shift);
            Growslice.reserve(slice, len, len, n);
        }
        return slice.end;
    }

    /** {@code slice = append(slice, source...)}. The source may be the slice itself, or any view of its block. */
    static <S extends Header> S append(S slice, Header source) {
        return append(slice, source, 0, source.length());
    }

    /** Appends {@code n} elements of a source, from a range that has been checked. */
    static <S extends Header> S append(S slice, Header source, long sourceIndex, long n) {
        checkSource(slice, source);
        long newLen = makeRoom(slice, n);
        // Only now is the source's place known: if it is the slice itself, it has just moved.
        long size = slice.type.size;
        Bulk.copy(source.chunk, source.start + sourceIndex * size, slice.chunk, slice.offsetOf(newLen - n), n * size);
        slice.setLength(newLen);
        return slice;
    }

    /** Appends {@code n} elements from a segment, which may be borrowed from the slice's own block. */
    static <S extends Header> S append(S slice, MemorySegment source, long sourceOffset, long n) {
        slice.checkAccess();
        checkAccess(source);
        long bytes = n * slice.type.size;
        Objects.checkFromIndexSize(sourceOffset, bytes, source.byteSize());
        // A segment holds no share, so one is taken for it: growth must not free or reuse what it shows.
        long retained = mayMove(slice, n) && borrows(source, slice) ? Headers.retain(slice) : Header.NIL;
        try {
            long newLen = makeRoom(slice, n);
            Bulk.copyIn(source, sourceOffset, slice.chunk, slice.offsetOf(newLen - n), bytes);
            slice.setLength(newLen);
        } finally {
            Headers.release(slice, retained);
        }
        return slice;
    }

    /** Whether making room for {@code n} more elements might give the slice another block. */
    static boolean mayMove(Header slice, long n) {
        return n > slice.cap - slice.length();
    }

    private static boolean borrows(MemorySegment segment, Header slice) {
        if (slice.block <= 0 || !segment.isNative()) {
            return false;
        }
        Chunk chunk = slice.chunk;
        long distance = segment.address() - chunk.address(chunk.base);
        return distance >= 0 && distance < chunk.size;
    }

    /** {@code slice = append(slice, make([]T, n)...)}. */
    static <S extends Header> S extend(S slice, long n) {
        slice.checkOpen();
        if (n < 0) {
            throw Panics.makeslice("len");
        }
        long len = slice.length();
        if (n <= slice.cap - len) {
            zero(slice, len, len + n);
        } else if (!FastPath.grow(slice, n)) {
            Growslice.growslice(slice, len, len + n, len, len, true);
        }
        slice.setLength(len + n);
        return slice;
    }

    /** {@code slice = slices.Grow(slice, n)}. */
    static <S extends Header> S grow(S slice, long n) {
        grow(slice, n, true);
        return slice;
    }

    static boolean grow(Header slice, long n, boolean needed) {
        slice.checkOpen();
        if (n < 0) {
            throw new IllegalArgumentException("cannot be negative");
        }
        long len = slice.length();
        long cap = slice.cap;
        return n <= cap - len || Growslice.growslice(slice, cap, len + n, cap, cap, needed);
    }

    static <S extends Header> S shrink(S slice) {
        slice.checkAccess();
        long len = slice.length();
        long bytes = len * slice.type.size;
        long old = slice.block;
        if (old <= 0 || bytes == 0 || slice.allocator().spanOf(old).isSmallestFor(slice.type.blockBytes(bytes))) {
            Headers.assign(slice, slice, 0, len, len).endLoans(Header.NIL);
        } else {
            long block = slice.allocator().allocateCompact(slice.type.blockBytes(bytes));
            Span span = slice.allocator().spanOf(block);
            long start = span.offsetOf(block, slice.type.alignment);
            Bulk.copy(slice.chunk, slice.start, span.chunk(), start, bytes);
            slice.hold(block, span.chunk(), start, len, len);
        }
        return slice;
    }

    /** {@code target = slices.Clone(source)}, for a nil target. */
    static <S extends Header> S clone(S target, Header source) {
        checkSource(target, source);
        target.wantedCap = 1;
        return source.block == Header.NIL || source.length() > 0 ? append(target, source) : makeslice(target, 0, 0);
    }

    /** {@code copy(target, source)}. */
    static long slicecopy(Header target, Header source) {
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
    static void zero(Header slice, long from, long to) {
        Zeroes.fill(slice.chunk, slice.offsetOf(from), (to - from) * slice.type.size);
    }

    /** {@code copy(slice[to:to+n], slice[from:from+n])}, unchecked. */
    static void move(Header slice, long from, long to, long n) {
        Bulk.copy(slice.chunk, slice.offsetOf(from), slice.chunk, slice.offsetOf(to), n * slice.type.size);
    }

    /** Checks that a source, of any arena, can be read, so that a copy cannot fail after the target has changed. */
    static void checkSource(Header target, Header source) {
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

    /** Keeps the general path out of the code that is compiled for the fast one. */
    @SuppressWarnings("serial") // It has no instance.
    private abstract static class SlowPath extends OutOfLine {
        static void makeslice(Header slice, long len, long cap) {
            makeAnySlice(slice, len, cap);
        }

        private static void makeAnySlice(Header slice, long len, long cap) {
            slice.checkAccess();
            ElementType type = slice.type;
            if (len < 0 || len > cap || !Growth.fits(cap, type.size)) {
                // Where both are wrong, Go blames the length.
                throw Panics.makeslice(Growth.fits(len, type.size) ? "cap" : "len");
            }
            long bytes = cap * type.size;
            if (bytes == 0) {
                slice.hold(Header.EMPTY, slice.chunk, 0, len, cap);
                return;
            }
            long block = slice.allocator.allocate(type.blockBytes(bytes), false);
            Span span = slice.allocator.spanOf(block);
            long start = span.offsetOf(block, type.alignment);
            span.zero(start, start + bytes);
            slice.hold(block, span.chunk(), start, len, cap);
        }
    }
}
