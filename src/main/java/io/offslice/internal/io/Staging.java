package io.offslice.internal.io;

import io.offslice.internal.memory.ByteArrays;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.Pool;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Reusable heap buffers, through which bytes pass to and from code that is not the JDK's. Such code may clear, rewind
 * or keep the buffer that it is given, and must not reach an arena's memory by doing so.
 */
@SuppressWarnings("ByteBufferBackingArray") // A staging buffer is the whole of its array.
public final class Staging {
    /** Bytes. It holds the largest datagram or TLS record, and stays in the second-level cache. */
    static final int SIZE = 64 << 10;

    /** Buffers (4 MiB). With more threads than this in such code at once, the others make garbage. */
    static final int MOST_IDLE = 64;

    private static final Pool<ByteBuffer> POOL = new Pool<>(MOST_IDLE);

    private Staging() {}

    /** Whether an object is of a class of {@code java.base}, which keeps to a buffer's range and does not keep it. */
    public static boolean isTrusted(Object user) {
        return user.getClass().getModule() == Object.class.getModule();
    }

    /** A buffer for this thread alone, with position 0 and a limit of {@code bytes} or {@link #SIZE}, if less. */
    public static ByteBuffer take(long bytes) {
        ByteBuffer buffer = POOL.poll();
        if (buffer == null) {
            buffer = ByteBuffer.allocate(SIZE);
        }
        return buffer.clear().order(ByteOrder.BIG_ENDIAN).limit((int) Math.min(bytes, SIZE));
    }

    /** Not for a buffer whose user has failed, or broken its contract: that may still be using it. */
    public static void giveBack(ByteBuffer buffer) {
        POOL.offer(buffer);
    }

    /** Puts as much of a range in a buffer as fits, and returns how much that was. */
    static int put(Chunk chunk, long offset, long bytes, ByteBuffer buffer) {
        int n = (int) Math.min(bytes, buffer.remaining());
        ByteArrays.copyOut(chunk, offset, buffer.array(), buffer.position(), n);
        raiseFault(chunk);
        buffer.position(buffer.position() + n);
        return n;
    }

    /**
     * A copy from a mapped file that was cut short stops early, and HotSpot throws only later, at the latest when a
     * native method returns. That must come before anyone sees what the target's last user left in it.
     */
    public static void raiseFault(Chunk source) {
        if (source.isWrapped()) {
            long _ = Runtime.getRuntime().maxMemory();
        }
    }
}
