package io.offslice.internal.memory;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chunks with a size and no memory, for tests of bookkeeping. It counts in pages. */
public final class PaperSource implements MemorySource {
    public final List<Long> taken = new ArrayList<>();
    public final List<Long> returned = new ArrayList<>();

    /** The longest chunk that it grants. */
    public long most = Long.MAX_VALUE;

    /** Whether every chunk is in use by a channel. */
    public boolean busy;

    @Override
    public @Nullable Chunk take(long bytes) {
        if (bytes / ALIGNMENT > most) {
            return null;
        }
        taken.add(bytes / ALIGNMENT);
        return new Chunk(MemorySegment.NULL, 0, bytes, null, false);
    }

    @Override
    public boolean giveBack(Chunk chunk) {
        return !busy && returned.add(chunk.size / ALIGNMENT);
    }
}
