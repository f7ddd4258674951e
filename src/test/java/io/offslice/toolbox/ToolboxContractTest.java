package io.offslice.toolbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ArenaLimitException;
import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.SliceScope;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.BaseStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Capacities, nil-ness, errors and overlaps, which the model in {@link ToolboxModelTest} does not speak of. */
class ToolboxContractTest extends EveryPrimitive {
    @Test
    void everyMethodNamesAClosedHeaderOrArena() {
        Slice closed = of(1);
        closed.close();
        SliceArena gone = SliceArena.ofConfined();
        Slice orphan = type.of(gone, 1, 2);
        Slice nilOrphan = type.nil(gone);
        gone.close();
        int checked = 0;
        for (Method method : type.sliceClass.getDeclaredMethods()) {
            int modifiers = method.getModifiers();
            if (Modifier.isPublic(modifiers) && !Modifier.isStatic(modifiers) && !method.isSynthetic()) {
                assertRefused(method, closed, "the slice is closed");
                assertRefused(method, orphan, "the arena is closed");
                assertRefused(method, nilOrphan, "the arena is closed");
                checked++;
            }
        }
        assertTrue(checked > 70, "methods checked: " + checked);
    }

    private void assertRefused(Method method, Slice slice, String message) {
        Object[] args = Arrays.stream(method.getParameterTypes())
                .map(parameter -> anyArgument(parameter, slice))
                .toArray();
        Executable call = () -> Primitive.invoke(method, slice, args);
        assertEquals(
                message,
                assertThrows(IllegalStateException.class, call, method::toString)
                        .getMessage(),
                method::toString);
    }

    private Object anyArgument(Class<?> parameter, Slice slice) {
        if (parameter.isPrimitive()) {
            return Array.get(Array.newInstance(parameter, 1), 0);
        }
        if (parameter.isArray()) {
            return Array.newInstance(parameter.componentType(), 0);
        }
        if (BaseStream.class.isAssignableFrom(parameter)) {
            return type.stream(List.of());
        }
        if (parameter == MemorySegment.class) {
            return MemorySegment.NULL;
        }
        if (parameter == LongSlice.class && !parameter.isInstance(slice)) {
            return LongSlice.nil(arena);
        }
        if (parameter == IntSlice.class && !parameter.isInstance(slice)) {
            return IntSlice.nil(arena);
        }
        if (parameter == SliceArena.class || parameter == SliceScope.class) {
            return parameter == SliceArena.class ? arena : arena.newScope();
        }
        return parameter.isInterface() ? type.orderCallback() : slice;
    }

    @Test
    void nilStaysNilAndEqualsEmpty() {
        try (Slice nil = type.nil(arena);
                Slice empty = of()) {
            for (String name : List.of("sort", "parallelSort", "reverse", "dedup")) {
                assertTrue(((Slice) call(nil, name)).isNil(), name);
            }
            for (String name : List.of("sortFunc", "sortStableFunc", "dedupFunc", "deleteFunc")) {
                assertTrue(((Slice) call(nil, name, type.orderCallback())).isNil(), name);
            }
            call(nil, "fill", type.box(1));
            call(nil, "appendAll", MemorySegment.NULL);
            call(nil, "appendRange", empty, 0L, 0L);
            call(nil, "appendAll", type.array(List.of(1)), 1, 0);
            assertTrue(nil.isNil());
            assertEquals(true, call(nil, "contentEquals", empty));
            assertEquals(call(empty, "contentHash"), call(nil, "contentHash"));
            assertEquals(-1L, call(nil, "binarySearch", type.box(1)));
            assertError(NoSuchElementException.class, "slices.Min: empty list", () -> call(nil, "min"));
            assertError(NoSuchElementException.class, "slices.Max: empty list", () -> call(empty, "max"));
            assertError(
                    NoSuchElementException.class,
                    "slices.MinFunc: empty list",
                    () -> call(nil, "minFunc", type.orderCallback()));
            assertError(
                    NoSuchElementException.class,
                    "slices.MaxFunc: empty list",
                    () -> call(nil, "maxFunc", type.orderCallback()));
        }
    }

