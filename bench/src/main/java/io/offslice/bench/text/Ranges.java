package io.offslice.bench.text;

import io.offslice.ByteSlice;
import io.offslice.Bytes;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;

/** Tests two keys of 4 to 32 bytes for equality, and orders them. Half the pairs are equal, and the rest differ anywhere. */
public abstract class Ranges extends TextBenchmark {
    Ranges() {
        super(Ranges::pair);
    }

    private static String pair(SplittableRandom random) {
        String key = Records.letters(random, 4, 32);
        StringBuilder other = new StringBuilder(key);
        if (random.nextBoolean()) {
            other.setCharAt(random.nextInt(key.length()), random.nextBoolean() ? '0' : '~');
        }
        return key + other;
    }

    public static class Offslice extends Ranges {
        private final ByteSlice text = ByteSlice.of(arena(), records.array);

        @Benchmark
        public long run() {
            long sum = 0;
            for (int i = 0; i < Records.COUNT; i++) {
                int from = records.from(i);
                int to = records.to(i);
                int middle = (from + to) >>> 1;
                sum += Bytes.equal(text, from, middle, text, middle, to) ? 2 : 0;
                sum += Bytes.compare(text, from, middle, text, middle, to);
            }
            return sum;
        }
    }

    public static class Jdk extends Ranges {
        private final byte[] text = records.array;

        @Benchmark
        public long run() {
            long sum = 0;
            for (int i = 0; i < Records.COUNT; i++) {
                int from = records.from(i);
                int to = records.to(i);
                int middle = (from + to) >>> 1;
                sum += Arrays.equals(text, from, middle, text, middle, to) ? 2 : 0;
                sum += Integer.signum(Arrays.compareUnsigned(text, from, middle, text, middle, to));
            }
            return sum;
        }
    }
}
