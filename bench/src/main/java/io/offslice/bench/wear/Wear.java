package io.offslice.bench.wear;

/**
 * Does to a JVM what months in a service do. The JIT keeps one profile of a method for all its callers, so code that has
 * seen one type, has never grown and has never thrown compiles better than it will for any user.
 */
public final class Wear {
    /** How often each misuse is caught. With the loops inside, a round also takes the accessors well past C2's threshold. */
    static final int ROUNDS = 300;

    /** The length that lists are grown to in a round: several growths, and beyond a first block. */
    static final int LENGTH = 40;

    private Wear() {}

    /** Wears the JDK, the library and every peer. */
    public static void all() {
        jdk();
        library();
        agrona();
        netty();
    }

    /** Wears {@code ArrayList}, fastutil's lists and {@code MemorySegment}, as other code in any JVM may. */
    public static void jdk() {
        WornLists.wear();
        WornSegments.wear();
    }

    public static void library() {
        WornSlices.wear();
    }

    public static void agrona() {
        WornBuffers.wearAgrona();
    }

    public static void netty() {
        WornBuffers.wearNetty();
    }

    /** Runs a misuse and catches what it throws. One that is let through would wear nothing, and so ends the run. */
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