    @Test
    void concatHasTheCapacityOfOneGrowth() {
        try (SliceArena other = kind.open();
                Slice a = of(1, 2);
                Slice b = type.of(other, 3);
                Slice empty = of();
                Slice joined = concat(arena, a, b, empty, a);
                Slice none = concat(arena, empty, empty);
                Slice grown = type.nil(arena).grow(5)) {
            assertHolds(joined, 1, 2, 3, 1, 2);
            assertEquals(grown.cap(), joined.cap());
            assertTrue(none.isNil());
            Slice closed = of(1);
            closed.close();
            assertThrows(IllegalStateException.class, () -> concat(arena, a, closed));
        }
    }

    private Slice concat(Object home, Slice... parts) {
        Object[] typed = List.of(parts).toArray((Object[]) Array.newInstance(type.sliceClass, 0));
        return (Slice) call(null, "concat", home, typed);
    }

    @Test
    void newHeadersJoinTheScope() {
        try (Slice a = of(1, 2);
                SliceScope scope = arena.newScope()) {
            assertHolds((Slice) call(concat(scope, a, a), "repeat", 1L), 1, 2, 1, 2);
            assertHolds((Slice) call(null, "collect", scope, type.stream(type.boxes(7))), 7);
        }
    }

    @Test
    void repeatIsExactAndNeverNil() {
        try (Slice s = of(1, 2, 3);
                Slice many = (Slice) call(s, "repeat", 7001L);
                Slice none = (Slice) call(s, "repeat", 0L);
                Slice ofNil = (Slice) call(type.nil(arena), "repeat", Long.MAX_VALUE)) {
            assertEquals(
                    Collections.nCopies(7001, type.boxes(1, 2, 3)).stream()
                            .flatMap(List::stream)
                            .toList(),
                    type.read(many));
            assertEquals(21003, many.cap());
            assertFalse(none.isNil() || ofNil.isNil());
            assertError(IllegalArgumentException.class, "cannot be negative", () -> call(s, "repeat", -1L));
            for (long count : new long[] {Long.MAX_VALUE, 1L << 62}) {
                assertError(
                        IllegalArgumentException.class,
                        "the result of (len(x) * count) overflows",
                        () -> call(s, "repeat", count));
            }
            assertError(
                    IllegalArgumentException.class, "makeslice: len out of range", () -> call(s, "repeat", 1L << 50));
        }
    }

    @Test
    void chunksAreClippedViews() {
        try (Slice s = of(1, 2, 3, 4, 5);
                Slice cursor = of(9)) {
            List<String> seen = new ArrayList<>();
            Callback action = (view, _) -> {
                Slice part = (Slice) view;
                seen.add(part + " " + part.cap());
                call(part, "set", 0L, type.box(0));
                return call(part, "append", type.box(8));
            };
            call(s, "chunk", 2L, action);
            call(s, "chunk", Long.MAX_VALUE, cursor, action);
            assertEquals(List.of("[1 2] 2", "[3 4] 2", "[5] 1", "[0 2 0 4 0] 5"), seen);
            assertTrue(cursor.isNil());
            assertFalse(s.isShared());
            assertError(IllegalArgumentException.class, "cannot be less than 1", () -> call(s, "chunk", 0L, action));
            assertThrows(IllegalArgumentException.class, () -> call(s, "chunk", 1L, s, action));
            assertHolds(s, 0, 2, 0, 4, 0);
        }
    }

    @Test
    void aFailedCollectLeavesNothing() {
        try (SliceArena small = kind.builder().limit(1 << 16).build()) {
            BaseStream<?, ?> tooMany = type.stream(Collections.nCopies(1 << 17, 1));
            assertThrows(ArenaLimitException.class, () -> call(null, "collect", small, tooMany));
            assertEquals(0, small.stats().liveBlocks());
            assertTrue(((Slice) call(null, "collect", small, type.stream(List.of()))).isNil());
        }
    }

    @Test
    void aSliceCanBeItsOwnSource() {
        try (Slice s = of(1, 2, 3, 4)) {
            call(s, "copyFrom", 1L, s, 0L, 3L);
            assertHolds(s, 1, 1, 2, 3);
            call(s, "copyFrom", 0L, s.asSegment(), s.elementSize(), 3L);
            assertHolds(s, 1, 2, 3, 3);
            call(s, "appendRange", s, 1L, 3L);
            assertHolds(s, 1, 2, 3, 3, 2, 3);
            call(s.reslice(0, 3, 3), "appendAll", s.asSegment());
            assertHolds(s, 1, 2, 3, 1, 2, 3);
        }
    }

