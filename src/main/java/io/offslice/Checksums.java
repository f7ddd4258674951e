package io.offslice;

import io.offslice.internal.go.Panics;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.ChunkBuffers;
import io.offslice.internal.memory.Staging;
import java.nio.ByteBuffer;
import java.util.zip.Checksum;

/** Feeds a slice of bytes to a checksum: in place where that is safe and works, and staged otherwise. */
@SuppressWarnings("ByteBufferBackingArray") // A staging buffer is the whole of its array.
final class Checksums {
    /** Before JDK 25, the JDK's checksums refuse the buffers of a shared FFM arena. */
    private static final boolean TAKE_SHARED = Runtime.version().feature() >= 25;

    private Checksums() {}

    static long update(Slice slice, Checksum checksum, long from, long to) {
        boolean trusted = ChunkBuffers.mayShow(checksum);
        long at = from;
        do {
            // Each time, since the checksum may run code that changes the slice.
            Builtins.checkSource(slice, slice);
            Panics.checkSlice(from, to, slice.len, slice.cap);
            if (at < to) {
                Chunk chunk = slice.chunk;
                at += trusted && (TAKE_SHARED || !(slice.arena().isShared() || chunk.isWrapped()))
                        ? updateInPlace(checksum, chunk, slice.offset + at, to - at)
                        : updateStaged(checksum, chunk, slice.offset + at, to - at);
            }
        } while (at < to);
        return checksum.getValue();
    }

    private static int updateInPlace(Checksum checksum, Chunk chunk, long offset, long bytes) {
        int n = (int) Math.min(bytes, ChunkBuffers.LONGEST);
        ChunkBuffers windows = chunk.buffers();
        ByteBuffer buffer = windows.take(offset, n);
        try {
            checksum.update(buffer);
        } catch (IllegalStateException e) {
            throw chunk.explain(e);
        }
        windows.giveBack(offset, buffer);
        return n;
    }

    private static int updateStaged(Checksum checksum, Chunk chunk, long offset, long bytes) {
        ByteBuffer buffer = Staging.copyOf(chunk, offset, bytes);
        int n = buffer.limit();
        checksum.update(buffer.array(), 0, n);
        Staging.giveBack(buffer);
        return n;
    }
}
