package io.offslice.examples.volumes;

import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import java.io.PrintStream;
import java.util.Locale;
import java.util.SplittableRandom;

/** Makes up a day of trades as two columns, and prints the ten symbols with the most volume. */
public final class VolumesExample {
    private static final int TRADES = 10_000_000;
    private static final int SYMBOLS = 8000;
    private static final int TOP = 10;

    /** A symbol is a number of four digits in this base, which are letters from AAAA to ZZZZ. */
    private static final int LETTERS = 26;

    /** Bytes. The trades take under half of it, whatever the heap's size. */
    private static final long LIMIT = 256 << 20;

    private VolumesExample() {}

    public static void main(String[] args) {
        System.exit(run(args, TRADES, System.out, System.err));
    }

    static int run(String[] args, int trades, PrintStream out, PrintStream err) {
        if (args.length != 0) {
            err.println("volumes: expected no arguments, and got " + args.length);
            return 2;
        }
        try (var arena = SliceArena.builder().limit(LIMIT).build();
                var scope = arena.newScope()) {
            var symbols = LongSlice.make(scope, 0, trades);
            var sizes = IntSlice.make(scope, 0, trades);
            makeUp(trades, symbols, sizes);

            TopSymbols top = TopSymbols.of(scope, symbols, sizes, TOP);

            long total = sizes.sum();
            out.printf(Locale.ROOT, "%,d trades of %,d shares%n", trades, total);
            for (long i = 0; i < top.symbols().len(); i++) {
                long volume = top.volumes().get(i);
                String name = nameOf(top.symbols().get(i));
                out.printf(Locale.ROOT, "%s %,15d %5.1f%%%n", name, volume, 100.0 * (double) volume / (double) total);
            }
        }
        return 0;
    }

    /** A few symbols trade far more often than the rest. */
    private static void makeUp(int trades, LongSlice symbols, IntSlice sizes) {
        var random = new SplittableRandom(1);
        long[] listed = random.longs(SYMBOLS, 0, (long) Math.pow(LETTERS, 4)).toArray();
        for (int i = 0; i < trades; i++) {
            symbols.appendWithinCap(listed[(int) Math.pow(SYMBOLS, random.nextDouble()) - 1]);
            sizes.appendWithinCap(100 * random.nextInt(1, 10));
        }
    }

    private static String nameOf(long symbol) {
        var name = new StringBuilder();
        for (long rest = symbol; name.length() < 4; rest /= LETTERS) {
            name.append((char) ('A' + rest % LETTERS));
        }
        return name.reverse().toString();
    }
}
