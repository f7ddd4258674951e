package io.offslice.bench.lists;

import io.offslice.LongSlice;
import io.offslice.bench.harness.Lengths;
import io.offslice.bench.harness.Prepared;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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

    public static class Agrona extends Copy {
        private final UnsafeBuffer source = bufferOf(values);
        private final UnsafeBuffer target = bufferOf(new long[LENGTH]);

        private static UnsafeBuffer bufferOf(long[] values) {
            ByteBuffer bytes = ByteBuffer.allocateDirect(values.length * Long.BYTES);
            bytes.order(ByteOrder.nativeOrder()).asLongBuffer().put(values);
            return new UnsafeBuffer(bytes);
        }

        @Override
        long copy(int from, int length) {
            target.putBytes(0, source, from * Long.BYTES, length * Long.BYTES);
            return target.getLong(0);
        }
    }
}
