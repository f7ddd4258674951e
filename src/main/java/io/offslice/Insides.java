package io.offslice;

import io.offslice.internal.memory.ByteAccess;
import io.offslice.internal.memory.Chunk;

/** Opens a slice to the bridges. */
final class Insides extends ByteAccess {
    static final Insides INSTANCE = new Insides();

    private Insides() {}

    @Override
    public Chunk chunk(Object slice) {
        return ((Slice) slice).chunk;
    }

    @Override
    public long offset(Object slice) {
        return ((Slice) slice).offset;
    }

    @Override
    public void checkReadable(Object slice) {
        Builtins.checkSource((Slice) slice, (Slice) slice);
    }

    @Override
    public long pin(Object slice) {
        Slice header = (Slice) slice;
        header.checkAccess();
        long block = header.block;
        if (block > 0) {
            header.allocator.retain(block);
        }
        return block;
    }

    @Override
    public void unpin(Object slice, long pin) {
        if (pin > 0) {
            ((Slice) slice).allocator.release(pin);
        }
    }
}
