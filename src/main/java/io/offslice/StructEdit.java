package io.offslice;

import io.offslice.internal.memory.Bulk;
import java.lang.foreign.MemorySegment;
import java.util.Objects;

/** Copying single structs in and out, and removing those that a callback picks. */
final class StructEdit {
    private StructEdit() {}

    static void set(StructSlice slice, long index, StructSlice source, long sourceIndex) {
        slice.checkOpen();
        Builtins.checkSource(slice, source);
        long to = slice.offsetOf(slice.checkIndex(index));
        Bulk.copy(source.chunk, source.offsetOf(source.checkIndex(sourceIndex)), slice.chunk, to, slice.type.size);
    }

    static void set(StructSlice slice, long index, MemorySegment source, long offset) {
        long at = checkTransfer(slice, index, source, offset);
        if (slice.type.size > 0) {
            MemorySegment.copy(source, offset, slice.chunk.segment(), at, slice.type.size);
        }
    }

    static void get(StructSlice slice, long index, MemorySegment target, long offset) {
        long at = checkTransfer(slice, index, target, offset);
        if (slice.type.size > 0) {
            MemorySegment.copy(slice.chunk.segment(), at, target, offset, slice.type.size);
        }
    }

    /** Returns the element's offset in its chunk. */
    private static long checkTransfer(StructSlice slice, long index, MemorySegment segment, long offset) {
        Builtins.checkSource(slice, slice);
        Builtins.checkAccess(segment);
        long at = slice.offsetOf(slice.checkIndex(index));
        Objects.checkFromIndexSize(offset, slice.type.size, segment.byteSize());
        return at;
    }

    static void insert(StructSlice slice, long i, StructSlice source, long sourceIndex) {
        slice.checkOpen();
        Builtins.checkSource(slice, source);
        source.checkIndex(sourceIndex);
        long size = slice.type.size;
        Splice.insertGap(slice, i, 1);
        long gap = slice.offsetOf(i);
        long from = source.offsetOf(sourceIndex);
        // If the source is the slice, or a view of its present memory, the element may have moved up with the tail. It
        // goes by address, since two blocks may wrap the same memory.
        long distance = source.chunk.address(from) - slice.chunk.address(gap);
        if (distance >= 0 && distance < (slice.len - 1 - i) * size) {
            Bulk.copy(slice.chunk, gap + distance + size, slice.chunk, gap, size);
        } else {
            Bulk.copy(source.chunk, from, slice.chunk, gap, size);
        }
    }

    // Both loops swap, where Go copies, so the slice holds each element once even if a callback ends them early:
    //
    //   kept REMOVED unseen  ->  kept unseen 0000000

    static void deleteFunc(StructSlice slice, StructPredicate predicate) {
        long len = Callbacks.begin(slice, predicate);
        long kept = 0;
        long seen = 0;
        try {
            for (; seen < len; seen++) {
                boolean removed = predicate.test(slice, seen);
                Callbacks.check(slice, len);
                if (!removed) {
                    StructSort.swap(slice, kept++, seen);
                }
            }
        } finally {
            closeGap(slice, len, kept, seen);
        }
    }

    static void dedupFunc(StructSlice slice, StructEquality equality) {
        long len = Callbacks.begin(slice, equality);
        long kept = 1;
        long seen = 1;
        try {
            // Go compares each element with its old neighbour, kept or not.
            for (long neighbour = 0; seen < len; seen++) {
                boolean removed = equality.test(slice, seen, slice, neighbour);
                Callbacks.check(slice, len);
                neighbour = removed ? seen : kept;
                if (!removed) {
                    StructSort.swap(slice, kept++, seen);
                }
            }
        } finally {
            closeGap(slice, len, kept, seen);
        }
    }

    private static void closeGap(StructSlice slice, long len, long kept, long seen) {
        if (kept < seen && slice.len == len && slice.allocator.isOpen()) {
            Splice.delete(slice, kept, seen);
        }
    }
}
