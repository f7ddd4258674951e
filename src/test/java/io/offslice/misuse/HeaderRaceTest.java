package io.offslice.misuse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ArenaLimitException;
import io.offslice.LongSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.SliceScope;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Two threads call every method on the same two headers. Contents may be anything; the allocator must survive. */
class HeaderRaceTest {
    private static final int CALLS = Integer.getInteger("offslice.raceCalls", 20_000);

    /** What docs/safety.md says that a race may throw. */
    private static final List<Class<?>> DOCUMENTED = List.of(
            IndexOutOfBoundsException.class,
            IllegalArgumentException.class,
            IllegalStateException.class,
            ArenaLimitException.class,
            NoSuchElementException.class,
            ConcurrentModificationException.class);

    @Test
    void inAChildJvm() {
        Scenarios.assertPass(HeaderRaceTest.class, "-Doffslice.raceCalls=" + CALLS);
    }

    @Scenarios.Scenario
    static void onEveryTypeOfSlice() throws Exception {
        for (Subject subject : Subject.values()) {
            try (SliceArena arena =
                    SliceArena.builder().shared().limit(64 << 20).build()) {
                SliceScope scope = arena.newScope();
                List<Slice> slices = List.of(subject.nil(scope), subject.nil(scope));
                race(scope, subject.calls(), slices, slices);
                assertWorks(arena);
            }
        }
    }

    private static void race(SliceScope scope, List<Call> calls, List<?> targets, List<Slice> others) throws Exception {
        CyclicBarrier start = new CyclicBarrier(2);
        Map<String, RuntimeException> undocumented = new ConcurrentHashMap<>();
        Function<Integer, Future<Integer>> racer = seed -> Scenarios.start(() -> {
            SplittableRandom random = new SplittableRandom(seed);
            int completed = 0;
            start.await();
            for (int i = 0; i < CALLS; i++) {
                Call call = calls.get(random.nextInt(calls.size()));
                Slice other = others.get(random.nextInt(others.size()));
                try {
                    switch (random.nextInt(256)) {
                        case 0 -> scope.release();
                        case 1 -> scope.arena().trim();
                        case 2 ->
                            other.remake(4, (40 << 10) / other.elementSize()).extend(5 << 10);
                        default -> call.invoke(targets.get(random.nextInt(targets.size())), other, random, 12);
                    }
                    completed++;
                } catch (RuntimeException e) {
                    // HotSpot interrupts a thread that it stops inside a chunk being freed, here by the other's trim.
                    Thread.interrupted();
                    if (DOCUMENTED.stream().noneMatch(type -> type.isInstance(e))) {
                        undocumented.putIfAbsent(call + ": " + e.getClass(), e);
                    }
                }
            }
            return completed;
        });
        for (Future<Integer> completed : List.of(racer.apply(1), racer.apply(2))) {
            assertTrue(completed.get() > CALLS / 10, "nearly every call threw");
        }
        undocumented.values().forEach(failure -> failure.printStackTrace(System.out));
        assertEquals(Set.of(), undocumented.keySet());
    }

    /** No block is on a free list twice, and the counts still balance. A race may have lost some blocks. */
    private static void assertWorks(SliceArena arena) {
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
