package io.offslice.internal.memory;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Reusable heap buffers, through which bytes pass to and from code that is not the JDK's. Such code may clear, rewind
 * or keep the buffer that it is given, and must not reach an arena's memory by doing so.
 */
@SuppressWarnings("ByteBufferBackingArray") // A staging buffer is the whole of its array.
public final class Staging {
    /** Bytes. It holds the largest datagram or TLS record, and stays in the second-level cache. */
    public static final int SIZE = 64 << 10;

    /** Buffers (4 MiB). With more threads than this in such code at once, the others make garbage. */
    private static final int MOST_IDLE = 64;

    private static final Pool<ByteBuffer> POOL = new Pool<>(MOST_IDLE);

    private Staging() {}

    /** A buffer for this thread alone, with position 0 and a limit of {@code bytes} or {@link #SIZE}, if less. */
    public static ByteBuffer take(long bytes) {
        ByteBuffer buffer = POOL.poll();
        if (buffer == null) {
            buffer = ByteBuffer.allocate(SIZE);
        }
        return buffer.clear().order(ByteOrder.BIG_ENDIAN).limit((int) Math.min(bytes, SIZE));
    }

    /** As {@link #take}, filled from a chunk. */
    public static ByteBuffer copyOf(Chunk chunk, long offset, long bytes) {
        ByteBuffer buffer = take(bytes);
        Bulk.copyOut(chunk, Chunk.BYTE, offset, buffer.array(), 0, buffer.limit());
        return buffer;
    }

    public static void giveBack(ByteBuffer buffer) {
        POOL.offer(buffer);
    }
}
