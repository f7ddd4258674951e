package io.offslice;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Arenas;
import io.offslice.testing.Garbage;
import java.lang.foreign.MemoryLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SliceScopeTest {
    @ParameterizedTest
    @EnumSource
    void oneCallReleasesEverySliceViewAndCopy(Arenas kind) {
        try (SliceArena arena = kind.open()) {
            SliceScope scope = arena.newScope();
            LongSlice made = LongSlice.of(scope, 1, 2, 3);
            List<Slice> members = List.of(
                    made,
                    made.alias(),
                    made.slice(1),
                    made.slice(0, 2).slice(0, 1, 1),
                    made.slice(3, 3, 3),
                    made.copy().copy(),
                    ByteSlice.make(scope, 100_000),
                    DoubleSlice.make(scope, 0),
                    DoubleSlice.nil(scope).append(1),
                    StructSlice.make(scope, JAVA_LONG, 1, 2),
                    StructSlice.make(scope, MemoryLayout.structLayout(), 5));
            assertSame(arena, scope.arena());
            assertEquals(6, arena.stats().liveBlocks());

            scope.release();
            assertEquals(0, arena.stats().liveBlocks());
            for (int i = 0; i < members.size(); i++) {
                boolean derived = i >= 1 && i <= 5;
                assertTrue(derived ? members.get(i).isClosed() : members.get(i).isNil());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void headersStayInTheScopeFromRequestToRequest(Arenas kind) {
        try (SliceArena arena = kind.open()) {
            SliceScope scope = arena.newScope();
            LongSlice ids = LongSlice.nil(scope);
            for (int request = 0; request < 3; request++) {
                try (scope) {
                    assertEquals("[" + request + "]", ids.append(request).toString());
                }
                assertEquals(0, arena.stats().liveBlocks());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aResultCanOutliveTheScope(Arenas kind) {
        try (SliceArena arena = kind.open();
                LongSlice moved = LongSlice.nil(arena);
                LongSlice assigned = LongSlice.nil(arena);
                LongSlice swapped = LongSlice.of(arena, 9)) {
            SliceScope scope = arena.newScope();
            LongSlice source = LongSlice.of(scope, 1, 2);
            try (LongSlice kept = scope.keep(source.slice(1));
                    LongSlice viewOfKept = kept.alias()) {
                moved.moveFrom(LongSlice.of(scope, 3));
                assigned.assign(source);
                swapped.swap(LongSlice.of(scope, 4));
                scope.release();

                assertEquals("[[2], [2], [3], [1 2], [4]]", "" + List.of(kept, viewOfKept, moved, assigned, swapped));
                assertEquals(3, arena.stats().liveBlocks());
                kept.release().append(5);
                scope.release();
                assertEquals("[5]", kept.toString());
            }
        }
    }

    @Test
    void aScopeReleasesItsOwnSharesOnly() {
        try (SliceArena arena = Arenas.CHECKED.open();
                LongSlice outside = LongSlice.of(arena, 7);
                SliceScope second = arena.newScope()) {
            SliceScope first = arena.newScope();
            LongSlice inSecond = LongSlice.nil(second).assign(LongSlice.of(first, 8));
            LongSlice.nil(first).assign(outside);
            first.release();
            assertEquals("[7] [8]", outside + " " + inSecond);
            assertFalse(outside.isShared() || inSecond.isShared());
        }
    }

    @Test
    void onlyAnOpenMemberCanBeKept() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            SliceScope scope = arena.newScope();
            LongSlice closed = LongSlice.of(scope, 1);
            closed.close();
            assertThrows(IllegalStateException.class, () -> scope.keep(closed));
            for (LongSlice stranger :
                    List.of(LongSlice.nil(arena), LongSlice.nil(arena.newScope()), scope.keep(LongSlice.nil(scope)))) {
                assertEquals(
                        "the slice is not in this scope",
                        assertThrows(IllegalArgumentException.class, () -> scope.keep(stranger))
                                .getMessage());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void membersMayBeClosedReleasedOrKeptInAnyOrder(Arenas kind) {
        SplittableRandom random = new SplittableRandom(1);
        try (SliceArena arena = kind.open()) {
            SliceScope scope = arena.newScope();
            for (int size = 0; size < 40; size++) {
                List<LongSlice> members = new ArrayList<>();
                List<LongSlice> kept = new ArrayList<>();
                for (int i = 0; i < size; i++) {
                    members.add(LongSlice.of(scope, i));
                }
                for (int i = 0; i < size / 2; i++) {
                    LongSlice member = members.remove(random.nextInt(members.size()));
                    switch (random.nextInt(4)) {
                        case 0 -> member.close();
                        case 1 -> member.release();
                        case 2 -> members.add(member.release().append(1));
                        default -> kept.add(scope.keep(member));
                    }
                }
                assertEquals(members.size() + kept.size(), arena.stats().liveBlocks());
                scope.release();
                assertEquals(kept.size(), arena.stats().liveBlocks());
                kept.forEach(slice -> assertEquals(1, slice.len()));
                kept.forEach(Slice::close);
            }
        }
    }

    @Test
    void afterItsArenaAScopeClosesQuietlyAndDoesNothingElse() {
        SliceArena arena = SliceArena.ofConfined();
        SliceScope scope = arena.newScope();
        LongSlice member = LongSlice.of(scope, 1);
        arena.close();
        scope.close();
        assertThrows(IllegalStateException.class, scope::release);
        assertThrows(IllegalStateException.class, arena::newScope);
        assertThrows(IllegalStateException.class, () -> scope.keep(member));
        assertThrows(IllegalStateException.class, () -> LongSlice.nil(scope).close());
    }

    @Test
    void manyThreadsTakeViewsInOneScopeAndAnotherReleasesIt() {
        try (SliceArena arena = SliceArena.ofShared()) {
            SliceScope scope = arena.newScope();
            LongSlice source = LongSlice.of(scope, 1, 2);
            List<LongSlice> views = IntStream.range(0, 20_000)
                    .parallel()
                    .mapToObj(i -> i % 2 == 0 ? source.slice(1) : source.copy())
                    .toList();
            assertEquals(10_001, arena.stats().liveBlocks());
            CompletableFuture.runAsync(scope::release).join();
            assertEquals(0, arena.stats().liveBlocks());
            assertTrue(views.stream().allMatch(Slice::isClosed));
        }
    }

    @Test
    void aReusedScopeMakesNoGarbage() {
        Garbage.assertNone(Requests.class);
    }

    public static final class Requests implements Garbage.Workloads {
        @Override
        public void define(SliceArena arena, BiConsumer<String, Runnable> measure) {
            SliceScope scope = arena.newScope();
            LongSlice ids = LongSlice.nil(scope);
            LongSlice result = LongSlice.nil(arena);
            LongSlice[] views =
                    Stream.generate(() -> LongSlice.nil(scope)).limit(40).toArray(LongSlice[]::new);
            measure.accept("request", () -> {
                try (scope) {
                    for (LongSlice view : views) {
                        view.assign(ids.append(1), 1);
                    }
                    result.moveFrom(ids);
                }
            });
        }
    }
}
