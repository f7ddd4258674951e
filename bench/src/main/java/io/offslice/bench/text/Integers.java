package io.offslice.bench.text;

import io.offslice.ByteSlice;
import io.offslice.Strconv;
import java.nio.ByteBuffer;
import org.agrona.concurrent.UnsafeBuffer;
import org.openjdk.jmh.annotations.Benchmark;

/** Parses and writes decimal integers. Half have up to 6 digits, as quantities do, and half up to 19 and perhaps a sign. */
public abstract class Integers extends TextBenchmark {
    final long[] values = records.string.lines().mapToLong(Long::parseLong).toArray();

    Integers() {
        super(random -> Long.toString(
                random.nextBoolean()
                        ? random.nextLong(1L << random.nextInt(1, 20))
                        : (random.nextLong() >>> random.nextInt(1, 64)) * (random.nextInt(4) == 0 ? -1 : 1)));
    }

    public static class Offslice extends Integers {
        private final ByteSlice text = ByteSlice.of(arena(), records.array);

        @Benchmark
        public long parseLong() {
            long sum = 0;
            for (int i = 0; i < Records.COUNT; i++) {
                sum += Strconv.parseLong(text, records.from(i), records.to(i));
            }
            return sum;
        }

        @Benchmark
        public long appendLong() {
            ByteSlice out = text.reslice(0, 0);
            for (long value : values) {
                Strconv.appendLong(out, value);
            }
            return out.len() + out.get(out.len() / 2);
        }
    }

    public static class Agrona extends Integers {
        private final UnsafeBuffer text =
                new UnsafeBuffer(ByteBuffer.allocateDirect(records.array.length).put(0, records.array));

        @Benchmark
        public long parseLong() {
            long sum = 0;
            for (int i = 0; i < Records.COUNT; i++) {
                sum += text.parseLongAscii(records.from(i), records.to(i) - records.from(i));
            }
            return sum;
        }

        @Benchmark
        public long appendLong() {
            int length = 0;
            for (long value : values) {
                length += text.putLongAscii(length, value);
            }
            return (long) length + text.getByte(length / 2);
        }
    }

    /** The JDK's quickest ways, which make no garbage but work on a string and a builder, not on bytes. */
    public static class Jdk extends Integers {
        private final StringBuilder out = new StringBuilder(records.array.length);

        @Benchmark
        public long parseLong() {
            long sum = 0;
            for (int i = 0; i < Records.COUNT; i++) {
                sum += Long.parseLong(records.string, records.from(i), records.to(i), 10);
            }
            return sum;
        }

        @Benchmark
        public long appendLong() {
            out.setLength(0);
            for (long value : values) {
                out.append(value);
            }
            return (long) out.length() + out.charAt(out.length() / 2);
        }
    }
}
