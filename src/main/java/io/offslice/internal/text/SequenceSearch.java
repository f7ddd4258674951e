package io.offslice.internal.text;

import io.offslice.internal.memory.Chunk;

/** Search for a sequence of bytes. A result counts from the offset, or is -1. */
public final class SequenceSearch {
    private SequenceSearch() {}

    public static long indexOf(Chunk chunk, long offset, long length, Object sought, long soughtOffset, long size) {
        for (long at = 0; at <= length - size; at++) {
            if (Comparison.equal(chunk, offset + at, sought, soughtOffset, size)) {
                return at;
            }
        }
        return -1;
    }

    public static long lastIndexOf(Chunk chunk, long offset, long length, Object sought, long soughtOffset, long size) {
        for (long at = length - size; at >= 0; at--) {
            if (Comparison.equal(chunk, offset + at, sought, soughtOffset, size)) {
                return at;
            }
        }
        return -1;
    }
}
