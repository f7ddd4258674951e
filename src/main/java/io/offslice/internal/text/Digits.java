package io.offslice.internal.text;

import static io.offslice.internal.memory.ByteWords.HIGH_BITS;
import static io.offslice.internal.memory.ByteWords.LOW_BITS;

import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;

/**
 * Runs of ASCII digits, eight at a time. A <em>magnitude</em> is unsigned and at most 2<sup>63</sup>, which leaves the
 * other values of a {@code long} to stand for errors.
 */
public final class Digits {
    /** In place of a magnitude: a byte was not a digit. */
    public static final long INVALID = -1;

    /** In place of a magnitude: the digits stand for too much. */
    public static final long TOO_LARGE = -2;

    /** The largest power of ten that a {@code long} holds. */
    static final int MOST_POWER = 18;

    static final long ZEROES = '0' * LOW_BITS;

    private static final long WORD_BASE = 100_000_000;

    private static final long[] POWERS = new long[MOST_POWER + 2];

    static {
        POWERS[0] = 1;
        for (int i = 1; i < POWERS.length; i++) {
            POWERS[i] = 10 * POWERS[i - 1];
        }
    }

    private Digits() {}

    /** Ten to a power from 0 to 19, unsigned. */
    static long power(int exponent) {
        return POWERS[exponent];
    }

    /** The magnitude of one or more digits, or an error. */
    public static long parse(Chunk chunk, long offset, long length) {
        return length <= 0 ? INVALID : parse(ByteWords.atLeast(chunk, offset, length), chunk, offset, length);
    }

    /** The same for a length above 0, given its first word, in which the caller may have changed the first byte. */
    static long parse(long start, Chunk chunk, long offset, long length) {
        // The digits that do not make up a whole word go first.
        long at = ((length - 1) & (Long.BYTES - 1)) + 1;
        long digits = leading(start, at);
        long errors = notDigits(digits);
        long magnitude = valueOf(digits);
        for (; at < length; at += Long.BYTES) {
            digits = chunk.getLong(offset + at) ^ ZEROES;
            errors |= notDigits(digits);
            magnitude = Long.compareUnsigned(magnitude, Long.MAX_VALUE / WORD_BASE) > 0
                    ? TOO_LARGE
                    : magnitude * WORD_BASE + valueOf(digits);
        }
        return errors != 0 ? INVALID : Long.compareUnsigned(magnitude, Long.MIN_VALUE) > 0 ? TOO_LARGE : magnitude;
    }

    /** The first 1 to 8 bytes of a word, less {@link #ZEROES}, at the end of a word that zeroes fill. */
    static long leading(long word, long length) {
        return (word ^ ZEROES) << (-(int) length * Byte.SIZE);
    }

    static boolean isDigit(int next) {
        return next >= '0' && next <= '9';
    }

    /** Of a word less {@link #ZEROES}: the high bit of the first byte that is above 9, and of none before it. */
    static long notDigits(long digits) {
        return ((digits + (0x80 - 10) * LOW_BITS) | digits) & HIGH_BITS;
    }

    /** The value of eight digits. Each product joins neighbours: into pairs, then fours, then the whole. */
    static long valueOf(long digits) {
        long pairs = ((digits * (1 + (10 << 8))) >>> 8) & 0x00FF00FF00FF00FFL;
        long fours = ((pairs * (1 + (100 << 16))) >>> 16) & 0x0000FFFF0000FFFFL;
        return (fours * (1 + (10_000L << 32))) >>> 32;
    }

    /** How many digits a magnitude has. */
    static int count(long magnitude) {
        long odd = magnitude | 1;
        // 1233 / 4096 is the logarithm of 2, near enough to give the count or one less.
        int guess = ((Long.SIZE - Long.numberOfLeadingZeros(odd)) * 1233) >>> 12;
        return guess + (int) ((POWERS[guess] - 1 - odd) >>> (Long.SIZE - 1));
    }

    /**
     * Writes a magnitude, which has {@code length} digits. The branches test the magnitude, which is known long before the
     * length is, so the processor soon recovers from a wrong guess.
     */
    static void write(Chunk chunk, long offset, int length, long magnitude) {
        if (Long.compareUnsigned(magnitude, WORD_BASE) >= 0) {
            writeWords(chunk, offset, length, magnitude);
            return;
        }
        // Each store starts at the first digit or ends at the last, and they overlap.
        long text = textOf(magnitude);
        long fromFirst = text >>> (-length * Byte.SIZE);
        if (magnitude >= 1000) {
            chunk.setInt(offset, (int) fromFirst);
            chunk.setInt(offset + length - Integer.BYTES, (int) (text >>> Integer.SIZE));
        } else {
            chunk.setByte(offset, (byte) fromFirst);
            chunk.setByte(offset + (length >> 1), (byte) (fromFirst >>> ((length >> 1) * Byte.SIZE)));
            chunk.setByte(offset + length - 1, (byte) (text >>> (Long.SIZE - Byte.SIZE)));
        }
    }

    /** The leading digits go first, as a whole word whose excess the next one overwrites. */
    private static void writeWords(Chunk chunk, long offset, int length, long magnitude) {
        // Halving both makes 2^63 positive, and leaves the quotient.
        long high = (magnitude >>> 1) / (WORD_BASE / 2);
        boolean threeWords = Long.compareUnsigned(magnitude, WORD_BASE * WORD_BASE) >= 0;
        long lead = threeWords ? high / WORD_BASE : high;
        chunk.setLong(offset, textOf(lead) >>> (-length * Byte.SIZE));
        if (threeWords) {
            chunk.setLong(offset + length - 2 * Long.BYTES, textOf(high - lead * WORD_BASE));
        }
        chunk.setLong(offset + length - Long.BYTES, textOf(magnitude - high * WORD_BASE));
    }

    /** The eight digits of a value. Each step halves every lane, dividing by a product that is exact in its range. */
    private static long textOf(long value) {
        long high = (value * 109_951_163) >>> 40;
        long fours = high | (value - high * 10_000) << 32;
        long hundreds = ((fours * 5243) >>> 19) & 0x0000007F0000007FL;
        long pairs = hundreds | (fours - hundreds * 100) << 16;
        long tens = ((pairs * 103) >>> 10) & 0x000F000F000F000FL;
        return tens | (pairs - tens * 10) << 8 | ZEROES;
    }
}
