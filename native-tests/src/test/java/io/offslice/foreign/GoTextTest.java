package io.offslice.foreign;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.offslice.ByteSlice;
import io.offslice.Bytes;
import io.offslice.DoubleSlice;
import io.offslice.FloatSlice;
import io.offslice.SliceArena;
import io.offslice.Strconv;
import io.offslice.Varints;
import io.offslice.harness.Command;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Puts the same questions to the library and to Go's {@code bytes}, {@code strconv}, {@code encoding/binary} and {@code fmt}. */
class GoTextTest {
    private static final int ROUNDS = 20_000;
    private static final HexFormat HEX = HexFormat.of();
    private static final byte[] NONE = {};

    @TempDir
    private static Path directory;

    @AutoClose
    private final SliceArena arena = SliceArena.ofConfined();

    private final SplittableRandom random = new SplittableRandom(1);
    private final List<String> questions = new ArrayList<>();
    private final List<String> answers = new ArrayList<>();

    @BeforeAll
    static void build() throws IOException, InterruptedException {
        Peer.require("go");
        Command.of("go", "build", "-o", directory.resolve("text"), "text.go")
                .in(Peer.SOURCES)
                .env("GOPROXY", "off")
                .env("GOTOOLCHAIN", "local")
                .succeed();
    }

    @Test
    void bytes() throws Exception {
        for (int round = 0; round < ROUNDS; round++) {
            byte[] a = join(random.nextBoolean() ? 6 : 150, "a", "a", "a", "b", "\0", "é", "€", "\uD83D\uDE00")
                    .getBytes(UTF_8);
            int from = random.nextBoolean() ? 0 : random.nextInt(a.length + 1);
            byte[] b =
                    Arrays.copyOfRange(a, from, random.nextBoolean() ? a.length : random.nextInt(from, a.length + 2));
            if (a.length > 0 && random.nextBoolean()) {
                a[random.nextInt(a.length)] = (byte) random.nextInt();
            }
            ask(
                    "bytes",
                    a,
                    b,
                    s -> List.of(
                            Bytes.equal(s, 0, a.length, b),
                            Bytes.compare(s, 0, a.length, b),
                            Bytes.hasPrefix(s, 0, a.length, b),
                            Bytes.hasSuffix(s, 0, a.length, b),
                            Bytes.indexOf(s, 0, a.length, b),
                            Bytes.lastIndexOf(s, 0, a.length, b),
                            Bytes.validUtf8(s, 0, a.length)));
            byte value = b.length > 0 ? b[0] : 0;
            ask(
                    "byte",
                    a,
                    new byte[] {value},
                    s -> List.of(
                            Bytes.indexOf(s, 0, a.length, value),
                            Bytes.lastIndexOf(s, 0, a.length, value),
                            Bytes.count(s, 0, a.length, value)));
        }
        assertGoAgrees();
    }

    /** Beyond ASCII, Go folds case and finds any of a set by Unicode's characters. */
    @Test
    void bytesInAscii() throws Exception {
        String[] edges = {"a", "z", "A", "Z", "@", "[", "`", "{"};
        for (int round = 0; round < ROUNDS; round++) {
            String text = join(20, edges);
            byte[] b = (random.nextBoolean() ? text.toUpperCase(Locale.ROOT) : join(3, edges)).getBytes(UTF_8);
            ask(
                    "ascii",
                    text.getBytes(UTF_8),
                    b,
                    s -> List.of(Bytes.equalFoldAscii(s, 0, s.len(), b), Bytes.indexOfAny(s, 0, s.len(), b)));
        }
        assertGoAgrees();
    }

    @Test
    void parsing() throws Exception {
        for (int round = 0; round < ROUNDS; round++) {
            askToParse(join(
                    7,
                    "0",
                    "1",
                    "9",
                    "25",
                    "30",
                    "00000000",
                    "92233720368547758",
                    "07",
                    "08",
                    "+",
                    "-",
                    ".",
                    ".",
                    "e",
                    "E",
                    "e-",
                    "_",
                    " "));
            askToParse(join(3, "+", "-", "inf", "INF", "inity", "NaN", "nan", "i", "0"));
            askToParse(Long.toString(anyLong()));
            double value = Double.longBitsToDouble(random.nextLong());
            askToParse(Double.toString(value));
            if (round % 10 == 0 && Double.isFinite(value)) {
                BigDecimal halfway =
                        new BigDecimal(Math.ulp(value)).divide(BigDecimal.TWO).add(new BigDecimal(value));
                askToParse(halfway.add(halfway.ulp().multiply(BigDecimal.valueOf(random.nextInt(-1, 2))))
                        .toString());
            }
        }
        assertGoAgrees();
    }

