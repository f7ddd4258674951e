package io.offslice;

import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.SliceAccess;

/** Opens a slice to the bridges. */
final class BridgeAccess extends SliceAccess {
    static final BridgeAccess INSTANCE = new BridgeAccess();

    private BridgeAccess() {}

    @Override
    public Chunk chunk(Object slice) {
        return ((Slice) slice).chunk;
    }

    @Override
    public long offset(Object slice) {
        return ((Slice) slice).start;
    }

    @Override
    public void checkReadable(Object slice) {
        Builtins.checkSource((Slice) slice, (Slice) slice);
    }

    @Override
    public long checkRange(Object slice, long from, long to) {
        return ByteBuffers.checkReadable((Slice) slice, from, to);
    }

    @Override
    public void lend(Object slice) {
        ((Slice) slice).lend();
    }

    @Override
    public Pin pinAddress(Object slice) {
        return ((Slice) slice).pin().holdChunk();
    }

    @Override
    public void wrap(Object header, Chunk chunk) {
        Slice slice = (Slice) header;
        slice.checkAccess();
        Builtins.wrap(slice, chunk);
    }

    @Override
    public long retain(Object header, long n) {
        Slice slice = (Slice) header;
        return n > 0 && Builtins.mayMove(slice, n) ? Headers.retain(slice) : Header.NIL;
    }

    @Override
    public void release(Object slice, long retained) {
        Headers.release((Slice) slice, retained);
    }
}
