package io.offslice.internal.memory;

import java.lang.foreign.Arena;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The source of native mode. A chunk is a range of the {@link Region}, with an FFM arena to end its borrowed views. */
record RegionSource(boolean shared) implements MemorySource {
    @Override
    @SuppressWarnings({"restricted", "MustBeClosedChecker"}) // The chunk closes it.
    public @Nullable Chunk take(long bytes) {
        long base = Region.take(bytes);
        if (base < 0) {
            return null;
        }
        Arena lifetime = shared ? Arena.ofShared() : Arena.ofConfined();
        return new Chunk(Region.ALL.reinterpret(lifetime, null), base, bytes, lifetime, true);
    }

    @Override
    public boolean giveBack(Chunk chunk) {
        if (!chunk.close()) {
            return false;
        }
        Region.giveBack(chunk.base, chunk.size);
        return true;
    }

    @Override
    public boolean canDiscard() {
        return true;
    }

    @Override
    public boolean discard(Chunk chunk, long offset, long bytes) {
        Objects.checkFromIndexSize(offset - chunk.base, bytes, chunk.size);
        // The range of a chunk that has been given back may be another's by now.
        return chunk.segment().scope().isAlive() && Region.discard(offset, bytes);
    }
}
