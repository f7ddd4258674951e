package io.offslice.arrow;

import io.offslice.Pin;
import io.offslice.Slice;
import io.offslice.internal.io.Staging;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.ChunkBuffers;
import io.offslice.internal.memory.SliceAccess;
import java.lang.foreign.MemorySegment;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.ForeignAllocation;

/** A block as Arrow accounts for it. It holds one share, which goes with Arrow's last reference. */
final class SliceAllocation extends ForeignAllocation {
    private final Pin pin;

    private SliceAllocation(Pin pin, long bytes) {
        super(bytes, pin.segment().address());
        this.pin = pin;
    }

    /**
     * A buffer of a slice's first {@code n} elements, which the caller closes. Arrow uses the raw address, and lets go on
     * any thread. So it gets a copy of a confined arena's block, and of wrapped memory, which may be read-only, and which
     * its owner may close or truncate.
     */
    static ArrowBuf bufferOf(Slice slice, long n, BufferAllocator allocator) {
        SliceAccess access = SliceAccess.get();
        long offset = access.checkRange(slice, 0, n);
        long bytes = n * slice.elementSize();
        Chunk chunk = access.chunk(slice);
        return bytes > 0 && slice.arena().isShared() && !chunk.isWrapped()
                ? share(slice, bytes, allocator)
                : copy(chunk, offset, bytes, allocator);
    }

    private static ArrowBuf share(Slice slice, long bytes, BufferAllocator allocator) {
        Pin pin = (Pin) SliceAccess.get().pinAddress(slice);
        try {
            return allocator.wrapForeignAllocation(new SliceAllocation(pin, bytes));
        } catch (RuntimeException | Error e) {
            // Arrow releases the allocation after some failures and not after others. A pin may be closed twice.
            pin.close();
            throw e;
        }
    }

    private static ArrowBuf copy(Chunk chunk, long offset, long bytes, BufferAllocator allocator) {
        ArrowBuf copy = allocator.buffer(bytes);
        try {
            for (long done = 0; done < bytes; done += ChunkBuffers.LONGEST) {
                int n = (int) Math.min(bytes - done, ChunkBuffers.LONGEST);
                Bulk.copyOut(chunk, offset + done, MemorySegment.ofBuffer(copy.nioBuffer(done, n)), 0, n);
            }
            Staging.raiseFault(chunk);
            return copy;
        } catch (RuntimeException | Error e) {
            copy.close();
            throw e;
        }
    }

    @Override
    protected void release0() {
        pin.close();
    }
}
