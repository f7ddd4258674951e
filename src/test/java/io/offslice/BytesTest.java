package io.offslice;

import static io.offslice.Placed.latin1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BytesTest {
    /** The bytes next to letters, and those that differ from a letter in the case bit or the high bit. */
    private static final String AWKWARD = "aAzZ@[`{\u00C1\u00E1\0\1\u007F\u0080\u00FF";

    private static final byte[] NONE = {};

    @Property(tries = 2000)
    void comparesAsArraysDoes(@ForAll Random random) {
        String a = text(random, random.nextInt(random.nextBoolean() ? 20 : 300));
        String b = nearly(random, a);
        byte[] other = latin1(b);
        int order = Integer.signum(Arrays.compareUnsigned(latin1(a), other));
        boolean folded = lowerCase(a).equals(lowerCase(b));
        try (SliceArena arena = SliceArena.ofConfined()) {
            for (Placed p : Placed.everyWay(arena, latin1(a), other)) {
                assertEquals(order == 0, Bytes.equal(p.s(), p.from(), p.to(), other));
                assertEquals(order, Bytes.compare(p.s(), p.from(), p.to(), other));
                assertEquals(folded, Bytes.equalFoldAscii(p.s(), p.from(), p.to(), other));
                assertEquals(a.startsWith(b), Bytes.hasPrefix(p.s(), p.from(), p.to(), other));
                assertEquals(a.endsWith(b), Bytes.hasSuffix(p.s(), p.from(), p.to(), other));
                for (Placed q : Placed.everyWay(arena, other, latin1(text(random, 8)))) {
                    assertEquals(order == 0, Bytes.equal(p.s(), p.from(), p.to(), q.s(), q.from(), q.to()));
                    assertEquals(order, Bytes.compare(p.s(), p.from(), p.to(), q.s(), q.from(), q.to()));
                    assertEquals(folded, Bytes.equalFoldAscii(p.s(), p.from(), p.to(), q.s(), q.from(), q.to()));
                    assertEquals(
                            order == 0,
                            Bytes.hash(p.s(), p.from(), p.to(), 7) == Bytes.hash(q.s(), q.from(), q.to(), 7));
                }
            }
        }
    }

    @Property(tries = 2000)
    void findsBytesAsStringDoes(@ForAll Random random) {
        // From most bytes being awkward ones to hardly any.
        int rarity = 1 + random.nextInt(30);
        StringBuilder built = new StringBuilder();
        random.ints(random.nextInt(random.nextBoolean() ? 20 : 300), 0, rarity)
                .forEach(draw -> built.append(draw == 0 ? text(random, 1) : "-"));
        String text = built.toString();
        String any = text(random, random.nextInt(12));
        char sought = text(random, 1).charAt(0);
        int firstOfAny = IntStream.range(0, text.length())
                .filter(i -> any.indexOf(text.charAt(i)) >= 0)
                .findFirst()
                .orElse(-1);
        try (SliceArena arena = SliceArena.ofConfined()) {
            for (Placed p : Placed.everyWay(arena, latin1(text), latin1(sought + any + sought))) {
                assertEquals(p.index(text.indexOf(sought)), Bytes.indexOf(p.s(), p.from(), p.to(), (byte) sought));
                assertEquals(
                        p.index(text.lastIndexOf(sought)), Bytes.lastIndexOf(p.s(), p.from(), p.to(), (byte) sought));
                assertEquals(p.index(firstOfAny), Bytes.indexOfAny(p.s(), p.from(), p.to(), latin1(any)));
                assertEquals(text.chars().filter(c -> c == sought).count(), Bytes.count(p.s(), p.from(), p.to(), (byte)
                        sought));
            }
        }
    }

    @Test
    void foldsOnlyAsciiLetters() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            ByteSlice s = ByteSlice.nil(arena);
            IntStream.range(0, 256).forEach(s::append);
            for (char a = 0; a < 256; a++) {
                for (char b = 0; b < 256; b++) {
                    assertEquals(lowerCase(a) == lowerCase(b), Bytes.equalFoldAscii(s, a, a + 1L, s, b, b + 1L));
                }
            }
        }
    }

    /** Every run of up to four bytes from the ends of UTF-8's ranges, after ASCII of each length and before more. */
    @Test
    void validatesUtf8AsTheJdkDoes() {
        int[] edges = {
            0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC1, 0xC2, 0xDF, 0xE0, 0xE1, 0xED, 0xEF, 0xF0, 0xF4, 0xF5, 0xF8
        };
        int n = edges.length;
        CharsetDecoder decoder = UTF_8.newDecoder();
        CharBuffer chars = CharBuffer.allocate(32);
        try (SliceArena arena = SliceArena.ofConfined()) {
            ByteSlice s = ByteSlice.nil(arena);
            for (int k = 0; k < n * n * n * n; k++) {
                int ascii = k % 11;
                byte[] bytes = new byte[ascii + 5];
                for (int i = 0, rest = k; i < 4; i++, rest /= n) {
                    bytes[ascii + i] = (byte) edges[rest % n];
                }
                s.reslice(0, 0).appendAll(bytes);
                for (int to = ascii; to <= bytes.length; to++) {
                    boolean valid = !decoder.reset()
                            .decode(ByteBuffer.wrap(bytes, 0, to), chars.clear(), true)
                            .isError();
                    assertEquals(valid, Bytes.validUtf8(s, 0, to), s::toString);
                }
            }
        }
    }

    private interface OnRange {
        Object call(ByteSlice s, long from, long to);
    }

    @Test
    void everyRangeIsCheckedAgainstTheLengthOfAnOpenSlice() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            ByteSlice t = ByteSlice.nil(arena);
            List<OnRange> calls = List.of(
                    (s, from, to) -> Bytes.equal(s, from, to, NONE),
                    (s, from, to) -> Bytes.equal(s, from, to, t, 0, 0),
                    (s, from, to) -> Bytes.equal(t, 0, 0, s, from, to),
                    (s, from, to) -> Bytes.compare(s, from, to, NONE),
                    (s, from, to) -> Bytes.compare(s, from, to, t, 0, 0),
                    (s, from, to) -> Bytes.compare(t, 0, 0, s, from, to),
                    (s, from, to) -> Bytes.equalFoldAscii(s, from, to, NONE),
                    (s, from, to) -> Bytes.equalFoldAscii(s, from, to, t, 0, 0),
                    (s, from, to) -> Bytes.equalFoldAscii(t, 0, 0, s, from, to),
                    (s, from, to) -> Bytes.hasPrefix(s, from, to, NONE),
                    (s, from, to) -> Bytes.hasSuffix(s, from, to, NONE),
                    (s, from, to) -> Bytes.indexOf(s, from, to, NONE),
                    (s, from, to) -> Bytes.indexOf(s, from, to, (byte) 0),
                    (s, from, to) -> Bytes.lastIndexOf(s, from, to, NONE),
                    (s, from, to) -> Bytes.lastIndexOf(s, from, to, (byte) 0),
                    (s, from, to) -> Bytes.indexOfAny(s, from, to, NONE),
                    (s, from, to) -> Bytes.count(s, from, to, (byte) 0),
                    (s, from, to) -> Bytes.hash(s, from, to, 0),
                    Bytes::validUtf8,
                    Strconv::parseLong,
                    Strconv::parseDouble,
                    (s, from, to) -> Strconv.parseFixed(s, from, to, 2));
            for (OnRange call : calls) {
                ByteSlice s = ByteSlice.make(arena, 4, 16);
                assertEquals("slice bounds out of range [:5] with length 4", refusal(call, s, 0, 5));
                assertEquals("slice bounds out of range [3:2]", refusal(call, s, 3, 2));
                assertEquals("slice bounds out of range [-1:]", refusal(call, s, -1, 2));
                s.close();
                assertThrows(IllegalStateException.class, () -> call.call(s, 0, 0));
                assertThrows(IllegalStateException.class, () -> call.call(s, 0, 4));
                SliceArena closed = SliceArena.ofConfined();
                ByteSlice orphan = ByteSlice.make(closed, 40).fill((byte) '1');
                closed.close();
                for (int to : new int[] {0, 4, 12, 40}) {
                    assertEquals(
                            "the arena is closed",
                            assertThrows(IllegalStateException.class, () -> call.call(orphan, 0, to))
                                    .getMessage());
                }
            }
        }
    }

    @Test
    void aByteIsFoundAtEveryIndexOfEveryShortRangeAndNotOutsideIt() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            for (int length = 0; length < 70; length++) {
                ByteSlice s = ByteSlice.make(arena, length + 2).fill((byte) 1);
                s.set(0, (byte) 0);
                s.set(length + 1, (byte) 0);
                assertEquals(-1, Bytes.indexOf(s, 1, length + 1, (byte) 0));
                assertEquals(-1, Bytes.lastIndexOf(s, 1, length + 1, (byte) 0));
                for (int at = 1; at <= length; at++) {
                    s.set(at, (byte) 0);
                    assertEquals(at, Bytes.indexOf(s, 1, length + 1, (byte) 0));
                    assertEquals(at, Bytes.lastIndexOf(s, 1, length + 1, (byte) 0));
                    s.set(at, (byte) 1);
                }
            }
        }
    }

    private static String refusal(OnRange call, ByteSlice s, long from, long to) {
        return String.valueOf(assertThrows(IndexOutOfBoundsException.class, () -> call.call(s, from, to))
                .getMessage());
    }

    private static String text(Random random, int length) {
        StringBuilder text = new StringBuilder();
        random.ints(length, 0, AWKWARD.length()).forEach(i -> text.append(AWKWARD.charAt(i)));
        return text.toString();
    }

    private static String nearly(Random random, String text) {
        int at = random.nextInt(text.length() + 1);
        return switch (random.nextInt(6)) {
            case 0 -> text;
            case 1 -> lowerCase(text);
            case 2 -> text.substring(0, at);
            case 3 -> text.substring(at);
            case 4 -> text + "\0";
            default ->
                new StringBuilder(text).replace(at, at + 1, text(random, 1)).toString();
        };
    }

    private static String lowerCase(String text) {
        StringBuilder lower = new StringBuilder();
        text.chars().forEach(c -> lower.append(lowerCase((char) c)));
        return lower.toString();
    }

    private static char lowerCase(char c) {
        return c < 0x80 ? Character.toLowerCase(c) : c;
    }
}
