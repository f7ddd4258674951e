package io.offslice.bench.text;

import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
import java.util.function.Function;

/** Seeded fields of text, each ended by {@link #END}. Field i is {@code [from(i), to(i))}. */
final class Records {
    static final byte END = '\n';

    /** Fields: more lengths than a branch predictor can learn by heart. */
    static final int COUNT = 1 << 15;

    final String string;
    final byte[] array;
    private final int[] starts = new int[COUNT + 1];

    Records(Function<SplittableRandom, String> field) {
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < COUNT; i++) {
            starts[i + 1] = text.append(field.apply(random)).append((char) END).length();
        }
        string = text.toString();
        array = string.getBytes(StandardCharsets.ISO_8859_1);
    }

    /** From {@code least} to {@code most} lower-case letters. */
    static String letters(SplittableRandom random, int least, int most) {
        StringBuilder letters = new StringBuilder();
        random.ints(random.nextInt(least, most + 1), 'a', 'z' + 1).forEach(letters::appendCodePoint);
        return letters.toString();
    }

    int from(int i) {
        return starts[i];
    }

    int to(int i) {
        return starts[i + 1] - 1;
    }
}
