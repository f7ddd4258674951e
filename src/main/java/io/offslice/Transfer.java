package io.offslice;

import io.offslice.internal.go.Panics;
import io.offslice.internal.memory.Bulk;
import java.lang.foreign.MemorySegment;

/** Checked copies of a range between a slice and a segment or another slice, for every element type. */
final class Transfer {
    /** Elements. JVMs refuse arrays that are a few elements short of {@code Integer.MAX_VALUE}. */
    static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

    private Transfer() {}

    static <S extends Slice> S fromSlice(S slice, long index, Slice source, long sourceIndex, long n) {
        long to = slice.offsetToAccess(index, n);
        source.allocator().checkThread();
        slice.type.checkSameAs(source.type);
        long from = source.offsetToAccess(sourceIndex, n);
        Bulk.copy(source.chunk, from, slice.chunk, to, n * slice.type.size);
        return slice;
    }

    static <S extends Slice> S appendRange(S slice, Slice source, long from, long to) {
        source.checkRange(from, to);
        return Builtins.append(slice, source, from, to - from);
    }

    /** The length of an array that would hold the slice. */
    static int arrayLength(Slice slice) {
        long len = slice.len();
        if (len > LONGEST_ARRAY) {
            throw new IllegalStateException(len + " elements do not fit an array; copy a range with copyTo");
        }
        return (int) len;
    }

    static <S extends Slice> S fromSegment(S slice, long index, MemorySegment source, long sourceOffset, long n) {
        long offset = slice.offsetToAccess(index, n);
        long bytes = checkRange(source, sourceOffset, n * slice.type.size);
        Bulk.copyIn(source, sourceOffset, slice.chunk, offset, bytes);
        return slice;
    }

    static void toSegment(Slice slice, long index, MemorySegment target, long targetOffset, long n) {
        long offset = slice.offsetToAccess(index, n);
        long bytes = checkRange(target, targetOffset, n * slice.type.size);
        Bulk.copyOut(slice.chunk, offset, target, targetOffset, bytes);
    }

    static <S extends Slice> S appendSegment(S slice, MemorySegment source) {
        slice.checkOpen();
        long size = slice.type.size;
        if (source.byteSize() % size != 0) {
            throw new IllegalArgumentException(
                    "cannot append " + source.byteSize() + " bytes as a whole number of " + size + "-byte elements");
        }
        return Builtins.append(slice, source, 0, source.byteSize() / size);
    }

    static <S extends Slice> S appendSegment(S slice, MemorySegment source, long sourceOffset, long n) {
        slice.checkOpen();
        // In elements first: as bytes, a huge count could wrap round to one that fits.
        Panics.checkCount(0, n, source.byteSize() / slice.type.size);
        return Builtins.append(slice, source, sourceOffset, n);
    }

    /** Returns the size of a range that this thread can reach. */
    private static long checkRange(MemorySegment segment, long offset, long bytes) {
        Builtins.checkAccess(segment);
        Panics.checkCount(offset, bytes, segment.byteSize());
        return bytes;
    }
}
