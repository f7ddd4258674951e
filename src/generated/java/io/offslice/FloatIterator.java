// Generated from DoubleIterator.java by ./run generate. Do not edit.
package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import java.util.NoSuchElementException;
import java.util.PrimitiveIterator;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** The JDK's iterators and streams over a {@link FloatSlice}. They hold no share; see {@link Callbacks}. */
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

    static DoubleStream stream(FloatSlice s) {
        long len = s.len();
        return LongStream.range(0, len).mapToDouble(index -> NaturalOrder.widen(read(s, len, index)));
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

    private static float read(FloatSlice s, long len, long index) {
        Callbacks.check(s, len);
        return s.at(index);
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
        float value = read(slice, len, reversed ? len - 1 - done : done);
        done++;
        return NaturalOrder.widen(value);
    }
}
