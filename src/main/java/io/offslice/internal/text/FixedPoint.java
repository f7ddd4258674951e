package io.offslice.internal.text;

import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;

/** The text of a {@code long}, whole or with a decimal point before its last {@code scale} digits. */
public final class FixedPoint {
    private FixedPoint() {}

    /** Parses a whole number. One that fits a word takes a single read, and cannot overflow. */
    public static long parseLong(Chunk chunk, long offset, long length) {
        if (length > Long.BYTES) {
            return parseWords(chunk, offset, length);
        }
        long word = length > 0 ? ByteWords.atLeast(chunk, offset, length) : 0;
        long digits = Digits.leading(signAsZero(word), length);
        if (Digits.notDigits(digits) != 0 || length <= signs((int) word & 0xFF)) {
            throw BadNumber.syntax(chunk, offset, length);
        }
        return withSign(Digits.valueOf(digits), minusSigns(word));
    }

    private static long parseWords(Chunk chunk, long offset, long length) {
        long word = chunk.getLong(offset);
        return signed(Digits.parse(signAsZero(word), chunk, offset, length), (int) word, chunk, offset, length);
    }

    /** Parses a number at a scale, which this checks. */
    public static long parse(Chunk chunk, long offset, long length, int scale) {
        if (length > 0 && length <= Long.BYTES && scale >= 0 && scale <= Digits.MOST_POWER - Long.BYTES) {
            long word = ByteWords.atLeast(chunk, offset, length);
            long text = ShortDecimal.text(word, (int) length);
            long point = ShortDecimal.point(word, (int) length);
            int zeroes = scale - ShortDecimal.places(point);
            if (zeroes >= 0 && ShortDecimal.isValid(word, (int) length, text, point)) {
                return ShortDecimal.digits(text, point) * withSign(Digits.power(zeroes), minusSigns(word));
            }
        }
        return parseAny(chunk, offset, length, scale);
    }

    private static long parseAny(Chunk chunk, long offset, long length, int scale) {
        checkScale(scale);
        int first = length > 0 ? chunk.getByte(offset) : 0;
        long start = offset + signs(first);
        long size = offset + length - start;
        long point = ByteScan.indexOf(chunk, start, size, (byte) '.');
        long wholeDigits = point < 0 ? size : point;
        long places = point < 0 ? 0 : size - point - 1;
        int kept = (int) Math.min(places, scale);
        long whole = wholeDigits == 0 && places > 0 ? 0 : Digits.parse(chunk, start, wholeDigits);
        long fraction = kept == 0 ? 0 : Digits.parse(chunk, start + point + 1, kept);
        long excess = places == kept ? 0 : Digits.parse(chunk, start + point + 1 + kept, places - kept);
        if (whole == Digits.INVALID || fraction == Digits.INVALID || excess == Digits.INVALID) {
            throw BadNumber.syntax(chunk, offset, length);
        }
        if (excess != 0) {
            throw BadNumber.inexact(chunk, offset, length);
        }
        long unit = Digits.power(scale);
        long scaled = whole * unit;
        // Adding a fraction to 2^63 or less cannot carry out of 64 bits.
        if (Math.unsignedMultiplyHigh(whole, unit) != 0 || Long.compareUnsigned(scaled, Long.MIN_VALUE) > 0) {
            throw BadNumber.range(chunk, offset, length);
        }
        long magnitude = scaled + fraction * Digits.power(scale - kept);
        return signed(magnitude, first, chunk, offset, length);
    }

    /** 1 for a sign and 0 for any other byte. The two signs differ by 2. */
    static int signs(int first) {
        return isZero((first - '+') & ~2);
    }

    /** Turns the sign that starts a word into a leading zero, so that one read serves both it and the digits. */
    static long signAsZero(long word) {
        int first = (int) word & 0xFF;
        return word ^ (-signs(first) & (first ^ '0'));
    }

    private static long signed(long magnitude, int first, Chunk chunk, long offset, long length) {
        long minus = minusSigns(first);
        if (Long.compareUnsigned(magnitude, Long.MAX_VALUE + minus) > 0) {
            throw magnitude == Digits.INVALID
                    ? BadNumber.syntax(chunk, offset, length)
                    : BadNumber.range(chunk, offset, length);
        }
        return withSign(magnitude, minus);
    }

    /** 1 if a word starts with a minus sign, and otherwise 0. */
    static long minusSigns(long word) {
        return isZero(((int) word & 0xFF) ^ '-');
    }

    private static long withSign(long magnitude, long minus) {
        return (magnitude ^ -minus) + minus;
    }

    /** How many bytes a whole number takes. */
    public static int lengthOf(long value) {
        return minus(value) + Digits.count(Math.abs(value));
    }

    /** How many bytes a number takes at a scale, which this checks. */
    public static int lengthOf(long value, int scale) {
        checkScale(scale);
        return minus(value) + Math.max(Digits.count(Math.abs(value)), scale + 1) + Integer.signum(scale);
    }

    /** Fills a range of {@link #lengthOf(long)} bytes. */
    public static void write(Chunk chunk, long offset, int length, long value) {
        writeWhole(chunk, offset, length, Math.abs(value), minus(value));
    }

    /** If there is no sign, the first digit overwrites it. */
    private static void writeWhole(Chunk chunk, long offset, int length, long magnitude, int minus) {
        chunk.setByte(offset, (byte) '-');
        Digits.write(chunk, offset + minus, length - minus, magnitude);
    }

    /** Fills a range of {@link #lengthOf(long, int)} bytes. */
    public static void write(Chunk chunk, long offset, int length, long value, int scale) {
        if (scale == 0) {
            write(chunk, offset, length, value);
            return;
        }
        long unit = Digits.power(scale);
        long whole = value / unit;
        int point = length - scale - 1;
        writeWhole(chunk, offset, point, Math.abs(whole), minus(value));
        // A leading 1 keeps the fraction's leading zeroes, and the point takes its place.
        Digits.write(chunk, offset + point, scale + 1, unit + Math.abs(value - whole * unit));
        chunk.setByte(offset + point, (byte) '.');
    }

    /** 1 or 0, with no branch for signs that come at random to mispredict. */
    private static int isZero(int bits) {
        return Integer.numberOfLeadingZeros(bits) >>> 5;
    }

    private static int minus(long value) {
        return (int) (value >>> (Long.SIZE - 1));
    }

    private static void checkScale(int scale) {
        if (scale < 0 || scale > Digits.MOST_POWER) {
            throw badScale(scale);
        }
    }

    private static IllegalArgumentException badScale(int scale) {
        String rule = "the scale must be from 0 to " + Digits.MOST_POWER + ", not ";
        return new IllegalArgumentException(rule.concat(Integer.toString(scale)));
    }
}
