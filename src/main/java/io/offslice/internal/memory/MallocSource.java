package io.offslice.internal.memory;

import java.lang.foreign.Arena;
import org.jspecify.annotations.Nullable;

/** The default source. Each chunk has an FFM arena of its own, because closing one is the only way to free. */
record MallocSource(boolean shared) implements MemorySource {
    @Override
    @SuppressWarnings("MustBeClosedChecker") // The chunk closes it.
    public @Nullable Chunk take(long bytes) {
        Arena lifetime = shared ? Arena.ofShared() : Arena.ofConfined();
        try {
            return new Chunk(lifetime.allocate(bytes, ALIGNMENT), 0, bytes, lifetime, false);
        } catch (OutOfMemoryError refused) {
            lifetime.close();
            return null;
        }
    }

    @Override
    public boolean giveBack(Chunk chunk) {
        // A call that an error cut short may be repeated.
        return !chunk.segment().scope().isAlive() || chunk.close();
    }
}
