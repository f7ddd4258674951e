package io.offslice.internal.memory;

import java.lang.foreign.Arena;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The source of native mode. A chunk is a range of the {@link Region}, with an FFM arena to end its borrowed views. */
final class RegionSource implements MemorySource {
    /** Read here, so that the region is set up with the first arena and not deep in some later call's stack. */
    private final RangeAllocator ranges = Region.RANGES;

    private final boolean shared;

    RegionSource(boolean shared) {
        this.shared = shared;
    }

    @Override
    @SuppressWarnings({"restricted", "MustBeClosedChecker"}) // The chunk closes it.
    public @Nullable Chunk take(long bytes) {
        long base = Region.MACHINE > 0 && bytes > Region.MACHINE ? -1 : ranges.take(bytes);
        if (base < 0) {
            return null;
        }
        Arena lifetime = shared ? Arena.ofShared() : Arena.ofConfined();
        // The segment ends with the chunk, since what lies beyond may allow no access.
        Chunk chunk = new Chunk(Region.ALL.reinterpret(base + bytes, lifetime, null), base, bytes, lifetime, true);
        // A write that raced with an arena's close may have landed after the range was given back. And an old kernel
        // keeps locked pages, contents and all.
        if (!ranges.discard(base, ranges.lengthFor(bytes))) {
            Zeroes.fill(chunk, base, bytes);
        }
        return chunk;
    }

    @Override
    public boolean giveBack(Chunk chunk) {
        // A call that an error cut short may be repeated, and by then the range may be another's.
        if (!isOpen(chunk)) {
            return true;
        }
        if (chunk.segment().isAccessibleBy(Thread.currentThread())) {
            if (!chunk.close()) {
                return false;
            }
        } else if (!chunk.abandon()) {
            return true;
        }
        ranges.giveBack(chunk.base, chunk.size);
        return true;
    }

    @Override
    public boolean canDiscard() {
        return true;
    }

    @Override
    public boolean discard(Chunk chunk, long offset, long bytes) {
        Objects.checkFromIndexSize(offset - chunk.base, bytes, chunk.size);
        return isOpen(chunk) && ranges.discard(offset, bytes);
    }

    private static boolean isOpen(Chunk chunk) {
        return chunk.segment().scope().isAlive();
    }
}
