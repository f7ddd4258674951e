package io.offslice;

import io.offslice.internal.memory.Bulk;
import java.util.function.Consumer;

/** {@code slices.Concat}, {@code Repeat} and {@code Chunk}: written once, in bytes, for every element type. */
final class Sequences {
    private Sequences() {}

    /** {@code target = slices.Concat(parts...)}, for a nil target. */
    static <S extends Slice> S concat(S target, Slice[] parts) {
        long len = 0;
        for (Slice part : parts) {
            Builtins.checkSource(target, part);
            len += part.length();
            if (len < 0) {
                throw new IllegalArgumentException("len out of range");
            }
        }
        target.wantedCap = 1;
        Builtins.grow(target, len);
        for (Slice part : parts) {
            Builtins.append(target, part);
        }
        return target;
    }

    /** {@code target = slices.Repeat(source, count)}, for a nil target. */
    static <S extends Slice> S repeat(S target, Slice source, long count) {
        Builtins.checkSource(target, source);
        if (count < 0) {
            throw new IllegalArgumentException("cannot be negative");
        }
        long len = source.length() * count;
        if (len < 0 || Math.multiplyHigh(source.length(), count) != 0) {
            throw new IllegalArgumentException("the result of (len(x) * count) overflows");
        }
        Builtins.makeslice(target, len, len);
        tile(target, 0, Builtins.slicecopy(target, source), len);
        return target;
    }

    /** Repeats {@code [from, patternEnd)} up to {@code to}, unchecked. The pattern is empty only if the range is. */
    static void tile(Slice slice, long from, long patternEnd, long to) {
        long start = slice.offsetOf(from);
        long size = slice.type.size;
        Bulk.tile(slice.chunk, start, start + (patternEnd - from) * size, start + (to - from) * size);
    }

    /** Points {@code cursor} at each of {@code slices.Chunk(slice, n)} in turn, and leaves it nil. */
    @SuppressWarnings("ReferenceEquality") // A header's equals is identity.
    static <S extends Slice> void chunk(Slice slice, long n, S cursor, Consumer<? super S> action) {
        long len = Callbacks.begin(slice, action);
        Headers.checkPair(cursor, slice);
        if (n < 1) {
            throw new IllegalArgumentException("cannot be less than 1");
        }
        if (cursor == slice) {
            throw new IllegalArgumentException("a slice cannot be the cursor over its own chunks");
        }
        try {
            long lo = 0;
            while (lo < len) {
                long hi = lo + Math.min(n, len - lo);
                action.accept(Headers.assign(cursor, slice, lo, hi, hi));
                Callbacks.check(slice, len);
                lo = hi;
            }
        } finally {
            if (!cursor.isClosed() && cursor.allocator().isOpen()) {
                cursor.release();
            }
        }
    }
}
