// Generated from DoubleArrays.java by ./run generate. Do not edit.
package io.offslice.internal.memory;

import java.lang.foreign.MemorySegment;

/** Copies between a chunk and an array of {@code int}s, as {@link Bulk} does between chunks. */
public final class IntArrays {
    /** Elements. */
    private static final int FEW = Bulk.SHORT / Integer.BYTES;

    /** Elements. */
    private static final int STEP = Bulk.STEP / Integer.BYTES;

    private IntArrays() {}

    public static void copyIn(int[] array, int index, Chunk to, long offset, int n) {
        try {
            if (n > 0 && n <= FEW && to.hasQuickSegment()) {
                MemorySegment target = Chunk.NATIVE_SEGMENT.cast(to.quickSegment());
                MemorySegment.copy(array, index, target, Chunk.INT, offset, n);
            } else {
                SlowPath.copy(array, index, to, offset, n, true);
            }
        } catch (RuntimeException e) {
            throw to.explain(e);
        }
    }

    public static void copyOut(Chunk from, long offset, int[] array, int index, int n) {
        try {
            if (n > 0 && n <= FEW && from.hasQuickSegment()) {
                MemorySegment source = Chunk.NATIVE_SEGMENT.cast(from.quickSegment());
                MemorySegment.copy(source, Chunk.INT, offset, array, index, n);
            } else {
                SlowPath.copy(array, index, from, offset, n, false);
            }
        } catch (RuntimeException e) {
            throw from.explain(e);
        }
    }

    /** Keeps long copies, and wrapped memory, out of the code that is compiled for a short copy. */
    @SuppressWarnings("serial") // It has no instance.
    private abstract static class SlowPath extends OutOfLine {
        static void copy(int[] array, int index, Chunk chunk, long offset, int n, boolean intoChunk) {
            copyInSteps(array, index, chunk, offset, n, intoChunk);
        }

        private static void copyInSteps(int[] array, int index, Chunk chunk, long offset, int n, boolean intoChunk) {
            for (int done = 0, step; done < n; done += step) {
                step = Math.min(n - done, STEP);
                long at = offset + (long) done * Integer.BYTES;
                if (intoChunk) {
                    MemorySegment.copy(array, index + done, chunk.own(), Chunk.INT, at, step);
                } else {
                    MemorySegment.copy(chunk.own(), Chunk.INT, at, array, index + done, step);
                }
            }
        }
    }
}
