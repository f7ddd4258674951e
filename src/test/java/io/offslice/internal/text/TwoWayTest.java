package io.offslice.internal.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.offslice.internal.memory.Chunk;
import java.lang.foreign.Arena;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Reaches the search with no filter before it, which would settle most small cases by itself. */
class TwoWayTest {
    @Property(tries = 300)
    void findsNearlyPeriodicSequencesAmongTheirOwnPieces(@ForAll Random random) {
        for (int round = 0; round < 100; round++) {
            String sought = nearlyPeriodic(random);
            StringBuilder pieces = new StringBuilder();
            while (pieces.length() < 6 * sought.length()) {
                int from = random.nextBoolean() ? 0 : random.nextInt(sought.length());
                int to = random.nextBoolean() ? sought.length() : random.nextInt(from, sought.length());
                pieces.append(sought, from, to).append(letters(random, random.nextInt(2)));
            }
            String text = pieces.toString();
            byte[] bytes = sought.getBytes(US_ASCII);
            long last = (long) text.length() - bytes.length;
            try (Arena arena = Arena.ofConfined()) {
                Chunk chunk = Chunk.wrap(arena.allocateFrom(text).asSlice(0, text.length()));
                assertEquals(text.indexOf(sought), TwoWay.search(chunk, 0, 0, last, bytes, 0, bytes.length, true));
                assertEquals(text.lastIndexOf(sought), TwoWay.search(chunk, 0, 0, last, bytes, 0, bytes.length, false));
            }
        }
    }

    private static String nearlyPeriodic(Random random) {
        String word = letters(random, 1 + random.nextInt(4));
        for (int depth = random.nextInt(3); depth > 0; depth--) {
            word = letters(random, random.nextInt(2))
                    + word.repeat(1 + random.nextInt(5))
                    + word.substring(0, random.nextInt(word.length()))
                    + letters(random, random.nextInt(2));
        }
        return word;
    }

    private static String letters(Random random, int length) {
        StringBuilder letters = new StringBuilder();
        random.ints(length, 0, 5).forEach(i -> letters.append("aabbc".charAt(i)));
        return letters.toString();
    }
}
