package io.offslice.internal.text;

import io.offslice.internal.memory.ByteWords;
import io.offslice.internal.memory.Chunk;

/** Reads the text of a {@code double}, in the decimal syntax of Go's {@code ParseFloat}. {@link Rounding} does the arithmetic. */
public final class FloatingPoint {
    /** No slice has enough digits to offset an exponent this large, so a larger one can count as this. */
    private static final long MOST_EXPONENT = 1L << 56;

    /** The text "infinity" as a word, whose lowest byte is the first. */
    private static final long INFINITY = 0x7974696E69666E69L;

    /** The text "nan", likewise. */
    private static final long NAN = 0x6E616E;

    /** The bit of each byte that makes an ASCII letter lower case. */
    private static final long LOWER_CASE = ('a' - 'A') * ByteWords.LOW_BITS;

    private FloatingPoint() {}

    public static double parse(Chunk chunk, long offset, long length) {
        if (length > 0 && length <= Long.BYTES) {
            long word = ByteWords.atLeast(chunk, offset, length);
            long text = ShortDecimal.text(word, (int) length);
            long point = ShortDecimal.point(word, (int) length);
            if (ShortDecimal.isValid(word, (int) length, text, point)) {
                // Both are exact as doubles, so the quotient is rightly rounded.
                return signed(
                        (double) ShortDecimal.digits(text, point) / (double) Digits.power(ShortDecimal.places(point)),
                        word);
            }
        }
        return parseAny(chunk, offset, length);
    }

    private static double signed(double magnitude, long firstWord) {
        long sign = FixedPoint.minusSigns(firstWord) << (Long.SIZE - 1);
        return Double.longBitsToDouble(Double.doubleToRawLongBits(magnitude) | sign);
    }

    private static double parseAny(Chunk chunk, long offset, long length) {
        long end = offset + length;
        long text = length > 0 ? ByteWords.atLeast(chunk, offset, length) : 0;
        int first = (int) text & 0xFF;
        long start = offset + FixedPoint.signs(first);
        text = FixedPoint.signAsZero(text);
        // The leading digits, as many as a long always holds.
        long significand = 0;
        // Counts of digits: all so far, those that did not fit, and those before the point.
        long digits = offset - start;
        long dropped = 0;
        long point = -1;
        long at = offset;
        while (true) {
            long word = text ^ Digits.ZEROES;
            int run = (int) Math.min(ByteWords.firstByte(Digits.notDigits(word)), end - at);
            int kept = significand < Digits.power(Digits.MOST_POWER - run)
                    ? run
                    : Digits.MOST_POWER - Digits.count(significand);
            if (kept > 0) {
                significand = significand * Digits.power(kept) + Digits.valueOf(word << (-kept * Byte.SIZE));
            }
            digits += run;
            dropped += run - kept;
            at += run;
            if (run < Long.BYTES && at < end) {
                if ((byte) (word >>> (run * Byte.SIZE)) == ('.' ^ '0') && point < 0) {
                    point = digits;
                } else if (!separatesDigits(chunk, at, start, end)) {
                    break;
                }
                at++;
            }
            if (at >= end) {
                break;
            }
            text = ByteWords.atLeast(chunk, at, end - at);
        }
        if (digits == 0) {
            return parseWord(chunk, offset, length, start);
        }
        long exponent =
                dropped - (point < 0 ? 0 : digits - point) + (at < end ? parseExponent(chunk, offset, length, at) : 0);
        double magnitude = Rounding.nearest(significand, exponent, dropped > 0, chunk, start, at);
        if (magnitude == Double.POSITIVE_INFINITY) {
            throw BadNumber.range(chunk, offset, length);
        }
        return signed(magnitude, first);
    }

    /** Parses the rest of the text, which must be an exponent. */
    private static long parseExponent(Chunk chunk, long offset, long length, long letter) {
        long end = offset + length;
        int sign = letter + 1 < end ? chunk.getByte(letter + 1) : 0;
        long start = letter + 1 + FixedPoint.signs(sign);
        if ((chunk.getByte(letter) | ('a' - 'A')) != 'e' || start >= end) {
            throw BadNumber.syntax(chunk, offset, length);
        }
        long exponent = 0;
        for (long at = start; at < end; at++) {
            int next = chunk.getByte(at);
            if (Digits.isDigit(next)) {
                exponent = Math.min(exponent * 10 + (next - '0'), MOST_EXPONENT);
            } else if (!separatesDigits(chunk, at, start, end)) {
                throw BadNumber.syntax(chunk, offset, length);
            }
        }
        return sign == '-' ? -exponent : exponent;
    }

    private static boolean separatesDigits(Chunk chunk, long at, long start, long end) {
        return chunk.getByte(at) == '_'
                && at > start
                && at + 1 < end
                && Digits.isDigit(chunk.getByte(at - 1))
                && Digits.isDigit(chunk.getByte(at + 1));
    }

    /** Parses text with no digits. Infinity may have a sign, or be cut to three letters. */
    private static double parseWord(Chunk chunk, long offset, long length, long start) {
        long size = offset + length - start;
        if ((size == "inf".length() || size == "infinity".length()) && spells(chunk, start, size, INFINITY)) {
            return chunk.getByte(offset) == '-' ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        if (length == "nan".length() && spells(chunk, offset, length, NAN)) {
            return Double.NaN;
        }
        throw BadNumber.syntax(chunk, offset, length);
    }

    /** Whether 1 to 8 bytes are the first letters of a word, in either case. */
    private static boolean spells(Chunk chunk, long offset, long length, long letters) {
        return (((ByteWords.atLeast(chunk, offset, length) | LOWER_CASE) ^ letters) & ByteWords.mask(length)) == 0;
    }
}
