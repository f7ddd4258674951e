package io.offslice.bench.workload;

import io.netty.buffer.AdaptiveByteBufAllocator;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.util.concurrent.FastThreadLocalThread;
import io.netty.util.internal.PlatformDependent;

/** Netty's two allocators, one of each for all threads. */
public final class NettyAllocators {
    private static final ByteBufAllocator ADAPTIVE = new AdaptiveByteBufAllocator(true, true);

    private NettyAllocators() {}

    /** Returns the contender's allocator, and refuses to if it would run on its slow paths. */
    public static ByteBufAllocator of(Contender contender) {
        if (!PlatformDependent.hasUnsafe() || !FastThreadLocalThread.currentThreadWillCleanupFastThreadLocals()) {
            throw new IllegalStateException(
                    "Netty needs Unsafe and a FastThreadLocalThread: start JMH with ./run bench jmh");
        }
        return contender == Contender.NETTY_ADAPTIVE ? ADAPTIVE : PooledByteBufAllocator.DEFAULT;
    }

    /** Returns a direct buffer that is not among the random few that the leak detector wraps, which would slow a whole run. */
    public static ByteBuf longLived(ByteBufAllocator allocator, int bytes) {
        ByteBuf buffer = allocator.directBuffer(bytes);
        while (buffer.unwrap() != null) {
            buffer.release();
            buffer = allocator.directBuffer(bytes);
        }
        return buffer;
    }
}
