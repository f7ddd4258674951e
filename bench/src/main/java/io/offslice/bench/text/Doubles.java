package io.offslice.bench.text;

import io.offslice.ByteSlice;
import io.offslice.Strconv;
import io.offslice.bench.harness.Prepared;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** Parses doubles as {@link Double#toString} writes them: most have 16 or 17 digits, and many an exponent. */
public abstract class Doubles extends Prepared {
    /** Numbers: more than a branch predictor can learn by heart. */
    private static final int COUNT = 1 << 13;

    private final SplittableRandom random = new SplittableRandom(1);
    final String[] strings = Stream.generate(
                    () -> Double.toString(random.nextDouble(-1, 1) * Math.pow(10, random.nextInt(-10, 10))))
            .limit(COUNT)
            .toArray(String[]::new);

    abstract double parse(int number);

    @Benchmark
    @OperationsPerInvocation(COUNT)
    public long run() {
        long digest = 0;
        for (int number = 0; number < COUNT; number++) {
            digest += Double.doubleToRawLongBits(parse(number));
        }
        return digest;
    }

    public static class Offslice extends Doubles {
        private final ByteSlice text = ByteSlice.nil(arena());
        private final long[] starts = new long[COUNT + 1];

        @Override
        protected void open() {
            for (int number = 0; number < COUNT; number++) {
                starts[number + 1] = text.appendUtf8(strings[number]).len();
            }
        }

        @Override
        double parse(int number) {
            return Strconv.parseDouble(text, starts[number], starts[number + 1]);
        }
    }

    /** It is given strings, and does not pay for making them. */
    public static class Jdk extends Doubles {
        @Override
        double parse(int number) {
            return Double.parseDouble(strings[number]);
        }
    }
}
