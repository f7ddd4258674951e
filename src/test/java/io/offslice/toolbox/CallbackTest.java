package io.offslice.toolbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.Slice;
import io.offslice.SliceArena;
import java.util.ArrayList;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Callbacks that throw, or that change the slice under the operation that called them. */
class CallbackTest extends EveryPrimitive {
    private static final int LEN = 30;
    private static final List<String> SORTS = List.of("sortFunc", "sortStableFunc");
    private static final List<String> ALL = List.of(
            "sortFunc",
            "sortStableFunc",
            "deleteFunc",
            "dedupFunc",
            "indexFunc",
            "containsFunc",
            "isSortedFunc",
            "minFunc",
            "maxFunc",
            "binarySearchFunc",
            "equalFunc",
            "compareFunc",
            "forEach",
            "forEachIndexed",
            "forEachReversed",
            "chunk");

    private static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private List<Number> ascending() {
        return IntStream.rangeClosed(1, LEN).mapToObj(type::box).toList();
    }

    private Slice shuffled(SliceArena home) {
        List<Number> values = new ArrayList<>(ascending());
        Collections.shuffle(values, new Random(1));
        return type.of(home, values);
    }

    private void assertNothingLost(Slice s, String operation) {
        List<Number> values = type.read(s).subList(0, LEN);
        values.sort(type.order());
        assertEquals(ascending(), values, operation);
    }

    /** Runs an operation whose callback meddles at one call, and which would otherwise go on for several. */
    private void run(String operation, Slice s, int when, Consumer<Slice> meddle) {
        int[] calls = {0};
        Callback order = type.orderCallback();
        Callback callback = (a, b) -> {
            if (calls[0]++ == when) {
                meddle.accept(s);
            }
            return switch (operation) {
                case "sortFunc", "sortStableFunc", "minFunc", "maxFunc" -> order.call(a, b);
                case "deleteFunc", "dedupFunc" -> calls[0] % 2 == 1;
                case "indexFunc", "containsFunc" -> false;
                case "equalFunc" -> true;
                default -> 0;
            };
        };
        switch (operation) {
            case "binarySearchFunc" -> call(s, operation, type.box(1), callback);
            case "equalFunc", "compareFunc" -> call(s, operation, s, callback);
            case "chunk" -> call(s, operation, 2L, callback);
            default -> call(s, operation, callback);
        }
    }

    private static void stop(Slice unused) {
        throw new Stop();
    }

    @Test
    void aSortThatIsStoppedOrMeddledWithLosesNothing() {
        for (String sort : SORTS) {
            for (int when = 0; when < 100; when += 7) {
                try (Slice s = shuffled(arena);
                        Slice secondSegment = shuffled(arena)) {
                    int at = when;
                    assertThrows(Stop.class, () -> run(sort, s, at, CallbackTest::stop));
                    assertNothingLost(s, sort);
                    call(s, "copyFrom", secondSegment);
                    run(sort, s, when, t -> call(t, "reverse"));
                    assertNothingLost(s, sort);
                    call(s, "copyFrom", secondSegment);
                    run(sort, s, when, t -> call(t, "swap", secondSegment));
                    assertNothingLost(s, sort);
                    assertNothingLost(secondSegment, sort);
                }
            }
        }
    }

    @Test
    void aSortFollowsASliceThatMovesAndLeavesItsOldBlockAlone() {
        for (String sort : SORTS) {
            try (Slice s = shuffled(arena);
                    Slice heir = type.nil(arena)) {
                run(sort, s, 70, t -> {
                    t.grow(1000);
                    heir.remake(LEN);
                });
                assertEquals(ascending(), type.read(s));
                assertEquals(Collections.nCopies(LEN, type.box(0)), type.read(heir));
            }
        }
    }

    @Test
    void aComparatorThatContradictsItselfLosesNothing() {
        Random random = new Random(2);
        for (String sort : SORTS) {
            for (Callback order : List.<Callback>of(
                    (_, _) -> Integer.MIN_VALUE, (_, _) -> Integer.MAX_VALUE, (_, _) -> random.nextInt(3) - 1)) {
                try (Slice s = shuffled(arena)) {
                    call(s, sort, order);
                    assertNothingLost(s, sort);
                }
            }
        }
    }

    @Test
    void aChangeOfLengthEndsTheOperation() {
        for (String operation : ALL) {
            try (Slice s = shuffled(arena);
                    Slice heir = type.nil(arena)) {
                assertThrows(ConcurrentModificationException.class, () -> run(operation, s, 3, t -> t.extend(99)));
                assertEquals(LEN + 99, s.len());
                assertNothingLost(s, operation);
                assertThrows(ConcurrentModificationException.class, () -> run(operation, s, 3, t -> t.reslice(0, LEN)));
                long cap = s.cap();
                assertThrows(
                        ConcurrentModificationException.class,
                        () -> run(operation, s, 3, t -> {
                            t.release();
                            heir.remake(cap);
                        }));
                assertTrue(s.isNil());
                assertEquals(Collections.nCopies((int) cap, type.box(0)), type.read(heir), operation);
            }
        }
    }

    @Test
    void closingTheHeaderOrTheArenaEndsTheOperation() {
        for (String operation : ALL) {
            Slice s = shuffled(arena);
            assertEquals(
                    "the slice is closed",
                    assertThrows(IllegalStateException.class, () -> run(operation, s, 3, Slice::close))
                            .getMessage());
            SliceArena doomed = SliceArena.ofConfined();
            Slice t = shuffled(doomed);
            assertEquals(
                    "the arena is closed",
                    assertThrows(IllegalStateException.class, () -> run(operation, t, 3, _ -> doomed.close()))
                            .getMessage());
        }
    }

    @Test
    void aDeletionThatIsStoppedKeepsWhatItHadNotRejected() {
        try (Slice s = of(1, 2, 3, 4, 5, 6);
                Slice t = of(1, 2, 3, 4, 5, 6)) {
            assertThrows(Stop.class, () -> run("deleteFunc", s, 3, CallbackTest::stop));
            assertHolds(s, 2, 4, 5, 6);
            assertThrows(Stop.class, () -> run("dedupFunc", t, 3, CallbackTest::stop));
            assertHolds(t, 1, 3, 5, 6);
            assertHolds(t.reslice(0, 6), 1, 3, 5, 6, 0, 0);
        }
    }

    @Test
    void aDeletionKeepsWhatItsCallbackWritesToTheElementInHand() {
        try (Slice s = of(1, 2, 3, 4, 5, 6)) {
            // The first and third elements have been rejected, and the fourth is about to be kept.
            run("deleteFunc", s, 3, t -> call(t, "set", 3L, type.box(9)));
            assertHolds(s, 2, 9, 6);
        }
    }
}
