package io.offslice;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.SplittableRandom;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class NeedlesTest {
    @AutoClose
    private final SliceArena arena = SliceArena.ofConfined();

    @Test
    void agreesWithString() {
        SplittableRandom random = new SplittableRandom(1);
        ByteSlice haystack = ByteSlice.nil(arena);
        ByteSlice needle = ByteSlice.nil(arena);
        for (int round = 0; round < 4000; round++) {
            // The rarer the second letter, the more partial matches, and the sooner the rolling hash takes over.
            int rarity = 2 + random.nextInt(40);
            String text = word(random, random.nextInt(200), rarity);
            String sought = word(random, random.nextInt(1 + random.nextInt(40)), rarity);
            byte[] bytes = sought.getBytes(ISO_8859_1);
            int from = random.nextInt(text.length() + 1);
            // A match lies before the slice, and another in its spare capacity.
            haystack.release()
                    .appendAll(bytes)
                    .appendAll(text.getBytes(ISO_8859_1))
                    .appendAll(bytes);
            haystack.reslice(bytes.length, (long) bytes.length + text.length());
            needle.release().appendAll(bytes);
            assertEquals(text.indexOf(sought), haystack.indexOf(bytes));
            assertEquals(text.indexOf(sought), haystack.indexOf(needle));
            assertEquals(text.indexOf(sought, from), haystack.indexOf(bytes, from));
            assertEquals(text.indexOf(sought, from), haystack.indexOf(needle, from));
            assertEquals(text.indexOf('b', from), haystack.indexOf('b', from));
        }
    }

    private static String word(SplittableRandom random, int length, int rarity) {
        StringBuilder word = new StringBuilder();
        random.ints(length, 0, rarity).forEach(draw -> word.append(draw == 0 ? 'b' : 'é'));
        return word.toString();
    }

    /** Comparing at every index would take 10<sup>11</sup> steps. */
    @Test
    void getsThroughInputMadeOfPartialMatches() {
        ByteSlice haystack = ByteSlice.make(arena, 700_000);
        ByteSlice needle = ByteSlice.make(arena, 200_000).append(1);
        assertEquals(-1, haystack.indexOf(needle));
        assertEquals(500_000, haystack.append(1).indexOf(needle));
    }

    @Test
    void theStartIsCheckedAsASliceExpression() {
        ByteSlice s = ByteSlice.of(arena, 1, 2);
        assertEquals(-1, s.indexOf(1, 2));
        assertEquals(
                "slice bounds out of range [3:2]",
                assertThrows(IndexOutOfBoundsException.class, () -> s.indexOf(1, 3))
                        .getMessage());
        assertThrows(IndexOutOfBoundsException.class, () -> s.indexOf(new byte[0], -1));
    }
}
