package io.offslice;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.SplittableRandom;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class BytesSearchTest {
    @AutoClose
    private final SliceArena arena = SliceArena.ofConfined();

    @Test
    void agreesWithString() {
        SplittableRandom random = new SplittableRandom(1);
        ByteSlice haystack = ByteSlice.nil(arena);
        ByteSlice needle = ByteSlice.nil(arena);
        for (int round = 0; round < 4000; round++) {
            // The rarer the second letter, the more partial matches, and the sooner the two-way search takes over.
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

    @Test
    void findsTheFirstAndTheLastInARange() {
        SplittableRandom random = new SplittableRandom(2);
        for (int round = 0; round < 3000; round++) {
            int rarity = 2 + random.nextInt(random.nextBoolean() ? 2 : 40);
            String text = word(random, random.nextInt(random.nextBoolean() ? 20 : 600), rarity);
            String sought = word(random, random.nextInt(1 + random.nextInt(40)), rarity);
            byte[] bytes = Placed.latin1(sought);
            for (Placed p : Placed.everyWay(arena, Placed.latin1(text), bytes)) {
                assertEquals(p.index(text.indexOf(sought)), Bytes.indexOf(p.s(), p.from(), p.to(), bytes));
                assertEquals(p.index(text.lastIndexOf(sought)), Bytes.lastIndexOf(p.s(), p.from(), p.to(), bytes));
            }
        }
    }

    /** Each place matches as far as the next flaw, which is never where the last one was: 10<sup>11</sup> bytes in all. */
    @Test
    void getsThroughInputThatDefeatsTheFilterInBothDirections() {
        int size = 1_000_000;
        ByteSlice haystack = ByteSlice.nil(arena);
        for (int i = 0; i < 4; i++) {
            haystack.extend(size - 1).append(1);
        }
        byte[] sought = new byte[size];
        assertEquals(-1, Bytes.indexOf(haystack, 0, haystack.len(), sought));
        assertEquals(-1, Bytes.lastIndexOf(haystack, 0, haystack.len(), sought));
        haystack.set(2L * size - 1, 0);
        assertEquals(size, Bytes.indexOf(haystack, 0, haystack.len(), sought));
        assertEquals(2L * size - 1, Bytes.lastIndexOf(haystack, 0, haystack.len(), sought));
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
