package io.offslice.bench.lists;

import io.netty.buffer.ByteBuf;
import io.offslice.LongSlice;
import io.offslice.bench.harness.*;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.agrona.concurrent.UnsafeBuffer;
import org.openjdk.jmh.annotations.Benchmark;

/** Copies about 8 longs from one list to another in one call, and reads the first of them. */
public abstract class Copy extends Prepared {
    private static final int N = 8;

    /** Elements in a list: enough for a copy of any length to start at an index equal to that length. */
    private static final int LENGTH = 2 * Lengths.longest(N);

    final long[] values = LongStream.range(SEED, SEED + LENGTH).toArray();
    private final Lengths lengths = new Lengths(N);

    /** Copies to the start of the target, and returns the target's first element. */
    abstract long copy(int from, int length);

    @Benchmark
    public long run() {
        int length = lengths.next();
        return copy(length, length);
    }

    public static class Offslice extends Copy {
        private final LongSlice source = LongSlice.of(arena(), values);
        private final LongSlice target = LongSlice.make(arena(), LENGTH);

        @Override
        long copy(int from, int length) {
            return target.copyFrom(0, source, from, length).get(0);
        }
    }

    public static class Fastutil extends Copy {
        private final LongArrayList source = new LongArrayList(values);
        private final LongArrayList target = new LongArrayList(new long[LENGTH]);

        @Override
        long copy(int from, int length) {
            target.setElements(0, source.elements(), from, length);
            return target.getLong(0);
        }
    }

    public static class Netty extends Copy {
        private ByteBuf source;
        private ByteBuf target;

        @Initializer
        @Override
        protected void open() {
            source = NettyAllocators.longLived(impl, LENGTH * Long.BYTES);
            target = NettyAllocators.longLived(impl, LENGTH * Long.BYTES);
            Arrays.stream(values).forEach(source::writeLongLE);
        }

        @Override
        long copy(int from, int length) {
            return target.setBytes(0, source, from * Long.BYTES, length * Long.BYTES)
                    .getLongLE(0);
        }
    }

    public static class Agrona extends Copy {
        private final UnsafeBuffer source = RandomRead.Agrona.bufferOf(values);
        private final UnsafeBuffer target = RandomRead.Agrona.bufferOf(new long[LENGTH]);

        @Override
        long copy(int from, int length) {
            target.putBytes(0, source, from * Long.BYTES, length * Long.BYTES);
            return target.getLong(0);
        }
    }
}
