package io.offslice.bench.text;

import io.offslice.*;
import java.nio.ByteBuffer;
import org.agrona.concurrent.UnsafeBuffer;
import org.openjdk.jmh.annotations.Benchmark;

/** Parses and writes decimal integers. Half have up to 6 digits, as quantities do, and half up to 19 and perhaps a sign. */
public abstract class Integers extends Fields {
    final long[] values = string.lines().mapToLong(Long::parseLong).toArray();

    Integers() {
        super(random -> Long.toString(
                random.nextBoolean()
                        ? random.nextLong(1L << random.nextInt(1, 20))
                        : (random.nextLong() >>> random.nextInt(1, 64)) * (random.nextInt(4) == 0 ? -1 : 1)));
    }

    public static class Offslice extends Integers {
        private final ByteSlice text = ByteSlice.of(arena(), bytes);

        @Override
        long read(int from, int to) {
            return Strconv.parseLong(text, from, to);
        }

        @Benchmark
        public long appendAll() {
            ByteSlice out = text.reslice(0, 0);
            for (long value : values) {
                Strconv.appendLong(out, value);
            }
            return out.len() + out.get(out.len() / 2);
        }
    }

    public static class Agrona extends Integers {
        private final UnsafeBuffer text =
                new UnsafeBuffer(ByteBuffer.allocateDirect(bytes.length).put(0, bytes));

        @Override
        long read(int from, int to) {
            return text.parseLongAscii(from, to - from);
        }

        @Benchmark
        public long appendAll() {
            int length = 0;
            for (long value : values) {
                length += text.putLongAscii(length, value);
            }
            return (long) length + text.getByte(length / 2);
        }
    }

    /** The JDK's quickest ways, which make no garbage but work on a string and a builder, not on bytes. */
    public static class Jdk extends Integers {
        private final StringBuilder out = new StringBuilder(bytes.length);

        @Override
        long read(int from, int to) {
            return Long.parseLong(string, from, to, 10);
        }

        @Benchmark
        public long appendAll() {
            out.setLength(0);
            for (long value : values) {
                out.append(value);
            }
            return (long) out.length() + out.charAt(out.length() / 2);
        }
    }
}
