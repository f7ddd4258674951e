package io.offslice.stress.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.offslice.ByteSlice;
import io.offslice.Bytes;
import io.offslice.SliceArena;
import io.offslice.Strconv;
import io.offslice.Varints;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Gives any bytes to all that reads untrusted input, and compares each result with one worked out by the JDK. */
public final class Parsers {
    private static final String REFUSED = "refused";
    private static final Pattern FIXED = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)");
    private static final Pattern FLOAT = Pattern.compile(FIXED + "([eE][+-]?\\d+)?");
    private static final Pattern INFINITY = Pattern.compile("(?i)[+-]?inf(inity)?");
    private static final Pattern SEPARATOR = Pattern.compile("(?<=\\d)_(?=\\d)");

    private static final SliceArena ARENA = SliceArena.ofShared();

    private Parsers() {}

    /** Jazzer's entry. The first byte is the scale, and the size of the sequence to find; the others are the text. */
    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length == 0) {
            return;
        }
        byte[] bytes = Arrays.copyOfRange(input, 1, input.length);
        String text = new String(bytes, ISO_8859_1);
        int scale = Byte.toUnsignedInt(input[0]) % 19;
        int size = Math.min(Byte.toUnsignedInt(input[0]), bytes.length);
        byte[] sought = Arrays.copyOf(bytes, size);
        String rest = text.substring(size);
        int end = input.length;
        // Digits follow in the spare capacity, for a parser to read by mistake.
        try (ByteSlice s =
                ByteSlice.nil(ARENA).appendAll(input).appendUtf8("12345678").reslice(0, end)) {
            check("parseLong", () -> Long.parseLong(text), () -> Strconv.parseLong(s, 1, end));
            check("parseDouble", () -> parseDouble(text), () -> Strconv.parseDouble(s, 1, end));
            check("parseFixed", () -> parseFixed(text, scale), () -> Strconv.parseFixed(s, 1, end, scale));
            check(
                    "varint",
                    () -> varint(bytes),
                    () -> Varints.sizeAt(s, 1) == 0
                            ? "incomplete"
                            : Varints.getUnsigned(s, 1) + " in " + Varints.sizeAt(s, 1));
            check(
                    "validUtf8",
                    () -> Arrays.equals(bytes, new String(bytes, UTF_8).getBytes(UTF_8)),
                    () -> Bytes.validUtf8(s, 1, end));
            check(
                    "indexOf",
                    () -> place(rest.indexOf(text.substring(0, size)), 1 + size),
                    () -> Bytes.indexOf(s, 1L + size, end, sought));
            check(
                    "lastIndexOf",
                    () -> place(rest.lastIndexOf(text.substring(0, size)), 1 + size),
                    () -> Bytes.lastIndexOf(s, 1L + size, end, sought));
        }
    }

    private static long place(int found, long from) {
        return found < 0 ? -1 : from + found;
    }

    private static Object parseDouble(String text) {
        if (INFINITY.matcher(text).matches()) {
            return text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        if (text.equalsIgnoreCase("nan")) {
            return Double.NaN;
        }
        String plain = SEPARATOR.matcher(text).replaceAll("");
        return FLOAT.matcher(plain).matches() && Double.isFinite(Double.parseDouble(plain))
                ? (Object) Double.parseDouble(plain)
                : REFUSED;
    }

    private static Object parseFixed(String text, int scale) {
        try {
            return FIXED.matcher(text).matches()
                    ? (Object) new BigDecimal(text).movePointRight(scale).longValueExact()
                    : REFUSED;
        } catch (ArithmeticException e) {
            return REFUSED;
        }
    }

    private static Object varint(byte[] bytes) {
        BigInteger value = BigInteger.ZERO;
        for (int i = 0; i < bytes.length; i++) {
            value = value.or(BigInteger.valueOf(bytes[i] & 0x7F).shiftLeft(7 * i));
            if (i == 10 || (bytes[i] >= 0 && value.bitLength() > Long.SIZE)) {
                return REFUSED;
            }
            if (bytes[i] >= 0) {
                return value.longValue() + " in " + (i + 1);
            }
        }
        return "incomplete";
    }

    private static void check(String what, Supplier<Object> reference, Supplier<Object> ours) {
        Object expected = outcome(reference);
        Object actual = outcome(ours);
        if (!expected.equals(actual)) {
            throw new AssertionError(what + " gave " + actual + ", not " + expected);
        }
    }

    private static Object outcome(Supplier<Object> call) {
        try {
            return call.get();
        } catch (IllegalArgumentException e) {
            return REFUSED;
        }
    }
}
