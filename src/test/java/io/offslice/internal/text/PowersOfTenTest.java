package io.offslice.internal.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;

class PowersOfTenTest {
    @Test
    void everyEntryIsTheLeadingBitsRoundedDown() {
        for (int exponent = PowersOfTen.LEAST_EXPONENT; exponent <= PowersOfTen.MOST_EXPONENT; exponent++) {
            BigInteger power = BigInteger.TEN.pow(Math.abs(exponent));
            BigInteger scaled =
                    exponent >= 0 ? power : BigInteger.ONE.shiftLeft(2000).divide(power);
            long expected = scaled.shiftRight(scaled.bitLength() - Long.SIZE).longValue();
            assertEquals(expected, PowersOfTen.leadingBits(exponent), "exponent " + exponent);
        }
    }
}
