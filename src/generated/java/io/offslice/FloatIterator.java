// Generated from DoubleIterator.java by ./run generate. Do not edit.
package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import java.util.NoSuchElementException;
import java.util.PrimitiveIterator;
import java.util.stream.DoubleStream;

/** An iterator over a {@link FloatSlice}, which holds no share (see {@link Callbacks}), and appends from streams. */
final class FloatIterator implements PrimitiveIterator.OfDouble {
    private final FloatSlice slice;
    private final long len;
    private final boolean reversed;
    private long done;

    FloatIterator(FloatSlice slice, boolean reversed) {
        this.slice = slice;
        this.len = slice.len();
        this.reversed = reversed;
    }

    static FloatSlice appendAll(FloatSlice s, DoubleStream values) {
        s.checkAccess();
        // A parallel stream would append from other threads.
        values.sequential().forEachOrdered(value -> s.append((float) value));
        return s;
    }

    static FloatSlice collect(FloatSlice target, DoubleStream values) {
        try (FloatSlice partial = target.sibling()) {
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
        float value = slice.at(reversed ? len - 1 - done : done);
        done++;
        return NaturalOrder.widen(value);
    }
}
