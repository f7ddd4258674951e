package io.offslice.bench.workload;

import java.nio.ByteBuffer;
import org.agrona.BufferUtil;
import org.agrona.ExpandableDirectByteBuffer;

/** Agrona's {@code ExpandableDirectByteBuffer}, with its bounds checks on. */
final class AgronaLongs implements Longs {
    private final ExpandableDirectByteBuffer buffer = new ExpandableDirectByteBuffer();

    @Override
    public long grow(int n, long seed, Sink sink) {
        ExpandableDirectByteBuffer b = new ExpandableDirectByteBuffer();
        for (int i = 0; i < n; i++) {
            int end = (i + 1) * Long.BYTES;
            if (end > b.capacity()) {
                // Left to itself, the buffer drops outgrown memory on the collector, which is far slower.
                ByteBuffer outgrown = b.byteBuffer();
                b.checkLimit(end);
                BufferUtil.free(outgrown);
            }
            b.putLong(i * Long.BYTES, seed + i);
        }
        sink.consume(b);
        long last = b.getLong((n - 1) * Long.BYTES);
        BufferUtil.free(b);
        return last;
    }

    @Override
    public void reserve(int n) {
        buffer.checkLimit(n * Long.BYTES);
    }

    @Override
    public void append(int n, long seed) {
        ExpandableDirectByteBuffer b = buffer;
        for (int i = 0; i < n; i++) {
            b.putLong(i * Long.BYTES, seed + i);
        }
    }

    @Override
    public long scan(int n) {
        ExpandableDirectByteBuffer b = buffer;
        long sum = 0;
        for (int i = 0; i < n; i++) {
            sum += b.getLong(i * Long.BYTES);
        }
        return sum;
    }

    @Override
    public void fill(int n, long value) {
        ExpandableDirectByteBuffer b = buffer;
        for (int i = 0; i < n; i++) {
            b.putLong(i * Long.BYTES, value);
        }
    }

    @Override
    public long read(int[] indices) {
        ExpandableDirectByteBuffer b = buffer;
        long sum = 0;
        for (int index : indices) {
            sum += b.getLong(index * Long.BYTES);
        }
        return sum;
    }

    @Override
    public void copyFrom(Longs source, int n) {
        buffer.putBytes(0, ((AgronaLongs) source).buffer, 0, n * Long.BYTES);
    }

    @Override
    public Longs sibling() {
        return new AgronaLongs();
    }

    @Override
    public void close() {
        BufferUtil.free(buffer);
    }
}
