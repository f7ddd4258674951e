package io.offslice.bench.prepare;

import java.util.Objects;

/**
 * Puts a JVM into the state of a long-running service before anything is measured in it. The JIT keeps one profile of a
 * method for all its callers, so code that has seen one type, has never grown and has never thrown compiles better than
 * it will for any user.
 */
public final class Preparation {
    /** How often each misuse is caught. With the loops inside, a round also takes the accessors well past C2's threshold. */
    static final int ROUNDS = 300;

    /** The length that lists are grown to in a round: several growths, and beyond a first block. */
    static final int LENGTH = 40;

    /** Calls of the JDK's index check: enough for C2 to compile it, and to see it fail in the compiled code. */
    private static final int FOREIGN_CHECKS = 3_000_000;

    private Preparation() {}

    /** Uses and misuses slices of every type, and shows the JDK's accessors every kind of segment. */
    public static void offslice() {
        SegmentUsage.run();
        SliceUsage.run();
    }

    /** Catches errors from {@link Objects#checkIndex(long, long)}, as unrelated code may, and returns their number. */
    public static int catchForeignIndexErrors() {
        int caught = 0;
        for (int i = 0; i < FOREIGN_CHECKS; i++) {
            try {
                foreignCheck(i % 100, 99);
            } catch (IndexOutOfBoundsException expected) {
                caught++;
            }
        }
        return caught;
    }

    private static long foreignCheck(long index, long length) {
        return Objects.checkIndex(index, length);
    }

    /** Runs a misuse and catches what it throws. One that is let through would prepare nothing, and so ends the run. */
    static void refused(Class<? extends RuntimeException> expected, Runnable misuse) {
        try {
            misuse.run();
        } catch (RuntimeException e) {
            if (expected.isInstance(e)) {
                return;
            }
            throw e;
        }
        throw new AssertionError("a misuse threw no " + expected.getSimpleName());
    }

    static void outOfBounds(Runnable misuse) {
        refused(IndexOutOfBoundsException.class, misuse);
    }
}
