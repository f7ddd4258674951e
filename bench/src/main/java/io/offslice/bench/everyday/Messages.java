package io.offslice.bench.everyday;

import io.netty.buffer.ByteBuf;
import io.offslice.ByteSlice;
import io.offslice.LongSlice;
import io.offslice.bench.harness.Initializer;
import io.offslice.bench.harness.Lengths;
import io.offslice.bench.harness.NettyAllocators;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;

/** Writes and reads the binary fields of a message, and takes views of a buffer. */
public abstract class Messages extends Everyday {
    /** Bytes of an entry: a long, an int, a short and a byte. A message has a short length's worth of entries. */
    private static final int ENTRY = 15;

    private static final int INT_AT = 8;
    private static final int SHORT_AT = 12;
    private static final int BYTE_AT = 14;

    /** Elements in a buffer of longs: enough for a view of a short length at any index. */
    private static final int LONGS = Lengths.longest(LENGTH) + Lengths.longest(SHORT);

    /** Random bytes. They stand for a message too, since a field may hold any value. */
    final byte[] content = new byte[LONGS * Long.BYTES];

    Messages() {
        new SplittableRandom(1).nextBytes(content);
    }

    public static class Offslice extends Messages {
        private final ByteSlice in = ByteSlice.of(arena(), content);
        private final ByteSlice out = ByteSlice.make(arena(), 0, content.length);
        private final LongSlice longs =
                LongSlice.nil(arena()).view(in, 0, content.length).copy();
        private final LongSlice part = LongSlice.nil(arena());

        @Benchmark
        public long encode() {
            out.reslice(0, 0);
            for (int i = 0, entries = shortLengths.next(); i < entries; i++) {
                out.appendLong(i).appendInt(entries).appendShort(3).append((byte) 1);
            }
            return out.len();
        }

        @Benchmark
        public long decode() {
            long sum = 0;
            for (long at = 0, end = (long) ENTRY * shortLengths.next(); at < end; at += ENTRY) {
                sum += in.getLong(at) + in.getInt(at + INT_AT) + in.getShort(at + SHORT_AT) + in.get(at + BYTE_AT);
            }
            return sum;
        }

        @Benchmark
        public long subslice() {
            next();
            long from = index();
            return part.assign(longs, from, from + shortLengths.next()).get(3);
        }

        /** Views bytes as longs. */
        @Benchmark
        public long view() {
            next();
            long from = index();
            return part.view(in, from * Long.BYTES, (from + shortLengths.next()) * Long.BYTES)
                    .get(3);
        }
    }

    public static class Jdk extends Messages {
        private final ByteBuffer in = ByteBuffer.allocateDirect(content.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(0, content);
        private final ByteBuffer out = ByteBuffer.allocateDirect(content.length).order(ByteOrder.LITTLE_ENDIAN);

        @Benchmark
        public long encode() {
            out.clear();
            for (int i = 0, entries = shortLengths.next(); i < entries; i++) {
                out.putLong(i).putInt(entries).putShort((short) 3).put((byte) 1);
            }
            return out.position();
        }

        @Benchmark
        public long decode() {
            long sum = 0;
            for (int at = 0, end = ENTRY * shortLengths.next(); at < end; at += ENTRY) {
                sum += in.getLong(at) + in.getInt(at + INT_AT) + in.getShort(at + SHORT_AT) + in.get(at + BYTE_AT);
            }
            return sum;
        }
    }

    public static class Netty extends Messages {
        private ByteBuf in;

        @Initializer
        @Override
        protected void open() {
            in = NettyAllocators.longLived(impl, content.length).writeBytes(content);
        }

        @Benchmark
        public long subslice() {
            next();
            return in.slice(index() * Long.BYTES, shortLengths.next() * Long.BYTES)
                    .getLongLE(3 * Long.BYTES);
        }
    }
}
