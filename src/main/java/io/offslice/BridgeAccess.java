package io.offslice;

import io.offslice.internal.memory.ByteAccess;
import io.offslice.internal.memory.Chunk;

/** Opens a slice to the bridges. */
final class BridgeAccess extends ByteAccess {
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
    public long pin(Object slice) {
        return Headers.pin((Slice) slice);
    }

    @Override
    public void unpin(Object slice, long pin) {
        Headers.unpin((Slice) slice, pin);
    }
}
