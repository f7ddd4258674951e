package io.offslice.bench.service;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.buffer.Unpooled;
import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.NettyAllocators;
import java.time.Duration;
import java.util.Arrays;

/** Numbered blocks of offslice or of Netty. What is left in them goes with the JVM. */
final class Store {
    /** Far above the day's peak: the default, the size of the heap, is not. */
    private static final long LIMIT_BYTES = 8L << 30;

    /** A small part of the quiet, as a few minutes are of a night. */
    private static final Duration IDLE = Duration.ofMillis(200);

    /** It is shared, since Netty's allocators serve any thread too. */
    private final SliceArena arena =
            SliceArena.builder().shared().limit(LIMIT_BYTES).build();

    private final ByteBufAllocator allocator;
    private final boolean isOffslice;
    private final Object[] slots;

    Store(Implementation implementation, int slotCount) {
        allocator = NettyAllocators.of(implementation);
        isOffslice = implementation.library() == Library.OFFSLICE;
        slots = new Object[slotCount];
        Arrays.setAll(slots, _ -> isOffslice ? ByteSlice.nil(arena) : Unpooled.EMPTY_BUFFER);
    }

    /** Makes a block in an empty slot, and writes all of it. */
    void allocate(int slot, int bytes) {
        slots[slot] = slots[slot] instanceof ByteSlice slice
                ? slice.remake(bytes).fill((byte) 1)
                : allocator.directBuffer(bytes).writeZero(bytes);
    }

    /** Empties a slot, and returns its block's length. */
    long release(int slot) {
        if (slots[slot] instanceof ByteSlice slice) {
            long length = slice.len();
            slice.release();
            return length;
        }
        ByteBuf buffer = (ByteBuf) slots[slot];
        int length = buffer.writerIndex();
        buffer.release();
        return length;
    }

    /** Does what the allocator offers a service with time on its hands. Netty's adaptive one has no such call. */
    void trim() {
        if (isOffslice) {
            arena.trimIdle(IDLE);
        } else if (allocator instanceof PooledByteBufAllocator pooled) {
            pooled.trimCurrentThreadCache();
        }
    }
}
