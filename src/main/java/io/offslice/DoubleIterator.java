package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import java.util.NoSuchElementException;
import java.util.PrimitiveIterator;
import java.util.stream.DoubleStream;

/** An iterator over a {@link DoubleSlice}, which holds no share (see {@link Callbacks}), and appends from streams. */
final class DoubleIterator implements PrimitiveIterator.OfDouble {
    private final DoubleSlice slice;
    private final long len;
    private final boolean reversed;
    private long done;

    DoubleIterator(DoubleSlice slice, boolean reversed) {
        this.slice = slice;
        this.len = slice.len();
        this.reversed = reversed;
    }

    static DoubleSlice appendAll(DoubleSlice s, DoubleStream values) {
        s.checkAccess();
        // A parallel stream would append from other threads.
        values.sequential().forEachOrdered(s::append);
        return s;
    }

    static DoubleSlice collect(DoubleSlice target, DoubleStream values) {
        try (DoubleSlice partial = target.sibling()) {
            return target.moveFrom(appendAll(partial, values));
        }
    }

    @Override
    public boolean hasNext() {
        return done < len;
    }

    @Override
    public double nextDouble() {
        if (done == len) {
            throw new NoSuchElementException("all " + len + " elements have been read");
        }
        Callbacks.check(slice, len);
        double value = slice.at(reversed ? len - 1 - done : done);
        done++;
        return NaturalOrder.widen(value);
    }
}
