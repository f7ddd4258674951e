package io.offslice.internal.io;

import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.ChunkBuffers;
import java.nio.ByteBuffer;
import java.util.zip.Checksum;

/** Feeds a range to a checksum, a step at a time: in place where that is safe and works, and staged otherwise. */
public final class Checksums {
    private Checksums() {}

    /**
     * Adds the start of a range, and returns how much.
     *
     * @param shared whether the chunk belongs to a shared arena
     */
    public static int step(Checksum checksum, Chunk chunk, long offset, long bytes, boolean shared) {
        // Wrapped memory may be a mapped file that was cut short, and a fault in a checksum's intrinsic kills the JVM.
        return Staging.isTrusted(checksum) && !chunk.isWrapped() && (ChunkBuffers.SHARED_HAVE_ADDRESS || !shared)
                ? inPlace(checksum, chunk, offset, bytes)
                : staged(checksum, chunk, offset, bytes);
    }

    private static int inPlace(Checksum checksum, Chunk chunk, long offset, long bytes) {
        int n = (int) Math.min(bytes, ChunkBuffers.STEP);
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

    @SuppressWarnings("ByteBufferBackingArray") // A staging buffer is the whole of its array.
    private static int staged(Checksum checksum, Chunk chunk, long offset, long bytes) {
        ByteBuffer buffer = Staging.take(bytes);
        int n = Staging.put(chunk, offset, bytes, buffer);
        checksum.update(buffer.array(), 0, n);
        Staging.giveBack(buffer);
        return n;
    }
}
