package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The source of a stream over a {@link DoubleSlice}. It holds no share; see {@link Callbacks}. */
final class DoubleSpliterator implements Spliterator.OfDouble {
    private final DoubleSlice slice;
    private final long len;
    private final long to;
    private long from;

    private DoubleSpliterator(DoubleSlice slice, long len, long from, long to) {
        this.slice = slice;
        this.len = len;
        this.from = from;
        this.to = to;
    }

    static DoubleStream stream(DoubleSlice slice) {
        long len = slice.len();
        return StreamSupport.doubleStream(new DoubleSpliterator(slice, len, 0, len), false);
    }

    @Override
    public boolean tryAdvance(DoubleConsumer action) {
        Objects.requireNonNull(action, "action");
        if (from >= to) {
            return false;
        }
        Callbacks.check(slice, len);
        action.accept(NaturalOrder.widen(slice.at(from++)));
        return true;
    }

    @Override
    public void forEachRemaining(DoubleConsumer action) {
        Objects.requireNonNull(action, "action");
        DoubleSlice source = slice;
        long length = len;
        long first = from;
        long end = to;
        from = end;
        for (long i = first; i < end; i++) {
            Callbacks.check(source, length);
            action.accept(NaturalOrder.widen(source.at(i)));
        }
    }

    @Override
    public Spliterator.@Nullable OfDouble trySplit() {
        long first = from;
        from = (first + to) >>> 1;
        return first < from ? new DoubleSpliterator(slice, len, first, from) : null;
    }

    @Override
    public long estimateSize() {
        return to - from;
    }

    @Override
    public int characteristics() {
        return ORDERED | SIZED | SUBSIZED | NONNULL;
    }
}
