package io.offslice.misuse;

import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.SliceScope;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Two threads call every method on the same two headers. Contents may be anything; the allocator must survive. */
class HeaderRaceTest {
    private static final int CALLS = Integer.getInteger("offslice.raceCalls", 20_000);

    @Test
    @Tag("long")
    void inAChildJvm() {
        Scenarios.assertPass(
                HeaderRaceTest.class, "-Doffslice.raceCalls=" + CALLS, "-Doffslice.raceArenas=" + Interleavings.ARENAS);
    }

    @Scenarios.Scenario
    static void onEveryTypeOfSlice() throws Exception {
        for (Subject subject : Subject.values()) {
            try (SliceArena arena =
                    SliceArena.builder().shared().limit(64 << 20).build()) {
                SliceScope scope = arena.newScope();
                List<Slice> slices = List.of(subject.nil(scope), subject.nil(scope));
                race(scope, subject.calls(), slices);
                RaceOutcomes.assertWorks(arena);
            }
        }
    }

    /** Real threads meet inside a window of two instructions too seldom for a short test, so this goes there. */
    @Scenarios.Scenario
    static void withCallsPreemptedAtEachField() throws Exception {
        Preemption loader = new Preemption();
        for (Class<?> races : List.of(RareInterleavings.class, Interleavings.class)) {
            Class<?> copy = loader.loadClass(races.getName());
            copy.asSubclass(Runnable.class).getConstructor().newInstance().run();
        }
    }

    private static void race(SliceScope scope, List<Call> calls, List<Slice> slices) throws Exception {
        CyclicBarrier start = new CyclicBarrier(2);
        RaceOutcomes outcomes = new RaceOutcomes();
        Function<Integer, Future<Integer>> racer = seed -> Scenarios.start(() -> {
            SplittableRandom random = new SplittableRandom(seed);
            int completed = 0;
            start.await();
            for (int i = 0; i < CALLS; i++) {
                Call call = calls.get(random.nextInt(calls.size()));
                Slice other = slices.get(random.nextInt(slices.size()));
                boolean done = outcomes.attempt(call, () -> {
                    switch (random.nextInt(256)) {
                        case 0 -> scope.release();
                        case 1 -> scope.arena().trim();
                        case 2 ->
                            other.remake(4, (40 << 10) / other.elementSize()).extend(5 << 10);
                        default -> call.invoke(slices.get(random.nextInt(slices.size())), other, random, 12);
                    }
                });
                completed += done ? 1 : 0;
            }
            return completed;
        });
        for (Future<Integer> completed : List.of(racer.apply(1), racer.apply(2))) {
            assertTrue(completed.get() > CALLS / 10, "nearly every call threw");
        }
        outcomes.assertDocumented();
    }
}
