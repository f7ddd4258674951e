package io.offslice.bench.service;

import io.netty.buffer.*;
import io.offslice.*;
import io.offslice.bench.harness.*;
import java.time.Duration;
import java.util.Arrays;

/** One allocator's blocks, in numbered slots. What is left in them goes with the JVM. */
interface Store {
    static Store of(Implementation implementation, int slots) {
        return implementation.library() == Library.OFFSLICE
                ? new Slices(slots)
                : new Buffers(NettyAllocators.of(implementation), slots);
    }

    /** Makes a block in an empty slot. */
    void allocate(int slot, int bytes);

    void write(int slot, int at, byte[] source, int length);

    /** Empties a slot, and returns its block's last byte. */
    byte release(int slot);

    /** Does what the allocator offers a service with time on its hands. */
    void trim();

    /** A shared arena, since Netty's allocators serve any thread too. */
    final class Slices implements Store {
        /** Far above the day's peak: the default, the size of the heap, is not. */
        private static final long LIMIT_BYTES = 8L << 30;

        /** A small part of the quiet, as a few minutes are of a night. */
        private static final Duration IDLE = Duration.ofMillis(200);

        private final SliceArena arena =
                SliceArena.builder().shared().limit(LIMIT_BYTES).build();
        private final ByteSlice[] slots;

        Slices(int slotCount) {
            slots = new ByteSlice[slotCount];
            Arrays.setAll(slots, _ -> ByteSlice.nil(arena));
        }

        @Override
        public void allocate(int slot, int bytes) {
            slots[slot].remake(bytes);
        }

        @Override
        public void write(int slot, int at, byte[] source, int length) {
            slots[slot].copyFrom(at, source, 0, length);
        }

        @Override
        public byte release(int slot) {
            byte read = slots[slot].get(slots[slot].len() - 1);
            slots[slot].release();
            return read;
        }

        @Override
        public void trim() {
            arena.trimIdle(IDLE);
        }
    }

    /** Netty's direct buffers. */
    final class Buffers implements Store {
        private final ByteBufAllocator allocator;
        private final ByteBuf[] slots;

        Buffers(ByteBufAllocator allocator, int slotCount) {
            this.allocator = allocator;
            slots = new ByteBuf[slotCount];
        }

        @Override
        public void allocate(int slot, int bytes) {
            slots[slot] = allocator.directBuffer(bytes);
        }

        @Override
        public void write(int slot, int at, byte[] source, int length) {
            slots[slot].setBytes(at, source, 0, length);
        }

        @Override
        public byte release(int slot) {
            byte read = slots[slot].getByte(slots[slot].capacity() - 1);
            slots[slot].release();
            return read;
        }

        /** The adaptive allocator has no such call. */
        @Override
        public void trim() {
            if (allocator instanceof PooledByteBufAllocator pooled) {
                pooled.trimCurrentThreadCache();
            }
        }
    }
}
