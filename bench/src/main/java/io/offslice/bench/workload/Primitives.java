package io.offslice.bench.workload;

import io.netty.buffer.ByteBuf;
import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.bench.plan.Work;
import org.agrona.BufferUtil;
import org.agrona.ExpandableDirectByteBuffer;

/** Empties a buffer, appends about 16 records of a long, an int and a short, and reads them back. */
abstract class Primitives implements Work {
    /** Buffers in a batch. */
    static final int BATCH = 256;

    private static final int MEAN_RECORDS = 16;
    private static final int RECORD = Long.BYTES + Integer.BYTES + Short.BYTES;

    private final Lengths lengths = new Lengths(MEAN_RECORDS);

    /** Writes the records, and returns the sum of their fields. */
    abstract long writeAndRead(int records);

    @Override
    public long run() {
        long sum = 0;
        for (int i = 0; i < BATCH; i++) {
            sum += writeAndRead(lengths.next());
        }
        return sum;
    }

    static final class InSlice extends Primitives {
        private final ByteSlice slice = ByteSlice.nil(SliceArena.ofConfined());

        @Override
        long writeAndRead(int records) {
            ByteSlice s = slice.reslice(0, 0);
            for (int i = 0; i < records; i++) {
                s.appendLong(i).appendInt(records).appendShort(i);
            }
            long sum = 0;
            for (long at = 0, end = s.len(); at < end; at += RECORD) {
                sum += s.getLong(at) + s.getInt(at + 8) + s.getShort(at + 12);
            }
            return sum;
        }

        @Override
        public void close() {
            slice.arena().close();
        }
    }

    static final class InAgrona extends Primitives {
        private final ExpandableDirectByteBuffer buffer = new ExpandableDirectByteBuffer();

        @Override
        long writeAndRead(int records) {
            ExpandableDirectByteBuffer b = buffer;
            int end = 0;
            for (int i = 0; i < records; i++, end += RECORD) {
                b.putLong(end, i);
                b.putInt(end + 8, records);
                b.putShort(end + 12, (short) i);
            }
            long sum = 0;
            for (int at = 0; at < end; at += RECORD) {
                sum += b.getLong(at) + b.getInt(at + 8) + b.getShort(at + 12);
            }
            return sum;
        }

        @Override
        public void close() {
            BufferUtil.free(buffer);
        }
    }

    static final class InNetty extends Primitives {
        private final ByteBuf buffer = NettyAllocators.longLived(
                NettyAllocators.of(Contender.NETTY_POOLED), Lengths.longest(MEAN_RECORDS) * RECORD);

        @Override
        long writeAndRead(int records) {
            ByteBuf b = buffer.clear();
            for (int i = 0; i < records; i++) {
                b.writeLongLE(i).writeIntLE(records).writeShortLE(i);
            }
            long sum = 0;
            for (int at = 0, end = b.writerIndex(); at < end; at += RECORD) {
                sum += b.getLongLE(at) + b.getIntLE(at + 8) + b.getShortLE(at + 12);
            }
            return sum;
        }

        @Override
        public void close() {
            buffer.release();
        }
    }
}
