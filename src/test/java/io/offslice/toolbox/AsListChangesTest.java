package io.offslice.toolbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.offslice.DoubleSlice;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** What {@code asList()} does when the slice changes under it, and where it must agree with {@code ArrayList}. */
class AsListChangesTest {
    private static final Map<String, UnaryOperator<List<Long>>> VIEWS = Map.of(
            "list", list -> list,
            "sublist", list -> list.subList(1, 140),
            "nested sublist", list -> list.subList(1, 140).subList(2, 135));

    private static final Map<String, Consumer<LongSlice>> CHANGES = Map.of(
            "append", s -> s.append(7),
            "delete", s -> s.delete(0, 1),
            "release", LongSlice::release);

    /** Each makes the change in the middle of its work. */
    private static final Map<String, BiConsumer<List<Long>, Runnable>> TRAVERSALS = Map.of(
            "next", (list, change) -> after(list.iterator(), change, Iterator::next),
            "remove", (list, change) -> after(list.iterator(), change, Iterator::remove),
            "previous", (list, change) -> after(list.listIterator(1), change, ListIterator::previous),
            "set", (list, change) -> after(list.listIterator(), change, cursor -> cursor.set(1L)),
            "add", (list, change) -> after(list.listIterator(), change, cursor -> cursor.add(1L)),
            "forEach", (list, change) -> list.forEach(_ -> change.run()),
            "stream", (list, change) -> list.stream().forEachOrdered(_ -> change.run()),
            "replaceAll", (list, change) -> list.replaceAll(value -> andThen(change, value)),
            "removeIf", (list, change) -> list.removeIf(_ -> andThen(change, false)),
            "sort", (list, change) -> list.sort((a, b) -> andThen(change, a.compareTo(b))));

    private final SliceArena arena = SliceArena.ofConfined();

    @AfterEach
    void closeArena() {
        arena.close();
    }

    @Test
    void searchesCompareAsBoxesDo() {
        List<Double> list = DoubleSlice.of(arena, 0.0, -0.0, Double.NaN, -0.0).asList();
        List<Double> model = new ArrayList<>(list);
        for (Object sought : new Object[] {0.0, -0.0, Double.longBitsToDouble(-1), 1.0, 0.0f, 0L, null}) {
            assertEquals(model.indexOf(sought), list.indexOf(sought), "indexOf " + sought);
            assertEquals(model.contains(sought), list.contains(sought), "contains " + sought);
        }
    }

    /** Long enough for a filter's answers to fill more than two words. */
    private LongSlice numbers() {
        return LongSlice.collect(arena, LongStream.range(0, 150));
    }

    private static <I extends Iterator<Long>> void after(I cursor, Runnable change, Consumer<I> step) {
        cursor.next();
        change.run();
        step.accept(cursor);
    }

    private static <T> T andThen(Runnable change, T result) {
        change.run();
        return result;
    }

    @TestFactory
    List<DynamicTest> aTraversalFailsOnceTheSliceChangesLength() {
        List<DynamicTest> tests = new ArrayList<>();
        VIEWS.forEach((viewName, view) -> TRAVERSALS.forEach((name, traversal) ->
                tests.add(dynamicTest(name + " of a " + viewName, () -> assertFailsFast(view, traversal)))));
        return tests;
    }

    private void assertFailsFast(UnaryOperator<List<Long>> view, BiConsumer<List<Long>, Runnable> traversal) {
        CHANGES.forEach((name, change) -> {
            LongSlice s = numbers();
            List<Long> list = view.apply(s.asList());
            Runnable once = () -> {
                if (s.len() == 150) {
                    change.accept(s);
                }
            };
            assertThrows(ConcurrentModificationException.class, () -> traversal.accept(list, once), name);
        });
    }

    @Test
    void aSublistFailsOnceTheSliceChangesLengthAndTheListFollows() {
        List<Function<List<Long>, Object>> calls = List.of(
                List::size,
                List::getFirst,
                List::removeFirst,
                list -> list.set(0, 1L),
                list -> list.add(1L),
                list -> list.addAll(0, List.of(1L)),
                list -> list.subList(0, 0),
                list -> andThen(list::clear, list));
        CHANGES.forEach((name, change) -> {
            LongSlice s = numbers();
            List<Long> list = s.asList();
            List<Long> outer = list.subList(1, 9);
            List<Long> inner = outer.subList(1, 4);
            change.accept(s);
            List<Long> changed = s.stream().boxed().toList();
            for (Function<List<Long>, Object> call : calls) {
                assertThrows(ConcurrentModificationException.class, () -> call.apply(outer), name);
                assertThrows(ConcurrentModificationException.class, () -> call.apply(inner), name);
            }
            assertEquals(changed, list);
        });
    }

    @TestFactory
    Stream<DynamicTest> agreesWithArrayList() {
        Map<String, Function<List<Long>, Object>> calls = Map.of(
                "a filter", list -> list.removeIf(value -> value % 3 == 0 || value % 7 == 1),
                "a filter that rejects nothing", list -> list.removeIf(value -> value < 0),
                "a filter that reads the list", list -> list.removeIf(value -> list.contains(value - 1)),
                "a filter that throws", list -> list.removeIf(value -> 100 / (100 - value) < 3),
                "a filter that adds and removes", list -> list.removeIf(_ -> list.add(1L) && list.removeLast() > 0),
                "removing itself", list -> list.removeAll(list.subList(0, list.size())),
                "adding itself", list -> list.addAll(3, list.subList(0, 5)),
                "bounds in the wrong order", list -> list.subList(3, 2),
                "bounds outside", list -> list.subList(-1, 2),
                "a change through a sublist", list -> list.subList(2, 6).retainAll(List.of(4L, 5L)));
        return VIEWS.entrySet().stream()
                .flatMap(view -> calls.entrySet().stream()
                        .map(call -> dynamicTest(call.getKey() + ", on a " + view.getKey(), () -> {
                            List<Long> ours = numbers().asList();
                            assertEquals(
                                    outcome(new ArrayList<>(ours), view.getValue(), call.getValue()),
                                    outcome(ours, view.getValue(), call.getValue()));
                        })));
    }

    private static List<Object> outcome(
            List<Long> list, UnaryOperator<List<Long>> viewOf, Function<List<Long>, Object> call) {
        List<Long> view = viewOf.apply(list);
        Object result;
        try {
            result = call.apply(view);
        } catch (RuntimeException e) {
            result = e.getClass();
        }
        return List.of(result, List.copyOf(view), List.copyOf(list));
    }
}
