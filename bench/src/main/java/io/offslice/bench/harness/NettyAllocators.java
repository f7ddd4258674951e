package io.offslice.bench.harness;

import io.netty.buffer.AdaptiveByteBufAllocator;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.PooledByteBufAllocator;

/** Netty's two allocators, one of each for all threads. */
public final class NettyAllocators {
    private static final ByteBufAllocator ADAPTIVE = new AdaptiveByteBufAllocator(true, true);

    private NettyAllocators() {}

    /** Returns the allocator of one of Netty's implementations. */
    public static ByteBufAllocator of(Implementation implementation) {
        return implementation.isAdaptive() ? ADAPTIVE : PooledByteBufAllocator.DEFAULT;
    }

    /** Returns a new allocator of the implementation's kind, which has pooled nothing yet. */
    public static ByteBufAllocator create(Implementation implementation) {
        return implementation.isAdaptive()
                ? new AdaptiveByteBufAllocator(true, true)
                : new PooledByteBufAllocator(true);
    }

    /** Returns a direct buffer that is not among the random few that the leak detector wraps, which would slow a whole run. */
    public static ByteBuf longLived(Implementation implementation, int bytes) {
        ByteBufAllocator allocator = of(implementation);
        ByteBuf buffer = allocator.directBuffer(bytes);
        while (buffer.unwrap() != null) {
            buffer.release();
            buffer = allocator.directBuffer(bytes);
        }
        return buffer;
    }
}
