package io.offslice.internal.memory;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.lang.invoke.VarHandle;

/**
 * Atomic access to little-endian ints and longs in a chunk. In both modes it goes through the chunk's own segment, which
 * checks bounds, alignment, liveness and write permission.
 */
public final class Atomics {
    private static final VarHandle INTS = JAVA_INT.withOrder(LITTLE_ENDIAN).varHandle();
    private static final VarHandle LONGS = JAVA_LONG.withOrder(LITTLE_ENDIAN).varHandle();

    /** Always 0, which the JIT cannot know. Adding it keeps a load apart from its use, for the reason in {@link Chunk}. */
    @SuppressWarnings("FieldCanBeFinal")
    private static int opaqueZero;

    private Atomics() {}

    public static int getIntAcquire(Chunk chunk, long offset) {
        try {
            return (int) INTS.getAcquire(chunk.own(), offset) + opaqueZero;
        } catch (RuntimeException e) {
            throw explain(chunk, offset, Integer.BYTES, e);
        }
    }

    public static long getLongAcquire(Chunk chunk, long offset) {
        try {
            return (long) LONGS.getAcquire(chunk.own(), offset) + opaqueZero;
        } catch (RuntimeException e) {
            throw explain(chunk, offset, Long.BYTES, e);
        }
    }

    public static void setIntRelease(Chunk chunk, long offset, int value) {
        try {
            INTS.setRelease(chunk.own(), offset, value);
        } catch (RuntimeException e) {
            throw explain(chunk, offset, Integer.BYTES, e);
        }
    }

    public static void setLongRelease(Chunk chunk, long offset, long value) {
        try {
            LONGS.setRelease(chunk.own(), offset, value);
        } catch (RuntimeException e) {
            throw explain(chunk, offset, Long.BYTES, e);
        }
    }

    public static boolean compareAndSetInt(Chunk chunk, long offset, int expected, int value) {
        if (chunk.isWrapped()) {
            throwIfFaulted(getIntAcquire(chunk, offset));
        }
        try {
            return INTS.compareAndSet(chunk.own(), offset, expected, value);
        } catch (RuntimeException e) {
            throw explain(chunk, offset, Integer.BYTES, e);
        }
    }

    public static boolean compareAndSetLong(Chunk chunk, long offset, long expected, long value) {
        if (chunk.isWrapped()) {
            throwIfFaulted(getLongAcquire(chunk, offset));
        }
        try {
            return LONGS.compareAndSet(chunk.own(), offset, expected, value);
        } catch (RuntimeException e) {
            throw explain(chunk, offset, Long.BYTES, e);
        }
    }

    public static int getAndAddInt(Chunk chunk, long offset, int delta) {
        if (chunk.isWrapped()) {
            throwIfFaulted(getIntAcquire(chunk, offset));
        }
        try {
            return (int) INTS.getAndAdd(chunk.own(), offset, delta);
        } catch (RuntimeException e) {
            throw explain(chunk, offset, Integer.BYTES, e);
        }
    }

    public static long getAndAddLong(Chunk chunk, long offset, long delta) {
        if (chunk.isWrapped()) {
            throwIfFaulted(getLongAcquire(chunk, offset));
        }
        try {
            return (long) LONGS.getAndAdd(chunk.own(), offset, delta);
        } catch (RuntimeException e) {
            throw explain(chunk, offset, Long.BYTES, e);
        }
    }

    /**
     * Throws {@link InternalError} now, if the value was just loaded from beyond the end of a truncated, mapped file.
     *
     * <p>HotSpot turns that fault into this error for every load and store, but for a compare-and-set only in compiled
     * code: its interpreter dies. So a load goes first. The error of a load can be thrown late, but no later than the
     * return of a native method, and {@code holdsLock} is a cheap one that changes nothing. Its argument depends on the
     * value so that the JIT cannot drop the load.
     */
    @CanIgnoreReturnValue
    private static boolean throwIfFaulted(long loaded) {
        return Thread.holdsLock(loaded == 0 ? INTS : LONGS);
    }

    private static RuntimeException explain(Chunk chunk, long offset, int width, RuntimeException failure) {
        RuntimeException cause = chunk.explain(failure);
        return cause instanceof IllegalArgumentException && chunk.address(offset) % width != 0
                ? OutOfLine.build(() -> misaligned(cause, chunk.address(offset), width))
                : cause;
    }

    private static RuntimeException misaligned(RuntimeException cause, long address, long width) {
        return new IllegalArgumentException(
                "misaligned atomic access: the address 0x" + Long.toHexString(address) + " is not a multiple of "
                        + width,
                cause);
    }
}