    @Test
    void aBadRangeChangesNothing() {
        MemorySegment dead;
        try (Arena scope = Arena.ofConfined()) {
            dead = scope.allocate(64);
        }
        try (Slice s = of(1, 2, 3, 4).reslice(0, 3)) {
            Object array = type.array(List.of(7, 7, 7));
            MemorySegment segment = Arena.ofAuto().allocate(3 * s.elementSize());
            List<Executable> outOfBounds = new ArrayList<>();
            for (long[] range : new long[][] {{-1, 1}, {0, -1}, {1, 3}, {4, 0}, {1, Integer.MAX_VALUE}}) {
                long at = range[0];
                long n = range[1];
                long offset = at * s.elementSize();
                outOfBounds.addAll(List.of(
                        () -> call(s, "copyFrom", at, array, 0, (int) n),
                        () -> call(s, "copyFrom", 0L, array, (int) at, (int) n),
                        () -> call(s, "copyTo", at, array, 0, (int) n),
                        () -> call(s, "copyTo", 0L, array, (int) at, (int) n),
                        () -> call(s, "copyFrom", at, segment, 0L, n),
                        () -> call(s, "copyFrom", 0L, segment, offset, n),
                        () -> call(s, "copyTo", at, segment, 0L, n),
                        () -> call(s, "copyTo", 0L, segment, offset, n),
                        () -> call(s, "copyFrom", at, s, 0L, n),
                        () -> call(s, "copyFrom", 0L, s, at, n),
                        () -> call(s, "appendAll", array, (int) at, (int) n),
                        () -> call(s, "appendAll", segment, offset, n),
                        () -> call(s, "appendRange", s, at, at + n),
                        () -> call(s, "fill", at, at + n, type.box(7))));
            }
            outOfBounds.add(() -> call(s, "appendAll", segment, 0L, 1L << 62));
            outOfBounds.forEach(call -> assertThrows(IndexOutOfBoundsException.class, call));
            assertError(IllegalStateException.class, "the segment is closed", () -> call(s, "appendAll", dead));
            assertError(
                    IllegalStateException.class, "the segment is closed", () -> call(s, "copyTo", 0L, dead, 0L, 1L));
            if (type != Primitive.BYTE) {
                assertThrows(IllegalArgumentException.class, () -> call(s, "appendAll", segment.asSlice(1)));
            }
            assertEquals(3, s.len());
            assertHolds(s.reslice(0, s.cap()), 1, 2, 3, 4);
            assertEquals(type.boxes(7, 7, 7), Primitive.list(array));
        }
    }

    @Test
    void iteratorsAndStreamsFailOnceTheLengthChanges() {
        try (Slice s = of(1, 2)) {
            Iterator<?> spent = (Iterator<?>) call(s, "reversedIterator");
            spent.forEachRemaining(_ -> {});
            assertThrows(NoSuchElementException.class, spent::next);
            Iterator<?> iterator = (Iterator<?>) call(s, "iterator");
            Iterator<?> stream = ((BaseStream<?, ?>) call(s, "stream")).iterator();
            s.reslice(1);
            assertThrows(ConcurrentModificationException.class, iterator::next);
            assertThrows(ConcurrentModificationException.class, stream::next);
        }
    }

    @Test
    void indexOfFindsEveryPositionAndNothingPastTheEnd() {
        try (Slice all = type.of(arena, Collections.nCopies(80, -1))) {
            for (long at = 0; at < 79; at++) {
                try (Slice hit = all.slice(1);
                        Slice miss = all.slice(1, 1 + at)) {
                    call(hit, "fill", at, 79L, type.box(-2));
                    assertEquals(at, call(hit, "indexOf", type.box(-2)));
                    assertEquals(-1L, call(miss, "indexOf", type.box(-2)));
                    call(hit, "fill", type.box(-1));
                }
            }
        }
    }

    private static void assertError(Class<? extends RuntimeException> kind, String message, Executable call) {
        assertEquals(message, assertThrows(kind, call).getMessage());
    }
}
