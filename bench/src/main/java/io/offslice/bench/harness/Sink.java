package io.offslice.bench.harness;

import org.jspecify.annotations.Nullable;

/**
 * Makes objects escape, so that the JIT removes nobody's work. It keeps only one in many: that is enough to stop C2, and
 * keeping each would charge the heap's lists for a write barrier too.
 */
public final class Sink {
    /** A power of two. */
    private static final int PERIOD = 256;

    private int count;

    @SuppressWarnings("UnusedVariable")
    private @Nullable Object kept;

    public void consume(Object object) {
        if ((count++ & (PERIOD - 1)) == 0) {
            kept = object;
        }
    }
}
