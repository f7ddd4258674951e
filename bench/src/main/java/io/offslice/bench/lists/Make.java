package io.offslice.bench.lists;

import io.netty.buffer.ByteBuf;
import io.offslice.ByteSlice;
import io.offslice.bench.harness.Lengths;
import io.offslice.bench.harness.NettyAllocators;
import io.offslice.bench.harness.Prepared;
import io.offslice.bench.harness.Sink;
import org.openjdk.jmh.annotations.Benchmark;

/** Makes a block of about 128 bytes, writes and reads its first byte, and releases it. Netty does not zero its blocks. */
public abstract class Make extends Prepared {
    static final int BYTES = 128;

    final Sink sink = new Sink();
    private final Lengths lengths = new Lengths(BYTES);

    /** Returns the block's length plus the byte that it read back. */
    abstract long cycle(int bytes, byte stamp);

    @Benchmark
    public long run() {
        int bytes = lengths.next();
        return cycle(bytes, (byte) bytes);
    }

    public static class Offslice extends Make {
        private final ByteSlice header = ByteSlice.nil(arena());

        @Override
        long cycle(int bytes, byte stamp) {
            ByteSlice block = header.remake(bytes);
            block.set(0, stamp);
            sink.consume(block);
            long digest = block.len() + block.get(0);
            block.release();
            return digest;
        }
    }

    public static class Netty extends Make {
        @Override
        long cycle(int bytes, byte stamp) {
            ByteBuf block = NettyAllocators.of(impl).directBuffer(bytes);
            block.setByte(0, stamp);
            sink.consume(block);
            long digest = (long) block.capacity() + block.getByte(0);
            block.release();
            return digest;
        }
    }
}
