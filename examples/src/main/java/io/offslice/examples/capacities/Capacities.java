package io.offslice.examples.capacities;

import io.offslice.Growth;
import java.io.PrintStream;

/** Prints the capacities that a slice passes through as it gains one element at a time, under each {@link Growth}. */
public final class Capacities {
    /** Growths shown: enough to get well past 1,024 elements, where the last of the rules stops doubling. */
    private static final int ROWS = 24;

    /** The largest block, in bytes. No element can be larger. */
    private static final long LARGEST_BLOCK = 1L << 48;

    private Capacities() {}

    public static void main(String[] args) {
        System.exit(run(args, System.out, System.err));
    }

    static int run(String[] args, PrintStream out, PrintStream err) {
        String size = args.length == 0 ? "8" : String.join(" ", args);
        if (!size.matches("[0-9]{1,18}") || Long.parseLong(size) > LARGEST_BLOCK) {
            err.println("capacities: SIZE is an element's size in bytes, from 0 to 2^48, and not '" + size + "'");
            return 2;
        }
        print(Long.parseLong(size), out);
        return 0;
    }

    private static void print(long elementSize, PrintStream out) {
        Growth[] rules = Growth.values();
        out.println("Capacities of a slice of " + elementSize + "-byte elements that gains one at a time");
        out.print("growth");
        for (Growth rule : rules) {
            out.printf(" %15s", rule);
        }
        out.println();

        long[] caps = new long[rules.length];
        for (int row = 1; row <= ROWS; row++) {
            out.printf("%6d", row);
            for (int i = 0; i < rules.length; i++) {
                try {
                    caps[i] = rules[i].nextCap(caps[i], caps[i], caps[i] + 1, elementSize);
                    out.printf(" %15d", caps[i]);
                } catch (IllegalArgumentException pastTheLargestBlock) {
                    out.printf(" %15s", "too large");
                }
            }
            out.println();
        }
    }
}
