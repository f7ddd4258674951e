package io.offslice.bench.text;

import io.offslice.ByteSlice;
import io.offslice.Strconv;
import io.offslice.bench.harness.Prepared;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.agrona.concurrent.UnsafeBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** Parses and writes decimal integers. Half have up to 6 digits, as quantities do, and half up to 19 and perhaps a sign. */
@OperationsPerInvocation(Integers.COUNT)
public abstract class Integers extends Prepared {
    /** Integers: more lengths than a branch predictor can learn by heart. */
    static final int COUNT = 1 << 15;

    private final SplittableRandom random = new SplittableRandom(1);
    final long[] values = LongStream.generate(this::nextValue).limit(COUNT).toArray();
    final String string = Arrays.stream(values).mapToObj(value -> value + "\n").collect(Collectors.joining());
    final byte[] bytes = string.getBytes(StandardCharsets.US_ASCII);
    private final int[] ends =
            IntStream.range(0, bytes.length).filter(i -> bytes[i] == '\n').toArray();

    private long nextValue() {
        return random.nextBoolean()
                ? random.nextLong(1L << random.nextInt(1, 20))
                : (random.nextLong() >>> random.nextInt(1, 64)) * (random.nextInt(4) == 0 ? -1 : 1);
    }

    abstract long read(int from, int to);

    @Benchmark
    public long readAll() {
        long sum = 0;
        for (int i = 0, from = 0; i < COUNT; from = ends[i++] + 1) {
            sum += read(from, ends[i]);
        }
        return sum;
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
