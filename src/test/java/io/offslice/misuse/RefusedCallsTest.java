package io.offslice.misuse;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ArenaLimitException;
import io.offslice.ArenaStats;
import io.offslice.LongSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.SliceScope;
import io.offslice.StructSlice;
import io.offslice.testing.Arenas;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** A call that is refused, for the limit or for its thread, has changed nothing. */
@Tag("long")
class RefusedCallsTest {
    private static final int SMALL = 4096;
    private static final int LARGE = 40 << 10;

    /** All that a user can see of two slices and their arena. */
    private record State(List<Object> values) {
        static State of(Slice slice, Slice other) {
            ArenaStats stats = slice.arena().stats();
            return new State(List.of(seen(slice), seen(other), stats.liveBlocks(), stats.liveBytes(), stats.growths()));
        }

        private static List<Object> seen(Slice slice) {
            MemorySegment memory = slice.asSegment();
            return List.of(
                    slice.len(),
                    slice.cap(),
                    slice.isShared(),
                    memory.address(),
                    Arrays.hashCode(memory.toArray(JAVA_BYTE)));
        }
    }

    @Test
    void inAChildJvm() {
        Scenarios.assertPass(RefusedCallsTest.class, "-XX:TieredStopAtLevel=1");
    }

    @Scenarios.Scenario
    static void everyMethodAtTheLimit() {
        for (Subject subject : Subject.values()) {
            for (int bytes : List.of(SMALL, LARGE)) {
                Set<String> refused = new TreeSet<>();
                for (Call call : subject.calls()) {
                    if (isRefusedAtTheLimit(subject, call, bytes)) {
                        refused.add(call.name());
                    }
                }
                assertIncludes(refused, "appendAll copy extend grow insertAll remake replace");
                assertIncludes(refused, subject == Subject.STRUCTS ? "copy" : "append insert");
                assertTrue(Collections.disjoint(refused, Set.of("alias", "slice", "release", "delete", "sort")));
            }
        }
    }

    private static boolean isRefusedAtTheLimit(Subject subject, Call call, int bytes) {
        SplittableRandom random = new SplittableRandom(1);
        try (SliceArena arena = SliceArena.builder().limit(2L * bytes).build()) {
            SliceScope scope = arena.newScope();
            for (int attempt = 0; attempt < 6; attempt++) {
                Slice slice = subject.filled(scope, bytes);
                Slice other = subject.filled(scope, bytes);
                State before = State.of(slice, other);
                try (scope) {
                    if (refuses(() -> call.invoke(slice, other, random, 4), ArenaLimitException.class)) {
                        assertEquals(before, State.of(slice, other), call::toString);
                        assertEquals(1, arena.stats().refusals(), call::toString);
                        return true;
                    }
                }
            }
            return false;
        }
    }

    @Scenarios.Scenario
    static void everyFactoryAtTheLimit() {
        for (Arenas kind : Arenas.values()) {
            try (SliceArena arena = kind.builder().limit(0).build()) {
                SliceScope scope = arena.newScope();
                List<Supplier<Slice>> factories = List.of(
                        () -> LongSlice.make(arena, 1),
                        () -> LongSlice.make(arena, 0, LARGE),
                        () -> LongSlice.of(arena, 1),
                        () -> LongSlice.make(scope, 1),
                        () -> LongSlice.of(scope, 1),
                        () -> StructSlice.make(arena, JAVA_LONG, 1),
                        () -> StructSlice.make(scope, JAVA_LONG, 0, LARGE));
                factories.forEach(factory -> assertThrows(ArenaLimitException.class, factory::get));
                assertEquals(factories.size(), arena.stats().refusals());
                assertEquals(0, arena.stats().allocations());
            }
        }
    }

    @Scenarios.Scenario
    static void everyMethodOnTheWrongThread() throws Exception {
        try (ExecutorService stranger = Executors.newSingleThreadExecutor();
                SliceArena arena = SliceArena.ofConfined()) {
            SliceScope scope = arena.newScope();
            for (Subject subject : Subject.values()) {
                Set<String> refused = new TreeSet<>();
                for (Call call : subject.calls()) {
                    for (int len = 0; len < 4; len++) {
                        try (scope) {
                            // With spare capacity, a method may get far before it needs the allocator.
                            Slice slice = subject.filled(scope, 64).reslice(0, len);
                            Slice other = subject.filled(scope, 64);
                            State before = State.of(slice, other);
                            SplittableRandom random = new SplittableRandom(len);
                            Runnable work = () -> call.invoke(slice, other, random, 3);
                            if (stranger.submit(() -> refuses(work, WrongThreadException.class))
                                    .get()) {
                                assertEquals(before, State.of(slice, other), call::toString);
                                refused.add(call.name());
                            }
                            assertEquals(2, arena.stats().liveBlocks(), call::toString);
                        }
                    }
                }
                assertIncludes(refused, "alias assign copy moveFrom release remake slice swap");
            }
        }
    }

    @Scenarios.Scenario
    static void theArenaOnTheWrongThread() throws Exception {
        try (SliceArena arena = SliceArena.builder().name("mine").build();
                SliceScope scope = arena.newScope()) {
            LongSlice slice = LongSlice.of(scope, 7);
            List<Executable> misuses = List.of(
                    arena::close,
                    arena::trim,
                    arena::newScope,
                    scope::release,
                    scope::close,
                    slice::close,
                    () -> scope.keep(slice),
                    () -> slice.append(8),
                    () -> LongSlice.make(arena, 1).close());
            for (Executable misuse : misuses) {
                String message = Scenarios.start(() -> assertThrows(WrongThreadException.class, misuse))
                        .get()
                        .getMessage();
                assertTrue(message.startsWith("arena mine is confined to "), message);
                assertEquals("[7]", slice.toString());
                assertEquals(1, arena.stats().liveBlocks());
            }
        }
    }

    @Scenarios.Scenario
    static void closingTwice() {
        for (Arenas kind : Arenas.values()) {
            SliceArena arena = kind.open();
            LongSlice slice = LongSlice.of(arena, 7);
            try (LongSlice alias = slice.alias()) {
                slice.close();
                slice.close();
                assertEquals(1, arena.stats().liveBlocks());
                assertEquals(7, alias.get(0));
            }
            arena.close();
            arena.close();
            assertEquals(0, arena.stats().reservedBytes());
        }
    }

    /** Made-up arguments may be out of range, which is no refusal. */
    private static boolean refuses(Runnable work, Class<? extends RuntimeException> refusal) {
        try {
            work.run();
            return false;
        } catch (IndexOutOfBoundsException | IllegalArgumentException | NoSuchElementException badArgument) {
            return false;
        } catch (RuntimeException e) {
            if (!refusal.isInstance(e)) {
                throw e;
            }
            return true;
        }
    }

    private static void assertIncludes(Set<String> refused, String names) {
        assertTrue(refused.containsAll(List.of(names.split(" "))), refused::toString);
    }
}
