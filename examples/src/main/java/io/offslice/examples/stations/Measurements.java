package io.offslice.examples.stations;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;

/** Makes up a file for {@link Stations}, the same each time. */
public final class Measurements {
    /** As in the challenge. */
    private static final int STATIONS = 413;

    private static final String[] SYLLABLES = {
        "a", "ba", "bur", "da", "el", "gö", "ham", "ka", "lin", "mo", "na", "or", "port", "ré", "san", "ta", "u",
        "ville"
    };

    private Measurements() {}

    /** Writes so many lines. */
    public static void write(Path file, long lines) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        String[] names = new String[STATIONS];
        int[] means = new int[STATIONS];
        for (int i = 0; i < STATIONS; i++) {
            // The challenge's names have 3 to 26 bytes, and 8 on average.
            names[i] = random.nextInt(8) == 0 ? word(random) + " " + word(random) : word(random);
            means[i] = random.nextInt(-50, 300);
        }
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            for (long line = 0; line < lines; line++) {
                int i = random.nextInt(STATIONS);
                long tenths = Math.clamp(Math.round(random.nextGaussian(means[i], 100)), -999, 999);
                out.write(names[i] + (tenths < 0 ? ";-" : ";") + Math.abs(tenths) / 10 + "." + Math.abs(tenths) % 10
                        + "\n");
            }
        }
    }

    private static String word(SplittableRandom random) {
        StringBuilder word = new StringBuilder();
        random.ints(random.nextInt(2, 5), 0, SYLLABLES.length).forEach(i -> word.append(SYLLABLES[i]));
        word.setCharAt(0, Character.toUpperCase(word.charAt(0)));
        return word.toString();
    }
}
