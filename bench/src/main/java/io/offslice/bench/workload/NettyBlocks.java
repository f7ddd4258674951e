package io.offslice.bench.workload;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;

/** Netty's direct buffers. */
final class NettyBlocks implements Blocks.Portable {
    private final ByteBufAllocator allocator;
    private final ByteBuf[] slots = new ByteBuf[SLOTS];

    NettyBlocks(ByteBufAllocator allocator) {
        this.allocator = allocator;
    }

    @Override
    public byte cycle(int bytes, byte stamp, Sink sink) {
        ByteBuf block = allocator.directBuffer(bytes);
        block.setByte(0, stamp);
        sink.consume(block);
        byte read = block.getByte(0);
        block.release();
        return read;
    }

    @Override
    public void make(int slot, int bytes, byte stamp) {
        slots[slot] = allocator.directBuffer(bytes).setByte(0, stamp);
    }

    @Override
    public byte release(int slot) {
        ByteBuf block = slots[slot];
        byte read = block.getByte(0);
        block.release();
        return read;
    }
}
