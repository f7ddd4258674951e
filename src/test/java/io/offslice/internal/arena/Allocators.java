package io.offslice.internal.arena;

import io.offslice.ArenaLimitException;
import io.offslice.internal.memory.MemorySource;
import java.util.List;

/** Allocators with no arena around them. */
final class Allocators {
    private Allocators() {}

    static Allocator of(MemorySource source, boolean shared, long limit) {
        return new Allocator(
                new Allocator.Settings(
                        "test",
                        shared,
                        false,
                        limit,
                        0,
                        List.of(),
                        System::nanoTime,
                        refusal -> new ArenaLimitException(refusal.label())),
                source);
    }

    static int cached(Cache cache, int sizeClass) {
        return cache == null || cache.bins[sizeClass] == null ? 0 : cache.bins[sizeClass].count;
    }
}
