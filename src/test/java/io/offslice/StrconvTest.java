package io.offslice;

import static io.offslice.Placed.latin1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StrconvTest {
    private static final String SYNTAX = "invalid syntax";
    private static final String RANGE = "value out of range";
    private static final String INEXACT = "more decimal places than the scale";

    private static Object parseLong(Placed p) {
        return Strconv.parseLong(p.s(), p.from(), p.to());
    }

    private static Object parseDouble(Placed p) {
        return Strconv.parseDouble(p.s(), p.from(), p.to());
    }

    private static Function<Placed, Object> fixed(int scale) {
        return p -> Strconv.parseFixed(p.s(), p.from(), p.to(), scale);
    }

    @Test
    void writesAndReadsLongsAroundEveryPowerOfTwoAndTen() {
        for (int base : new int[] {2, 10}) {
            for (BigInteger power = BigInteger.ONE;
                    power.bitLength() < 100;
                    power = power.multiply(BigInteger.valueOf(base))) {
                for (int step = -1; step <= 1; step++) {
                    checkWhole(power.add(BigInteger.valueOf(step)));
                    checkWhole(power.add(BigInteger.valueOf(step)).negate());
                }
            }
        }
    }

    @Property
    void writesAndReadsLongsOfAnyLength(@ForAll Random random) {
        checkWhole(BigInteger.valueOf(random.nextLong() >> random.nextInt(Long.SIZE)));
    }

    private static void checkWhole(BigInteger number) {
        boolean fits = number.bitLength() < Long.SIZE;
        Object expected = fits ? (Object) number.longValue() : RANGE;
        assertParses(expected, number.toString(), StrconvTest::parseLong);
        assertParses(
                expected,
                (number.signum() < 0 ? "-" : "+") + "0".repeat(number.bitCount()) + number.abs(),
                StrconvTest::parseLong);
        if (fits) {
            assertAppends(number.toString(), s -> Strconv.appendLong(s, number.longValue()));
        }
    }

    @Test
    void refusesEveryOtherByteAtEveryPlace() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            ByteSlice s = ByteSlice.make(arena, 18).fill((byte) '9');
            for (int at = 1; at < s.len(); at++) {
                for (int bad = '9' + 1; bad < 256 + '0'; bad++) {
                    s.set(at, (byte) bad);
                    assertThrows(NumberFormatException.class, () -> Strconv.parseLong(s, 0, s.len()));
                }
                s.set(at, '9');
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "+",
                "-",
                ".",
                "-.",
                " 1",
                "1 ",
                "--1",
                "+-1",
                ",1",
                "1-",
                "1..",
                "1.2.3",
                "1.-2",
                "0x10",
                "0x1p2",
                "1f",
                "1d",
                "e1",
                ".e1",
                "1e",
                "1e+",
                "1e1.0",
                "_1",
                "1_",
                "1__0",
                "1_.0",
                "1._0",
                "1_e1",
                "1e_1",
                "1e1_",
                "in",
                "infi",
                "infinityy",
                ".inf",
                "+nan",
                "-nan",
                "nan0",
                "1\u00B9"
            })
    void noParserTakes(String text) {
        assertParses(SYNTAX, text, StrconvTest::parseLong);
        assertParses(SYNTAX, text, StrconvTest::parseDouble);
        assertParses(SYNTAX, text, fixed(0));
        assertParses(SYNTAX, text, fixed(4));
    }

    @ParameterizedTest
    @CsvSource({
        "1., 1",
        ".5, 0.5",
        "-0, -0.0",
        "+0e999999999999999999999, 0",
        "1E+2, 100",
        "1_2.5_0e0_1, 125",
        "12345678_9, 123456789",
        "iNf, Infinity",
        "+Inf, Infinity",
        "-INFINITY, -Infinity",
        "nAn, NaN",
        "-1e-400, -0.0",
        "1e-99999999999999999999, 0",
        "9007199254740993, 9007199254740992",
        "9_007_199_254_740_993.000_000_1, 9007199254740994",
        "1.797693134862315807e308, 1.7976931348623157e308"
    })
    void readsGosFormsOfDoubles(String text, double expected) {
        assertParses(expected, text, StrconvTest::parseDouble);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1e309", "-1.797693134862315808e308", "999999999999999999e308", "1e18446744073709551617"})
    void refusesAFiniteNumberThatRoundsToInfinity(String text) {
        assertParses(RANGE, text, StrconvTest::parseDouble);
    }

    @Property(tries = 3000)
    void roundsAnyDigitsAsTheJdkDoes(@ForAll Random random) {
        StringBuilder text = new StringBuilder("0".repeat(random.nextInt(3) * random.nextInt(12)));
        random.ints(1 + random.nextInt(25), 0, 10).forEach(text::append);
        text.insert(random.nextInt(text.length() + 1), '.');
        checkDouble(text + (random.nextBoolean() ? "" : "e" + random.nextInt(-360, 320)));
    }

    @Property(tries = 400)
    void roundsAtAndAroundThePointHalfwayToTheNextDouble(@ForAll Random random) {
        checkHalfway(
                Math.scalb(
                        random.nextDouble(1, 2),
                        random.nextBoolean() ? random.nextInt(-1075, 1024) : random.nextInt(-10, 70)),
                15 + random.nextInt(10));
    }

    @ParameterizedTest
    @ValueSource(
            doubles = {
                0,
                Double.MIN_VALUE,
                0x0.FFFFFFFFFFFFFp-1022,
                Double.MIN_NORMAL,
                0x1.FFFFFFFFFFFFFp-1022,
                0x1.FFFFFFFFFFFFFp52,
                1e23,
                Double.MAX_VALUE
            })
    void roundsAtTheEdgesOfTheFormat(double value) {
        for (int digits = 1; digits < 25; digits++) {
            checkHalfway(value, digits);
        }
    }

    private static void checkHalfway(double value, int digits) {
        BigDecimal halfway =
                new BigDecimal(Math.ulp(value)).divide(BigDecimal.TWO).add(new BigDecimal(value));
        BigDecimal hair = halfway.ulp().movePointLeft(digits);
        checkDouble(Double.toString(value));
        checkDouble(halfway.toString());
        checkDouble(halfway.add(hair).toPlainString());
        checkDouble(halfway.subtract(hair).toString());
        checkDouble(halfway.round(new MathContext(digits)).toString());
    }

    private static void checkDouble(String text) {
        double expected = Double.parseDouble(text);
        assertParses(Double.isInfinite(expected) ? RANGE : expected, text, StrconvTest::parseDouble);
    }

    @Property
    void writesAndReadsFixedPointAsBigDecimalDoes(
            @ForAll long any, @ForAll @IntRange(max = 18) int scale, @ForAll Random random) {
        long value = any >> (random.nextBoolean() ? 0 : random.nextInt(Long.SIZE));
        BigDecimal number = BigDecimal.valueOf(value, scale);
        assertAppends(number.toPlainString(), s -> Strconv.appendFixed(s, value, scale));
        assertParses(value, number.toPlainString(), fixed(scale));
        checkFixed(number.toPlainString(), random.nextInt(19));
    }

    /** Up to a word of text takes a path of its own. The bad bytes are the neighbours of the good ones. */
    @Property(tries = 3000)
    void shortTextIsReadAsLongTextIs(@ForAll Random random) {
        String bytes = random.nextBoolean() ? "0123456789" : "0019..+-,/:\u00AE";
        StringBuilder written = new StringBuilder(List.of("", "", "-", "+").get(random.nextInt(4)));
        random.ints(random.nextInt(9), 0, bytes.length()).forEach(i -> written.append(bytes.charAt(i)));
        String text = written.insert(random.nextInt(written.length() + 1), random.nextBoolean() ? "." : "")
                .toString();
        int scale = random.nextInt(19);
        if (text.matches("[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)")) {
            checkDouble(text);
            checkFixed(text, scale);
        } else {
            assertParses(SYNTAX, text, StrconvTest::parseDouble);
            assertParses(SYNTAX, text, fixed(scale));
        }
    }

    /** The point is found by two of its bits, which a quarter of all bytes share. */
    @Test
    void noOtherByteIsTakenForThePoint() {
        for (char other = 0; other < 256; other++) {
            if (other != '.' && (other < '0' || other > '9')) {
                assertParses(SYNTAX, "-1" + other + "5", fixed(1));
                assertParses(SYNTAX, "1" + other + "5.0", fixed(1));
                assertParses(SYNTAX, "1.5" + other, fixed(2));
            }
        }
        assertParses(-15L, "-1.5", fixed(1));
    }

    private static void checkFixed(String text, int scale) {
        BigDecimal scaled = new BigDecimal(text).movePointRight(scale).stripTrailingZeros();
        Object expected = scaled.scale() > 0
                ? INEXACT
                : scaled.toBigInteger().bitLength() < Long.SIZE ? (Object) scaled.longValue() : RANGE;
        assertParses(expected, text, fixed(scale));
    }

    @Test
    void fixedPointNeverRoundsOrWraps() {
        assertParses(1250L, "12.5", fixed(2));
        assertParses(1250L, "+012.5000000000000000000000", fixed(2));
        assertParses(-50L, "-.5", fixed(2));
        assertParses(500L, "5.", fixed(2));
        assertParses(0L, ".0", fixed(0));
        assertParses(Long.MIN_VALUE, "-92233720368547758.08", fixed(2));
        assertParses(RANGE, "92233720368547758.08", fixed(2));
        assertParses(RANGE, "184467440737095516.16", fixed(2));
        assertParses(RANGE, "18.999999999999999999", fixed(18));
        assertParses(INEXACT, "12.501", fixed(2));
        assertParses(SYNTAX, "1e2", fixed(2));
        assertParses(SYNTAX, "1_0", fixed(2));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 19})
    void aBadScaleChangesNothing(int scale) {
        try (SliceArena arena = SliceArena.ofConfined()) {
            ByteSlice s = ByteSlice.of(arena, '1');
            String message = "the scale must be from 0 to 18, not " + scale;
            assertEquals(
                    message,
                    assertThrows(IllegalArgumentException.class, () -> Strconv.appendFixed(s, 1, scale))
                            .getMessage());
            assertEquals(
                    message,
                    assertThrows(IllegalArgumentException.class, () -> Strconv.parseFixed(s, 0, 1, scale))
                            .getMessage());
            assertEquals("1", s.getUtf8());
        }
    }

    /** In quadratic time, each would take 10<sup>11</sup> steps. */
    @Test
    void getsThroughAMegabyteOfDigits() {
        String zeroes = "0".repeat(1 << 20);
        String nines = "9".repeat(1 << 20);
        assertParses(7L, zeroes + "7", StrconvTest::parseLong);
        assertParses(RANGE, nines, StrconvTest::parseLong);
        assertParses(SYNTAX, nines + "x", StrconvTest::parseLong);
        assertParses(75L, zeroes + "7.5" + zeroes, fixed(1));
        assertParses(INEXACT, "7.5" + zeroes + "1", fixed(1));
        assertParses(RANGE, nines, StrconvTest::parseDouble);
        assertParses(1.0, "." + nines, StrconvTest::parseDouble);
        assertParses(0.1, "." + zeroes + "1e" + zeroes.length(), StrconvTest::parseDouble);
        assertParses(0.0, "1e-" + nines, StrconvTest::parseDouble);
        assertParses(0x1p53, "9007199254740993." + zeroes, StrconvTest::parseDouble);
        assertParses(0x1p53 + 2, "9007199254740993." + zeroes + "1", StrconvTest::parseDouble);
    }

    @Test
    void theMessageQuotesTheTextSafelyAndCutShort() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            ByteSlice s = ByteSlice.nil(arena).appendUtf8("=1\"\\\né" + "9".repeat(100));
            assertEquals(
                    "parsing \"1\\\"\\\\\\x0a\\xc3\\xa9\": invalid syntax",
                    assertThrows(NumberFormatException.class, () -> Strconv.parseDouble(s, 1, 7))
                            .getMessage());
            assertEquals(
                    "parsing \"" + "9".repeat(40) + "\"... (100 bytes): value out of range",
                    assertThrows(NumberFormatException.class, () -> Strconv.parseLong(s, 7, 107))
                            .getMessage());
        }
    }

    /** Expects a number, or the reason for a refusal. */
    private static void assertParses(Object expected, String text, Function<Placed, Object> parser) {
        try (SliceArena arena = SliceArena.ofConfined()) {
            for (Placed placed : Placed.everyWay(arena, latin1(text), latin1("1234.5678"))) {
                Object actual;
                try {
                    actual = parser.apply(placed);
                } catch (NumberFormatException e) {
                    actual = String.valueOf(e.getMessage()).replaceFirst(".*: ", "");
                }
                assertEquals(expected, actual, () -> text.substring(0, Math.min(text.length(), 1200)));
            }
        }
    }

    /** The append leaves the spare capacity alone, which other headers may see, and grows as one of the bytes would. */
    private static void assertAppends(String expected, UnaryOperator<ByteSlice> append) {
        try (SliceArena arena = SliceArena.ofConfined()) {
            ByteSlice whole = ByteSlice.make(arena, 32).fill((byte) '#');
            assertEquals("#" + expected, append.apply(whole.slice(1, 2)).getUtf8());
            assertEquals("##" + expected + "#".repeat(30 - expected.length()), whole.getUtf8());
            ByteSlice grown = append.apply(ByteSlice.nil(arena));
            assertEquals(expected, grown.getUtf8());
            assertEquals(ByteSlice.nil(arena).appendUtf8(expected).cap(), grown.cap());
        }
    }
}
