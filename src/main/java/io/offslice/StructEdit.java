package io.offslice;

import io.offslice.internal.go.Panics;
import io.offslice.internal.memory.Bulk;

/** Inserting and exchanging structs, and removing those that a callback picks. */
final class StructEdit {
    private StructEdit() {}

    /** Exchanges two elements of any size, unchecked. */
    static void exchange(Slice slice, long i, long j) {
        if (i != j) {
            Bulk.swap(slice.chunk, slice.offsetOf(i), slice.offsetOf(j), slice.type.size);
        }
    }

    static void insert(StructSlice slice, long i, StructSlice source, long sourceIndex) {
        slice.checkOpen();
        Builtins.checkSource(slice, source);
        source.checkIndex(sourceIndex);
        long len = slice.length();
        Panics.checkSlice(i, len);
        long size = slice.type.size;
        // By address, since two blocks may wrap the same memory.
        long distance = source.chunk.address(source.offsetOf(sourceIndex)) - slice.chunk.address(slice.offsetOf(i));
        if (distance <= -size || distance >= (len - i + 1) * size) {
            Splice.insertGap(slice, i, 1);
            Transfer.fromSlice(slice, i, source, sourceIndex, 1);
            return;
        }
        // Moving the tail would spoil the source, so it goes to the end first: head tail X -> head X tail
        Growslice.reserve(slice, i, len, 1);
        Builtins.append(slice, source, sourceIndex, 1);
        Bulk.rotate(slice.chunk, slice.offsetOf(i), (len - i) * size, size);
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
                    exchange(slice, kept++, seen);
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
                    exchange(slice, kept++, seen);
                }
            }
        } finally {
            closeGap(slice, len, kept, seen);
        }
    }

    private static void closeGap(StructSlice slice, long len, long kept, long seen) {
        if (kept < seen && slice.length() == len && slice.allocator().isOpen()) {
            Splice.delete(slice, kept, seen);
        }
    }
}
