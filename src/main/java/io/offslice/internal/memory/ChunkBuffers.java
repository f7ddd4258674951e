package io.offslice.internal.memory;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;

/**
 * Reusable {@link ByteBuffer}s over one chunk, since a new one is garbage. A buffer spans under 2 GiB, so a chunk is
 * covered by windows that overlap by the longest range. Each window keeps as many buffers as were ever in use at once.
 *
 * <p>A window shows the blocks of other slices too, so only the JDK's code may have one; see {@link Staging}.
 */
public final class ChunkBuffers {
    /** Bytes. The longest range that a buffer can be taken for. */
    public static final int LONGEST = 1 << 29;

    /** A window starts at every multiple of 1 GiB. */
    private static final int STRIDE_SHIFT = 30;

    private static final long STRIDE = 1L << STRIDE_SHIFT;

    private final Chunk chunk;
    private final List<Pool<ByteBuffer>> pools;

    ChunkBuffers(Chunk chunk) {
        this.chunk = chunk;
        this.pools = Stream.generate(() -> new Pool<ByteBuffer>(Integer.MAX_VALUE))
                .limit((chunk.size >>> STRIDE_SHIFT) + 1)
                .toList();
    }

    /** Whether an object is of a class of {@code java.base}, which keeps to a buffer's range and does not keep it. */
    public static boolean mayShow(Object user) {
        return user.getClass().getModule() == Object.class.getModule();
    }

    /** Fails now, as a copy from it would later, if a buffer's memory is closed or confined to another thread. */
    public static void checkReadable(ByteBuffer source) {
        if (source.limit() > 0) {
            source.get(0);
        }
    }

    /** Copies {@code n} bytes, 0 or more, from below a buffer's limit. The ranges may overlap. */
    public static void copy(ByteBuffer source, int index, Chunk chunk, long offset, int n) {
        if (source.hasArray()) {
            Bulk.copyIn(source.array(), source.arrayOffset() + index, chunk, Chunk.BYTE, offset, n);
        } else if (n > 0) {
            ByteBuffer window = chunk.buffers().takeAny(offset, n);
            put(chunk, window, window.position(), source, index, n);
            chunk.buffers().giveBackAny(offset, n, window);
        }
    }

    /** Copies {@code n} bytes, 0 or more, to below a buffer's limit. The ranges may overlap. */
    public static void copy(Chunk chunk, long offset, ByteBuffer target, int index, int n) {
        if (target.hasArray()) {
            Bulk.copyOut(chunk, Chunk.BYTE, offset, target.array(), target.arrayOffset() + index, n);
        } else if (n > 0) {
            ByteBuffer window = chunk.buffers().takeAny(offset, n);
            put(chunk, target, index, window, window.position(), n);
            chunk.buffers().giveBackAny(offset, n, window);
        }
    }

    private static void put(Chunk chunk, ByteBuffer target, int targetIndex, ByteBuffer source, int index, int n) {
        try {
            target.put(targetIndex, source, index, n);
        } catch (IllegalStateException e) {
            throw chunk.explain(e);
        }
    }

    /** A copy that may overlap cannot go in pieces, so a range too long for a window gets a buffer of its own. */
    private ByteBuffer takeAny(long offset, int bytes) {
        return bytes <= LONGEST
                ? take(offset, bytes)
                : chunk.segment().asSlice(offset, bytes).asByteBuffer();
    }

    private void giveBackAny(long offset, int bytes, ByteBuffer buffer) {
        if (bytes <= LONGEST) {
            giveBack(offset, buffer);
        }
    }

    /** A buffer for this thread alone, whose position and limit enclose the range. */
    public ByteBuffer take(long offset, int bytes) {
        long distance = offset - chunk.base;
        long start = distance & -STRIDE;
        ByteBuffer buffer = poolOf(offset).poll();
        if (buffer == null) {
            buffer = chunk.segment()
                    .asSlice(chunk.base + start, Math.min(chunk.size - start, STRIDE + LONGEST))
                    .asByteBuffer();
        }
        int position = (int) (distance - start);
        return buffer.limit(position + bytes).position(position);
    }

    /** Takes back a buffer, given the offset that it was taken for. */
    public void giveBack(long offset, ByteBuffer buffer) {
        poolOf(offset).offer(buffer);
    }

    private Pool<ByteBuffer> poolOf(long offset) {
        return pools.get((int) ((offset - chunk.base) >>> STRIDE_SHIFT));
    }
}
