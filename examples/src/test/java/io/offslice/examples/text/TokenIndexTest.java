package io.offslice.examples.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class TokenIndexTest {
    private static final List<String> PIECES =
            List.of("a", "bc", "é", "語", "😀", " ", "\t", "\f", "\n", "\r", "\r\n", "\u00A0", "\u3000", "—");

    @Test
    void cutsRandomTextsAsTheJdkDoes() {
        var random = new Random(1);
        for (int length = 0; length < 1500; length += 1 + length / 10) {
            var text = new StringBuilder();
            random.ints(length, 0, PIECES.size()).forEach(i -> text.append(PIECES.get(i)));

            assertEquals(text.toString().lines().toList(), tokens(text.toString(), Token.LINE));
            assertEquals(
                    Pattern.compile("\\P{IsWhite_Space}+")
                            .matcher(text)
                            .results()
                            .map(MatchResult::group)
                            .toList(),
                    tokens(text.toString(), Token.WORD));
        }
    }

    @Test
    void wordsEndAtUnicodeWhiteSpaceAndNothingElse() {
        var text = new StringBuilder();
        for (char c = 0; c < Character.MIN_SURROGATE; c++) {
            text.append('x').append(c);
        }
        assertEquals(List.of(text.toString().split("\\p{IsWhite_Space}")), tokens(text.toString(), Token.WORD));
    }

    @Test
    void aCharacterCutShortIsPartOfAWord() {
        try (var arena = SliceArena.ofConfined();
                var text = ByteSlice.of(arena, 'a', 0xC2, 'b', 0xE3, 0x80);
                var index = new TokenIndex(arena, text, Token.WORD);
                var view = ByteSlice.nil(arena)) {
            assertEquals(1, index.count());
            assertEquals(5, index.get(0, view).len());
        }
    }

    @Test
    void aTokenIsAViewOfTheText() {
        try (var arena = SliceArena.ofConfined();
                var text = ByteSlice.of(arena, "one two".getBytes(UTF_8));
                var index = new TokenIndex(arena, text, Token.WORD);
                var view = ByteSlice.nil(arena)) {
            index.get(1, view).set(0, (byte) 'T');
            assertEquals("one Two", string(text));
        }
    }

    private static List<String> tokens(String content, Token token) {
        try (var arena = SliceArena.ofConfined();
                var text = ByteSlice.of(arena, content.getBytes(UTF_8));
                var index = new TokenIndex(arena, text, token);
                var view = ByteSlice.nil(arena)) {
            List<String> tokens = new ArrayList<>();
            for (long n = 0; n < index.count(); n++) {
                tokens.add(string(index.get(n, view)));
            }
            return tokens;
        }
    }

    private static String string(ByteSlice bytes) {
        return new String(bytes.asSegment().toArray(ValueLayout.JAVA_BYTE), UTF_8);
    }
}
