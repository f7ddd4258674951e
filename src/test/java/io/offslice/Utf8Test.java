package io.offslice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.CharBuffer;
import java.util.ConcurrentModificationException;
import java.util.HexFormat;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Utf8Test {
    @AutoClose
    private final SliceArena arena = SliceArena.ofConfined();

    @Test
    void encodesEveryRunOfEdgeCharsAsStringDoesAndGrowsAsAppendDoes() {
        char[] edges = {0, 0x7F, 0x80, 0x7FF, 0x800, 0xD7FF, 0xD800, 0xDBFF, 0xDC00, 0xDFFF, 0xE000, 0xFFFF};
        ByteSlice s = ByteSlice.nil(arena);
        ByteSlice plain = ByteSlice.nil(arena);
        for (char a : edges) {
            for (char b : edges) {
                for (char c : edges) {
                    String text = new String(new char[] {a, b, c});
                    plain.remake(1).appendAll(text.getBytes(UTF_8));
                    assertArrayEquals(
                            plain.toArray(), s.remake(1).appendUtf8(text).toArray());
                    assertEquals(plain.cap(), s.cap());
                    assertArrayEquals(
                            text.substring(1, 2).getBytes(UTF_8),
                            s.release().appendUtf8(CharBuffer.wrap(text), 1, 2).toArray());
                }
            }
        }
    }

    @Test
    void decodesEveryRunOfEdgeBytesAsStringDoes() {
        byte[] edges = HexFormat.of().parseHex("007f808f909fa0bfc1c2dfe0e1edeff0f1f4f5");
        int n = edges.length;
        // The last byte would continue a character, if it were read.
        ByteSlice s = ByteSlice.of(arena, 0, 0, 0, 0, 0, 0x80);
        StringBuilder text = new StringBuilder();
        byte[] bytes = new byte[4];
        for (int run = 0; run < n * n * n * n; run++) {
            for (int i = 0, rest = run; i < bytes.length; i++, rest /= n) {
                bytes[i] = edges[rest % n];
            }
            text.setLength(0);
            s.copyFrom(1, bytes, 0, bytes.length);
            assertEquals(
                    new String(bytes, UTF_8),
                    s.getUtf8(1, 5, text).toString(),
                    () -> HexFormat.of().formatHex(bytes));
        }
    }

    @ParameterizedTest
    @CsvSource({"é", "€", "😀"})
    void aCharacterAtTheEndOfABlockLeavesTheNextAlone(String character) {
        ByteSlice whole = ByteSlice.make(arena, 16).fill('x');
        for (int len = 0; len <= 8; len++) {
            ByteSlice view = whole.fill('x').slice(0, len, 8).appendUtf8(character);
            assertEquals("x".repeat(len) + character, view.getUtf8());
            assertEquals("x".repeat(8), whole.getUtf8(8, 16));
        }
    }

    @Test
    void badRangesChangeNothing() {
        ByteSlice s = ByteSlice.nil(arena);
        assertThrows(IndexOutOfBoundsException.class, () -> s.appendUtf8("abc", 1, 4));
        assertTrue(s.appendUtf8("").isNil());
        assertEquals("", s.getUtf8());
        s.appendUtf8("abc");
        assertThrows(IndexOutOfBoundsException.class, () -> s.getUtf8(0, 4, new StringBuilder()));
        assertThrows(IndexOutOfBoundsException.class, () -> assertEquals("", s.getUtf8(2, 1)));
    }

    @Test
    void textThatChangesMeanwhileCannotWriteBeyondWhatWasCounted() {
        CharSequence swelling = new CharSequence() {
            private int reads;

            @Override
            public int length() {
                return 2;
            }

            @Override
            public char charAt(int index) {
                return reads++ < 2 ? 'é' : '€';
            }

            @Override
            public CharSequence subSequence(int start, int end) {
                throw new UnsupportedOperationException();
            }

            @Override
            public String toString() {
                return "swelling";
            }
        };
        ByteSlice whole = ByteSlice.make(arena, 8);
        ByteSlice view = whole.slice(0, 0, 4);
        assertThrows(ConcurrentModificationException.class, () -> view.appendUtf8(swelling));
        assertEquals(0, view.len());
        assertArrayEquals(new byte[8], whole.toArray());
    }
}
