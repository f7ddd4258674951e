package io.offslice.bench.text;

import io.offslice.*;
import java.math.BigDecimal;

/** Parses decimal fractions. Half are prices, and half are doubles with all their digits. */
public abstract class Decimals extends Fields {
    Decimals() {
        super(random -> random.nextBoolean()
                ? BigDecimal.valueOf(random.nextLong(1L << random.nextInt(7, 27)), 2)
                        .toPlainString()
                : Double.toString(random.nextGaussian() * Math.pow(10, random.nextInt(-8, 12))));
    }

    public static class Offslice extends Decimals {
        private final ByteSlice text = ByteSlice.of(arena(), bytes);

        @Override
        long read(int from, int to) {
            return Double.doubleToRawLongBits(Strconv.parseDouble(text, from, to));
        }
    }

    public static class Jdk extends Decimals {
        @Override
        long read(int from, int to) {
            return Double.doubleToRawLongBits(Double.parseDouble(string.substring(from, to)));
        }
    }
}
