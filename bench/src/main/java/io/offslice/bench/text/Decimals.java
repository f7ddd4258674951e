package io.offslice.bench.text;

import io.offslice.ByteSlice;
import io.offslice.Strconv;
import java.math.BigDecimal;
import org.openjdk.jmh.annotations.Benchmark;

/** Parses decimal fractions. Half are prices, and half are doubles with all their digits. */
public abstract class Decimals extends TextBenchmark {
    Decimals() {
        super(random -> random.nextBoolean()
                ? BigDecimal.valueOf(random.nextLong(1L << random.nextInt(7, 27)), random.nextInt(1, 6))
                        .toPlainString()
                : Double.toString(random.nextGaussian() * Math.pow(10, random.nextInt(-8, 12))));
    }

    public static class Offslice extends Decimals {
        private final ByteSlice text = ByteSlice.of(arena(), records.array);

        @Benchmark
        public long parseDouble() {
            long sum = 0;
            for (int i = 0; i < Records.COUNT; i++) {
                sum += Double.doubleToRawLongBits(Strconv.parseDouble(text, records.from(i), records.to(i)));
            }
            return sum;
        }
    }

    public static class Jdk extends Decimals {
        @Benchmark
        public long parseDouble() {
            long sum = 0;
            for (int i = 0; i < Records.COUNT; i++) {
                sum += Double.doubleToRawLongBits(
                        Double.parseDouble(records.string.substring(records.from(i), records.to(i))));
            }
            return sum;
        }
    }
}
