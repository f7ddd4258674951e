package io.offslice;

import io.offslice.internal.element.NaturalOrder;
import io.offslice.internal.memory.OutOfLine;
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
        long first = from;
        from = to;
        Loop.run(slice, len, first, to, action);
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

    /** A stream's own calls take half the depth to which C2 inlines. Below them, each access would be a call. */
    @SuppressWarnings("serial") // It has no instance.
    private abstract static class Loop extends OutOfLine {
        static void run(DoubleSlice slice, long len, long from, long to, DoubleConsumer action) {
            for (long i = from; i < to; i++) {
                Callbacks.check(slice, len);
                action.accept(NaturalOrder.widen(slice.at(i)));
            }
        }
    }
}
