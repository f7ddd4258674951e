package io.offslice.misuse;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.offslice.ArenaLimitException;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.SliceScope;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Holds a race on a header to what docs/safety.md says of it. */
final class RaceOutcomes {
    private static final List<Class<?>> DOCUMENTED = List.of(
            IndexOutOfBoundsException.class,
            IllegalArgumentException.class,
            IllegalStateException.class,
            ArenaLimitException.class,
            NoSuchElementException.class,
            ConcurrentModificationException.class);

    private final Map<String, Throwable> undocumented = new ConcurrentHashMap<>();

    /** Returns whether the work completed. */
    boolean attempt(Object name, Runnable work) {
        try {
            work.run();
            return true;
        } catch (RuntimeException e) {
            // HotSpot interrupts a thread that it stops inside a chunk being freed, here by the other's trim.
            Thread.interrupted();
            if (DOCUMENTED.stream().noneMatch(type -> type.isInstance(e))) {
                undocumented.putIfAbsent(name + ": " + e.getClass(), e);
            }
            return false;
        }
    }

    /** Returns whether a header's sizes are ones that it may have after a race. */
    boolean checkSizes(Object name, long len, long cap) {
        if (len < 0 || cap < 0) {
            undocumented.putIfAbsent(name + ": a negative size", new AssertionError("len " + len + ", cap " + cap));
        }
        return len >= 0 && cap >= 0;
    }

    void assertDocumented() {
        undocumented.values().forEach(failure -> failure.printStackTrace(System.out));
        assertEquals(Set.of(), undocumented.keySet());
    }

    /** No block is on a free list twice, and the counts still balance. A race may have lost some blocks. */
    static void assertWorks(SliceArena arena) {
        long lost = arena.stats().liveBlocks();
        try (SliceScope scope = arena.newScope()) {
            List<LongSlice> slices = new ArrayList<>();
            for (long len = 1; len < 12_000; len += 1 + len / 8) {
                for (int i = 0; i < 40; i++) {
                    LongSlice slice = LongSlice.make(scope, len);
                    slice.set(0, slices.size());
                    slice.set(len - 1, slices.size());
                    slices.add(slice);
                }
            }
            assertEquals(lost + slices.size(), arena.stats().liveBlocks());
            for (int i = 0; i < slices.size(); i++) {
                LongSlice slice = slices.get(i);
                assertEquals(i, slice.get(0));
                assertEquals(i, slice.get(slice.len() - 1));
            }
        }
        assertEquals(lost, arena.stats().liveBlocks());
    }
}
