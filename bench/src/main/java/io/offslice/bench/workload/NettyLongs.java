package io.offslice.bench.workload;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.Unpooled;

/** A direct {@code ByteBuf}, little-endian so that no bytes are swapped. */
final class NettyLongs implements Longs {
    private final ByteBufAllocator allocator;
    private ByteBuf buffer = Unpooled.EMPTY_BUFFER;

    NettyLongs(ByteBufAllocator allocator) {
        this.allocator = allocator;
    }

    @Override
    public long grow(int n, long seed, Sink sink) {
        ByteBuf b = allocator.directBuffer();
        for (int i = 0; i < n; i++) {
            b.writeLongLE(seed + i);
        }
        sink.consume(b);
        long last = b.getLongLE((n - 1) * Long.BYTES);
        b.release();
        return last;
    }

    @Override
    public void reserve(int n) {
        buffer = NettyAllocators.longLived(allocator, n * Long.BYTES);
    }

    @Override
    public void append(int n, long seed) {
        ByteBuf b = buffer.clear();
        for (int i = 0; i < n; i++) {
            b.writeLongLE(seed + i);
        }
    }

    @Override
    public long scan(int n) {
        ByteBuf b = buffer;
        long sum = 0;
        for (int i = 0; i < n; i++) {
            sum += b.getLongLE(i * Long.BYTES);
        }
        return sum;
    }

    @Override
    public void fill(int n, long value) {
        ByteBuf b = buffer;
        for (int i = 0; i < n; i++) {
            b.setLongLE(i * Long.BYTES, value);
        }
    }

    @Override
    public long read(int[] indices) {
        ByteBuf b = buffer;
        long sum = 0;
        for (int index : indices) {
            sum += b.getLongLE(index * Long.BYTES);
        }
        return sum;
    }

    @Override
    public void copyFrom(Longs source, int n) {
        buffer.setBytes(0, ((NettyLongs) source).buffer, 0, n * Long.BYTES);
    }

    @Override
    public Longs sibling() {
        return new NettyLongs(allocator);
    }

    @Override
    public void close() {
        buffer.release();
    }
}