    private void askToParse(String text) {
        ask("parseInt", text.getBytes(UTF_8), NONE, s -> List.of(Strconv.parseLong(s, 0, s.len())));
        ask("parseFloat", text.getBytes(UTF_8), NONE, s -> {
            double value = Strconv.parseDouble(s, 0, s.len());
            return Double.isNaN(value) ? List.of("NaN") : List.of(Double.doubleToLongBits(value));
        });
    }

    @Test
    void appendingAndVarints() throws Exception {
        for (int round = 0; round < ROUNDS; round++) {
            long value = anyLong();
            ask("append", bytesOf(value), NONE, s -> {
                Varints.appendSigned(Varints.appendUnsigned(Strconv.appendLong(s.release(), value), value), value);
                return List.of(HEX.formatHex(s.toArray()));
            });
            byte[] wire = new byte[random.nextInt(13)];
            for (int i = 0; i < wire.length; i++) {
                wire[i] = (byte)
                        (random.nextInt(7) > 0 ? random.nextInt() | 0x80 : random.nextInt(1 << random.nextInt(8)));
            }
            ask(
                    "varint",
                    wire,
                    NONE,
                    s -> Varints.sizeAt(s, 0) == 0
                            ? List.of(0, 0, 0)
                            : List.of(Varints.sizeAt(s, 0), Varints.getUnsigned(s, 0), Varints.getSigned(s, 0)));
        }
        assertGoAgrees();
    }

    @Test
    void printing() throws Exception {
        for (int exponent = -1074; exponent <= 1024; exponent++) {
            double power = Math.scalb(1.0, exponent);
            askToPrint(power, (float) power);
            askToPrint(-power, (float) -power);
            askToPrint(Math.nextUp(power), Math.nextUp((float) power));
            askToPrint(Math.nextDown(power), Math.nextDown((float) power));
        }
        for (int round = 0; round < ROUNDS; round++) {
            askToPrint(Double.longBitsToDouble(random.nextLong()), Float.intBitsToFloat(random.nextInt()));
            // Few bits make exact ties, and the least values have the fewest digits.
            double fewBits = Math.scalb((double) anyLong(), random.nextInt(-70, 10));
            askToPrint(fewBits, (float) fewBits);
            askToPrint(Double.longBitsToDouble(round / 10), Float.intBitsToFloat(round / 10));
        }
        assertGoAgrees();
    }

    private void askToPrint(double wide, float narrow) {
        try (DoubleSlice doubles = DoubleSlice.of(arena, wide);
                FloatSlice floats = FloatSlice.of(arena, narrow)) {
            ask("printDouble", bytesOf(Double.doubleToLongBits(wide)), NONE, s -> List.of(doubles));
            ask("printFloat", bytesOf((long) Float.floatToIntBits(narrow) << Integer.SIZE), NONE, s -> List.of(floats));
        }
    }

    /** Notes a question for Go, and our answer, which is given a slice of the first argument. */
    private void ask(String operation, byte[] a, byte[] b, Function<ByteSlice, List<?>> ours) {
        questions.add(operation + "," + HEX.formatHex(a) + "," + HEX.formatHex(b));
        try (ByteSlice s = ByteSlice.nil(arena).appendAll(a)) {
            answers.add(ours.apply(s).stream().map(String::valueOf).collect(Collectors.joining(" ")));
        } catch (IllegalArgumentException e) {
            answers.add("refused");
        }
    }

    private void assertGoAgrees() throws IOException, InterruptedException {
        Path file = Files.write(Files.createTempFile(directory, "questions", ".txt"), questions);
        List<String> gos = Command.of(directory.resolve("text"), file)
                .succeed()
                .out()
                .lines()
                .toList();
        assertEquals(questions.size(), gos.size());
        for (int i = 0; i < gos.size(); i++) {
            assertEquals(gos.get(i), answers.get(i), questions.get(i));
        }
    }

    private String join(int most, String... pieces) {
        return random.ints(random.nextInt(most + 1), 0, pieces.length)
                .mapToObj(i -> pieces[i])
                .collect(Collectors.joining());
    }

    private long anyLong() {
        return random.nextLong() >> random.nextInt(Long.SIZE);
    }

    private static byte[] bytesOf(long value) {
        return ByteBuffer.allocate(Long.BYTES).putLong(value).array();
    }
}
