package io.offslice;

import io.offslice.internal.arena.Span;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.SliceAccess;
import java.lang.invoke.VarHandle;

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
    public boolean seal(Object header, long to) {
        Slice slice = (Slice) header;
        slice.checkAccess();
        long block = slice.block;
        Span span = slice.allocator().spanOf(block);
        slice.prepareToShare();
        slice.stop = 0;
        // A thread that is taking an alias either shows in the share count below, or copies this stop.
        VarHandle.fullFence();
        // Under the seals' own lock, so that another thread cannot take back the earlier seal in between.
        synchronized (span) {
            // Another holder's appends could not be stopped, unless an earlier seal has stopped them already.
            if (slice.allocator().isShared(block) && span.sealedEnd(block) == 0) {
                return false;
            }
            span.seal(block, slice.offsetOf(to));
        }
        return true;
    }

    @Override
    public void unseal(Object header) {
        Slice slice = (Slice) header;
        try {
            slice.checkAccess();
            slice.allocator().spanOf(slice.block).unseal(slice.block);
        } catch (IllegalStateException e) {
            // Another thread may close the arena at any moment, and its seals go with it.
            if (slice.allocator().isOpen()) {
                throw e;
            }
        }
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
