package io.offslice;

import io.offslice.internal.go.Panics;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;

/**
 * The edits that shift elements, in bytes: {@code slices.Insert}, {@code Delete} and {@code Replace}. A
 * source may overlap the slice in any way.
 */
final class Splice {
    private Splice() {}

    static <S extends Slice> S delete(S slice, long i, long j) {
        slice.checkOpen();
        long len = slice.length();
        Panics.checkSlice(i, j, len, slice.capacity());
        closeGap(slice, len, i, j);
        return slice;
    }

    /** Opens a gap of {@code n} elements, 0 or more, at {@code i}. The caller fills it. */
    static void insertGap(Slice slice, long i, long n) {
        slice.checkOpen();
        long len = slice.length();
        Panics.checkSlice(i, len);
        Growslice.reserve(slice, i, len, n);
        if (i < len) {
            Builtins.move(slice, i, i + n, len - i);
        } else {
            // If the memory cannot be written, that must show before the length changes.
            Builtins.zero(slice, len, len + n);
        }
        slice.setLength(len + n);
    }

    static <S extends Slice> S insert(S slice, long i, Slice source) {
        slice.checkOpen();
        Panics.checkSlice(i, slice.length());
        return replace(slice, i, i, source);
    }

    static <S extends Slice> S replace(S slice, long i, long j, Slice source) {
        slice.checkOpen();
        Builtins.checkSource(slice, source);
        long len = slice.length();
        Panics.checkSlice(i, j, slice.capacity());
        Panics.checkSlice(j, len);
        long n = source.length();
        long more = n - (j - i);
        // Go grows by appending to slice[:i].
        Growslice.reserve(slice, i, len, Math.max(more, 0));
        if (more <= 0) {
            // The copy stays inside the hole, so the tail is whole when it moves.
            copy(source, 0, slice, i, n);
            closeGap(slice, len, i + n, j);
            return slice;
        }
        // Only now is the source's place known: if it is the slice itself, it has just moved.
        if (overlaps(source, 0, n, slice, j, len + more)) {
            widenByRotation(slice, i, j, source);
        } else {
            Builtins.move(slice, j, j + more, len - j);
            copy(source, 0, slice, i, n);
        }
        slice.setLength(len + more);
        return slice;
    }

    // head HOLE tail  ->  head tail 0000
    private static void closeGap(Slice slice, long len, long i, long j) {
        if (i < j) {
            long newLen = len - (j - i);
            Builtins.move(slice, j, i, len - j);
            Builtins.zero(slice, newLen, len);
            slice.setLength(newLen);
        }
    }

    // Moving the tail would spoil the source. So the source goes in two parts, to where nothing of value lies, and a
    // rotation then puts the second part before the tail:
    //
    //   head HOLE tail ....  ->  head AAAA tail BBBB  ->  head AAAA BBBB tail
    //
    // B goes first, unless A lies where B must go. In that case B lies beyond the old length, safe from A's copy.
    private static void widenByRotation(Slice slice, long i, long j, Slice source) {
        long len = slice.length();
        long hole = j - i;
        long more = source.length() - hole;
        if (overlaps(source, 0, hole, slice, len, len + more)) {
            copy(source, 0, slice, i, hole);
            copy(source, hole, slice, len, more);
        } else {
            copy(source, hole, slice, len, more);
            copy(source, 0, slice, i, hole);
        }
        Bulk.rotate(slice.chunk, slice.offsetOf(j), (len - j) * slice.type.size, more * slice.type.size);
    }

    private static void copy(Slice from, long fromIndex, Slice to, long toIndex, long n) {
        Bulk.copy(from.chunk, from.offsetOf(fromIndex), to.chunk, to.offsetOf(toIndex), n * to.type.size);
    }

    /** By address, since two blocks may wrap the same memory. */
    private static boolean overlaps(Slice a, long aFrom, long aTo, Slice b, long bFrom, long bTo) {
        return Math.max(address(a, aFrom), address(b, bFrom)) < Math.min(address(a, aTo), address(b, bTo));
    }

    private static long address(Slice slice, long index) {
        Chunk chunk = slice.chunk;
        return chunk.address(slice.offsetOf(index));
    }
}
