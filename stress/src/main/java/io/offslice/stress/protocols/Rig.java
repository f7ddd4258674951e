package io.offslice.stress.protocols;

import io.offslice.ArenaStats;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A shared arena that one trial has to itself, so that its counts are exact. Trials reuse them: arenas are dear. */
final class Rig {
    private static final Queue<Rig> IDLE = new ConcurrentLinkedQueue<>();

    final SliceArena arena = SliceArena.ofShared();
    private final ArenaStats stats = arena.stats();

    /** Statistics never go below 0. With this live, a one-long block that is freed twice counts as -1. */
    private final LongSlice sentinel = LongSlice.make(arena, 1);

    private Rig() {}

    static Rig take() {
        return Objects.requireNonNullElseGet(IDLE.poll(), Rig::new);
    }

    long liveBlocks() {
        return stats.refresh().liveBlocks() - sentinel.len();
    }

    /** Closes the trial's slices and returns the blocks left. */
    long finish(LongSlice... slices) {
        for (LongSlice slice : slices) {
            slice.close();
        }
        long left = liveBlocks();
        IDLE.add(this);
        return left;
    }
}
