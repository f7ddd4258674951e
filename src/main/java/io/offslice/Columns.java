package io.offslice;

import io.offslice.internal.element.Field;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.sort.IndexSort;
import io.offslice.internal.sort.Keys;
import io.offslice.internal.sort.Moves;
import io.offslice.internal.sort.PayloadSort;
import io.offslice.internal.sort.Scratch;
import io.offslice.internal.sort.Sequence;
import io.offslice.internal.sort.Sorters;
import io.offslice.internal.sort.StructMergeSort;

/** Orders one slice by another, for every element type: checks the slices, and decides where the result is written. */
final class Columns {
    /** A slice of keys and its payload, for a sort with no scratch. */
    record Keyed(Field key) implements Sequence<Slice, Slice> {
        @Override
        public int compare(Slice keys, Slice payload, long i, long j) {
            return Long.compare(key.rank(keys.chunk, keys.start, i), key.rank(keys.chunk, keys.start, j));
        }

        @Override
        public void swap(Slice keys, Slice payload, long i, long j) {
            StructEdit.exchange(keys, i, j);
            if (!isSameMemory(keys, payload)) {
                StructEdit.exchange(payload, i, j);
            }
        }
    }

    private Columns() {}

    static void parallelSort(Slice s, Keys type) {
        long len = s.len();
        // A shared arena may wrap memory that is confined. A thread that never starts stands for any other.
        if (len >= Sorters.PARALLEL
                && s.arena().isShared()
                && s.chunk.segment().isAccessibleBy(new Thread(null, null, "unstarted", 0, false))) {
            Sorters.parallelSort(type, s.chunk, s.start, len);
        } else {
            type.sort(s.chunk, s.start, len);
        }
    }

    static void sortWith(Slice keys, Keyed how, Slice payload) {
        checkReadable(keys);
        checkReadable(payload);
        long len = keys.length();
        if (payload.length() != len) {
            throw new IllegalArgumentException("different lengths: "
                    .concat(Long.toString(len))
                    .concat(" keys and a payload of ")
                    .concat(Long.toString(payload.length())));
        }
        if (overlaps(keys, len, payload) && !isSameMemory(keys, payload)) {
            throw new IllegalArgumentException("the payload overlaps the keys");
        }
        // Read-only memory refuses even this, and must do so before the other slice has changed.
        Bulk.copy(keys.chunk, keys.start, keys.chunk, keys.start, Math.min(len, 1));
        Bulk.copy(payload.chunk, payload.start, payload.chunk, payload.start, Math.min(len * payload.type.size, 1));
        if (!trySortByRadix(keys, how.key(), payload)) {
            StructMergeSort.sortInPlace(how, keys, payload, 0, len);
        }
    }

    /** Sorts stably, unless the slice is short or the arena has no block for its indices. It may be its own payload. */
    static boolean trySortByRadix(Slice keys, Field key, Slice payload) {
        long width = isSameMemory(keys, payload) ? 0 : payload.type.size;
        return PayloadSort.trySort(
                key, keys.chunk, keys.start, payload.chunk, payload.start, width, keys.length(), keys.allocator());
    }

    static LongSlice argsort(Slice keys, Field key, LongSlice order) {
        checkReadable(keys);
        long len = keys.length();
        long block = begin(order, len, overlaps(order, len, keys));
        try {
            IndexSort.argsort(key, keys.chunk, keys.start, len, chunkFor(order, block), offsetFor(order, block));
            return finish(order, len, block);
        } finally {
            Scratch.giveBack(order.allocator(), block);
        }
    }

    static LongSlice topK(Slice keys, Field key, long k, LongSlice order) {
        checkReadable(keys);
        if (k < 0) {
            throw new IllegalArgumentException("k cannot be negative: ".concat(Long.toString(k)));
        }
        long len = keys.length();
        long n = Math.min(k, len);
        long block = begin(order, n, overlaps(order, n, keys));
        try {
            IndexSort.topK(key, keys.chunk, keys.start, len, chunkFor(order, block), offsetFor(order, block), n);
            return finish(order, n, block);
        } finally {
            Scratch.giveBack(order.allocator(), block);
        }
    }

    /** The order is a slice of ints or of longs. */
    static <S extends Slice> S gather(S target, Slice source, Slice order) {
        target.checkAccess();
        Builtins.checkSource(target, source);
        checkReadable(order);
        long len = source.length();
        long n = order.length();
        boolean ints = order.type.size == Integer.BYTES;
        Moves.checkOrder(order.chunk, order.start, ints, n, len);
        long block = begin(target, n, overlaps(target, n, source) || overlaps(target, n, order));
        try {
            Chunk chunk = chunkFor(target, block);
            long to = offsetFor(target, block);
            Moves.gather(
                    source.chunk, source.start, len, source.type.size, order.chunk, order.start, ints, n, chunk, to);
            return finish(target, n, block);
        } finally {
            Scratch.giveBack(target.allocator(), block);
        }
    }

    // A result replaces a slice's elements, as in target = append(target[:0], result...). It is written straight there
    // unless that would spoil an input, and otherwise to a borrowed block first.

    private static long begin(Slice target, long n, boolean spoilsInput) {
        target.checkAccess();
        if (spoilsInput) {
            return Scratch.borrow(target.allocator(), n * target.type.size);
        }
        ensureCapacity(target, n);
        return Scratch.NONE;
    }

    private static Chunk chunkFor(Slice target, long block) {
        return block == Scratch.NONE ? target.chunk : Scratch.chunk(target.allocator(), block);
    }

    private static long offsetFor(Slice target, long block) {
        return block == Scratch.NONE ? target.start : Scratch.offset(target.allocator(), block);
    }

    private static <S extends Slice> S finish(S target, long n, long block) {
        if (block != Scratch.NONE) {
            ensureCapacity(target, n);
            Bulk.copy(
                    chunkFor(target, block),
                    offsetFor(target, block),
                    target.chunk,
                    target.start,
                    n * target.type.size);
        }
        target.setLength(n);
        return target;
    }

    private static void ensureCapacity(Slice target, long n) {
        long len = target.len();
        Growslice.reserve(target, 0, len, Math.max(0, n - len));
    }

    private static void checkReadable(Slice s) {
        Builtins.checkSource(s, s);
    }

    /** Whether the first {@code n} elements of a slice's capacity share a byte with another slice's elements. */
    private static boolean overlaps(Slice s, long n, Slice other) {
        long bytes = Math.min(n, s.capacity()) * s.type.size;
        long otherBytes = other.length() * other.type.size;
        long distance = addressOf(other) - addressOf(s);
        return bytes > 0 && otherBytes > 0 && distance < bytes && -distance < otherBytes;
    }

    private static boolean isSameMemory(Slice a, Slice b) {
        return a.type.size == b.type.size && addressOf(a) == addressOf(b);
    }

    /** Two blocks may wrap the same memory, so only addresses tell. */
    private static long addressOf(Slice s) {
        return s.chunk.address(s.start);
    }
}
