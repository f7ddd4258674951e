package io.offslice;

import io.offslice.internal.arena.Span;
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
    public void lend(Object slice) {
        ((Slice) slice).lend();
    }

    @Override
    public boolean seal(Object header, long to) {
        Slice slice = (Slice) header;
        slice.checkAccess();
        long block = slice.block;
        Span span = slice.allocator().spanOf(block);
        // Another holder's appends could not be stopped, unless an earlier seal has stopped them already.
        if (slice.allocator().isShared(block) && span.sealedEnd(block) == 0) {
            return false;
        }
        slice.prepareToShare();
        slice.stop = 0;
        span.seal(block, slice.offsetOf(to));
        return true;
    }

    @Override
    public void unseal(Object header) {
        Slice slice = (Slice) header;
        slice.allocator().spanOf(slice.block).unseal(slice.block);
    }

    @Override
    public long pin(Object slice) {
        return Headers.retain((Slice) slice);
    }

    @Override
    public void unpin(Object slice, long pin) {
        Headers.release((Slice) slice, pin);
    }
}
