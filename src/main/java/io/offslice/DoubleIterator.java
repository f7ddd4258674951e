package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import java.util.NoSuchElementException;
import java.util.PrimitiveIterator;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** The JDK's iterators and streams over a {@link DoubleSlice}. They hold no share; see {@link Callbacks}. */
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

    static DoubleStream stream(DoubleSlice s) {
        long len = s.len();
        return LongStream.range(0, len).mapToDouble(index -> NaturalOrder.widen(read(s, len, index)));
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

    private static double read(DoubleSlice s, long len, long index) {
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
        double value = read(slice, len, reversed ? len - 1 - done : done);
        done++;
        return NaturalOrder.widen(value);
    }
}
