package io.offslice.bench.workload;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import java.util.Arrays;

/** One contender's way to make a block of bytes and give it back. Only Netty leaves a new block's contents dirty. */
interface Blocks {
    /** Makes a block, writes the stamp at its start, reads it back, and releases the block. */
    byte cycle(int bytes, byte stamp, Sink sink);

    /** Blocks that one thread can make and another release. They wait in numbered slots. */
    interface Portable extends Blocks {
        int SLOTS = 1024;

        /** Makes a block in an empty slot and stamps it. */
        void make(int slot, int bytes, byte stamp);

        /** Releases a slot's block and returns its stamp. */
        byte release(int slot);
    }

    /** Slices, with one reused header for each slot. */
    final class Slices implements Portable {
        private final ByteSlice header;
        private final ByteSlice[] slots;

        Slices(SliceArena arena) {
            header = ByteSlice.nil(arena);
            slots = new ByteSlice[SLOTS];
            Arrays.setAll(slots, _ -> ByteSlice.nil(arena));
        }

        @Override
        public byte cycle(int bytes, byte stamp, Sink sink) {
            ByteSlice block = header.remake(bytes);
            block.set(0, stamp);
            sink.consume(block);
            byte read = block.get(0);
            block.release();
            return read;
        }

        @Override
        public void make(int slot, int bytes, byte stamp) {
            slots[slot].remake(bytes).set(0, stamp);
        }

        @Override
        public byte release(int slot) {
            ByteSlice block = slots[slot];
            byte read = block.get(0);
            block.release();
            return read;
        }
    }

    /** Arrays, left to the collector. */
    final class OnHeap implements Blocks {
        @Override
        public byte cycle(int bytes, byte stamp, Sink sink) {
            long[] block = new long[bytes / Long.BYTES];
            block[0] = stamp;
            sink.consume(block);
            return (byte) block[0];
        }
    }
}
