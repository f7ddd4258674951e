// Generated from DoubleIterator.java by ./run generate. Do not edit.
package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import java.util.NoSuchElementException;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;

/** An iterator over a {@link ByteSlice}, which holds no share (see {@link Callbacks}), and appends from streams. */
final class ByteIterator implements PrimitiveIterator.OfInt {
    private final ByteSlice slice;
    private final long len;
    private final boolean reversed;
    private long done;

    ByteIterator(ByteSlice slice, boolean reversed) {
        this.slice = slice;
        this.len = slice.len();
        this.reversed = reversed;
    }

    static ByteSlice appendAll(ByteSlice s, IntStream values) {
        s.checkAccess();
        // A parallel stream would append from other threads.
        values.sequential().forEachOrdered(s::append);
        return s;
    }

    static ByteSlice collect(ByteSlice target, IntStream values) {
        try (ByteSlice partial = target.sibling()) {
            return target.moveFrom(appendAll(partial, values));
        }
    }

    @Override
    public boolean hasNext() {
        return done < len;
    }

    @Override
    public int nextInt() {
        if (done == len) {
            throw new NoSuchElementException("all " + len + " elements have been read");
        }
        Callbacks.check(slice, len);
        byte value = slice.at(reversed ? len - 1 - done : done);
        done++;
        return NaturalOrder.widen(value);
    }
}
