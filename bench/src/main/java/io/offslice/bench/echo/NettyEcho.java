package io.offslice.bench.echo;

import static io.offslice.bench.echo.Wire.PREFIX;

import io.netty.buffer.ByteBuf;
import io.offslice.bench.plan.Work;
import io.offslice.bench.workload.Contender;
import io.offslice.bench.workload.NettyAllocators;

/** The loop on Netty's direct buffers. */
abstract class NettyEcho implements Work {
    final ByteBuf in;
    final ByteBuf out;
    private final Wire wire = new Wire();

    NettyEcho(Contender contender) {
        in = NettyAllocators.longLived(NettyAllocators.of(contender), Wire.BUFFER);
        out = NettyAllocators.longLived(NettyAllocators.of(contender), Wire.BUFFER);
    }

    /** Moves the whole messages of {@link #in} to {@link #out}. */
    abstract void echo();

    @Override
    public long run() {
        for (int i = 0; i < wire.pieces(); i++) {
            in.writeBytes(wire.piece(i));
            echo();
            in.discardReadBytes();
            out.readBytes(wire.room(out.readableBytes())).clear();
        }
        return wire.finish();
    }

    /** The size of the next message, or 0 unless it has all arrived. */
    final int nextSize() {
        int readable = in.readableBytes();
        if (readable < PREFIX) {
            return 0;
        }
        int size = PREFIX + in.getIntLE(in.readerIndex());
        return size <= readable ? size : 0;
    }

    @Override
    public void close() {
        in.release();
        out.release();
    }

    static final class Copying extends NettyEcho {
        Copying(Contender contender) {
            super(contender);
        }

        @Override
        void echo() {
            for (int size; (size = nextSize()) > 0; ) {
                out.writeBytes(in, size);
            }
        }
    }

    /** As Netty's own frame decoders do it. */
    static final class Viewing extends NettyEcho {
        Viewing(Contender contender) {
            super(contender);
        }

        @Override
        void echo() {
            for (int size; (size = nextSize()) > 0; ) {
                ByteBuf frame = in.readRetainedSlice(size);
                out.writeBytes(frame);
                frame.release();
            }
        }
    }
}
