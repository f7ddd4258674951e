package io.offslice.testing;

import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.MemorySource;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A real memory source that keeps books, and fails the calls it is told to. */
public final class FlakySource implements MemorySource {
    /** The size of every chunk handed out, in order. */
    public final List<Long> taken = new ArrayList<>();

    /** Which calls fail, counting both kinds from 0. */
    public IntPredicate fails = _ -> false;

    public int calls;
    public long outstanding;
    public long discarded;

    private final MemorySource real;

    public FlakySource(boolean shared) {
        real = MemorySource.of(shared);
    }

    @Override
    public @Nullable Chunk take(long bytes) {
        Chunk chunk = fails.test(calls++) ? null : real.take(bytes);
        if (chunk != null) {
            taken.add(bytes);
            outstanding += bytes;
        }
        return chunk;
    }

    @Override
    public boolean giveBack(Chunk chunk) {
        if (fails.test(calls++) || !real.giveBack(chunk)) {
            return false;
        }
        outstanding -= chunk.size;
        return true;
    }

    @Override
    public boolean canDiscard() {
        return real.canDiscard();
    }

    @Override
    public boolean discard(Chunk chunk, long offset, long bytes) {
        discarded += bytes;
        return real.discard(chunk, offset, bytes);
    }
}
