package io.offslice.internal.memory;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Reusable {@link ByteBuffer}s over one chunk, since a new one is garbage. A buffer spans under 2 GiB, so a chunk is
 * covered by windows that overlap by the longest range. Each window keeps as many buffers as were ever in use at once.
 *
 * <p>A window shows the blocks of other slices too, so only the JDK's code may have one.
 */
public final class ChunkBuffers {
    /** Bytes. The longest range that a buffer can be taken for. */
    public static final int LONGEST = 1 << 29;

    /** Bytes. The most for one call of an intrinsic, during which the JVM can reach no safepoint. */
    public static final int STEP = 1 << 20;

    /** Before JDK 25, a buffer of a shared FFM arena refuses its address, even to the JDK's checksums and sockets. */
    public static final boolean SHARED_HAVE_ADDRESS = Runtime.version().feature() >= 25;

    /** A window starts at every multiple of 1 GiB. */
    private static final int STRIDE_SHIFT = 30;

    private static final long STRIDE = 1L << STRIDE_SHIFT;

    private final Chunk chunk;
    private final List<Pool<ByteBuffer>> pools;

    ChunkBuffers(Chunk chunk) {
        this.chunk = chunk;
        this.pools = new ArrayList<>();
        while (pools.size() <= chunk.size >>> STRIDE_SHIFT) {
            pools.add(new Pool<>(Integer.MAX_VALUE));
        }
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
            ByteArrays.copyIn(source.array(), source.arrayOffset() + index, chunk, offset, n);
        } else if (n > LONGEST) {
            Bulk.copyIn(MemorySegment.ofBuffer(source.slice(index, n)), 0, chunk, offset, n);
        } else if (n > 0) {
            ByteBuffer window = chunk.buffers().take(offset, n);
            put(chunk, window, window.position(), source, index, n);
            chunk.buffers().giveBack(offset, window);
        }
    }

    /** Copies {@code n} bytes, 0 or more, to below a buffer's limit. The ranges may overlap. */
    public static void copy(Chunk chunk, long offset, ByteBuffer target, int index, int n) {
        if (target.hasArray()) {
            ByteArrays.copyOut(chunk, offset, target.array(), target.arrayOffset() + index, n);
        } else if (n > LONGEST) {
            Bulk.copyOut(chunk, offset, MemorySegment.ofBuffer(target.slice(index, n)), 0, n);
        } else if (n > 0) {
            ByteBuffer window = chunk.buffers().take(offset, n);
            put(chunk, target, index, window, window.position(), n);
            chunk.buffers().giveBack(offset, window);
        }
    }

    private static void put(Chunk chunk, ByteBuffer target, int targetIndex, ByteBuffer source, int index, int n) {
        boolean backwards = n > STEP && mayStartInside(target, targetIndex, source, index, n);
        try {
            for (int done = 0, step; done < n; done += step) {
                step = Math.min(n - done, STEP);
                int at = backwards ? n - done - step : done;
                target.put(targetIndex + at, source, index + at, step);
            }
        } catch (IllegalStateException e) {
            throw chunk.explain(e);
        }
    }

    /**
     * Whether a forward copy might overwrite bytes before it had read them. Without garbage, a buffer tells its address
     * only modulo a power of two. Twice the longest range is enough to tell the two ways of overlapping apart.
     */
    private static boolean mayStartInside(ByteBuffer target, int targetIndex, ByteBuffer source, int index, int n) {
        int unit = 2 * LONGEST;
        return source.isDirect()
                && target.isDirect()
                && ((target.alignmentOffset(targetIndex, unit) - source.alignmentOffset(index, unit)) & (unit - 1)) < n;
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
