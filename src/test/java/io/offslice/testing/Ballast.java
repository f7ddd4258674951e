package io.offslice.testing;

import io.offslice.SliceArena;
import org.jspecify.annotations.Nullable;

/** Fills the Java heap of a child JVM. */
public final class Ballast {
    private static Object @Nullable [] arrays;

    private Ballast() {}

    /** Closes an arena while not even the smallest array can be allocated. */
    public static void closeOnAFullHeap(SliceArena arena) {
        for (int size = 1 << 16; size > 0; size /= 2) {
            try {
                while (true) {
                    Object[] more = new Object[size];
                    more[0] = arrays;
                    arrays = more;
                }
            } catch (OutOfMemoryError full) {
                // Smaller arrays fill what is left.
            }
        }
        try {
            arena.close();
        } finally {
            arrays = null;
        }
    }
}
