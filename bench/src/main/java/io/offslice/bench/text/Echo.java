package io.offslice.bench.text;

import io.netty.buffer.ByteBuf;
import io.offslice.ByteSlice;
import io.offslice.bench.harness.Initializer;
import io.offslice.bench.harness.NettyAllocators;
import io.offslice.bench.harness.Prepared;
import java.nio.ByteBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/**
 * A server's loop with no system call in it: take what has arrived, find the whole messages, and send them back. An
 * operation is one message of about 64 bytes, which is framed as a view, the way Netty's decoders do it.
 */
@OperationsPerInvocation(Wire.MESSAGES)
public abstract class Echo extends Prepared {
    final Wire wire = new Wire();

    /** Takes in one piece of the stream, and sends back the messages that are then whole. */
    abstract void echoLoop(ByteBuffer piece);

    @Benchmark
    public long run() {
        for (int i = 0; i < wire.pieces(); i++) {
            echoLoop(wire.piece(i));
        }
        return wire.finish();
    }

    public static class Offslice extends Echo {
        private final ByteSlice in = ByteSlice.make(arena(), 0, Wire.BUFFER);
        private final ByteSlice out = ByteSlice.make(arena(), 0, Wire.BUFFER);
        private final ByteSlice frame = ByteSlice.nil(arena());

        @Override
        void echoLoop(ByteBuffer piece) {
            in.appendAll(piece);
            while (in.len() >= Wire.PREFIX) {
                long end = Wire.PREFIX + (long) in.getInt(0);
                if (end > in.len()) {
                    break;
                }
                frame.view(in, 0, end);
                in.discardFront(end);
                out.appendAll(frame);
            }
            frame.release();
            // With the last frame gone, this wins back the capacity.
            in.discardFront(0);
            out.copyTo(wire.space((int) out.len()));
            out.reslice(0, 0);
        }
    }

    public static class Netty extends Echo {
        private ByteBuf in;
        private ByteBuf out;

        @Initializer
        @Override
        protected void open() {
            in = NettyAllocators.longLived(impl, Wire.BUFFER);
            out = NettyAllocators.longLived(impl, Wire.BUFFER);
        }

        @Override
        void echoLoop(ByteBuffer piece) {
            in.writeBytes(piece);
            while (in.readableBytes() >= Wire.PREFIX) {
                int size = Wire.PREFIX + in.getIntLE(in.readerIndex());
                if (size > in.readableBytes()) {
                    break;
                }
                ByteBuf frame = in.readRetainedSlice(size);
                out.writeBytes(frame);
                frame.release();
            }
            in.discardReadBytes();
            out.readBytes(wire.space(out.readableBytes())).clear();
        }
    }
}
