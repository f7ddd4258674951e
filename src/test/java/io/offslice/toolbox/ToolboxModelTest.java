package io.offslice.toolbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import io.offslice.HeaderInvariants;
import io.offslice.Slice;
import io.offslice.SliceArena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterProperty;

/** Each operation against a plain list. The slice is a view with a guard at each end, which nothing may touch. */
class ToolboxModelTest {
    private static final int TRIES = 300;
    private static final int GUARD = 77;

    private final SliceArena arena = SliceArena.ofConfined();
    private Primitive type;
    private Random random;
    private List<Number> model;
    private Slice whole;
    private Slice s;

    @AfterProperty
    void close() {
        arena.close();
    }

    private void start(Primitive type, int len, long seed) {
        this.type = type;
        random = new Random(seed);
        model = new ArrayList<>(
                Stream.generate(() -> type.pick(random)).limit(len).toList());
        whole = type.of(arena, guarded(len));
        s = whole.slice(1, 1 + len);
    }

    /** The model, then zeroes for what it has vacated, between the guards. */
    private List<Number> guarded(int len) {
        List<Number> all = new ArrayList<>(type.boxes(GUARD));
        all.addAll(model);
        all.addAll(Collections.nCopies(len - model.size(), type.box(0)));
        all.add(type.box(GUARD));
        return all;
    }

    private void assertModel() {
        HeaderInvariants.check(s, "after a call");
        assertEquals(model.size(), s.len());
        assertEquals(guarded((int) whole.len() - 2), type.read(whole));
    }

    private Object call(String name, Object... args) {
        return type.call(s, name, args);
    }

    private long first(IntPredicate test) {
        return IntStream.range(0, model.size()).filter(test).findFirst().orElse(-1);
    }

    /** An order with many ties. */
    private static Comparator<Number> coarse() {
        return Comparator.comparingInt(v -> v.intValue() & 1);
    }

    private static Callback callback(Comparator<Number> order) {
        return (a, b) -> 5 * Integer.signum(order.compare((Number) a, (Number) b));
    }

    @Property(tries = TRIES)
    void searches(@ForAll Primitive type, @ForAll @IntRange(max = 40) int len, @ForAll long seed) {
        start(type, len, seed);
        Number value = type.pick(random);
        long index = first(i -> type.same(model.get(i), value));
        Callback test = (v, _) -> type.same((Number) v, value);
        assertEquals(index, call("indexOf", value));
        assertEquals(index, call("indexFunc", test));
        assertEquals(index >= 0, call("contains", value));
        assertEquals(index >= 0, call("containsFunc", test));
        if (len > 0) {
            Number nan = type.box(Double.NaN);
            boolean hasNan = type.isFloating() && model.contains(nan);
            Comparator<Number> order = type.order().thenComparingDouble(v -> Math.copySign(1, v.doubleValue()));
            assertEquals(hasNan ? nan : Collections.min(model, order), call("min"));
            assertEquals(hasNan ? nan : Collections.max(model, order), call("max"));
            assertEquals(Collections.min(model, coarse()), call("minFunc", callback(coarse())));
            assertEquals(Collections.max(model, coarse()), call("maxFunc", callback(coarse())));
        }
        assertModel();
    }

    @Property(tries = TRIES)
    void sortsAndBisects(@ForAll Primitive type, @ForAll @IntRange(max = 200) int len, @ForAll long seed) {
        start(type, len, seed);
        Comparator<Number> order = type.order();
        boolean sorted = first(i -> i > 0 && order.compare(model.get(i), model.get(i - 1)) < 0) < 0;
        assertEquals(sorted, call("isSorted"));
        assertEquals(sorted, call("isSortedFunc", callback(order)));

        call("sortStableFunc", callback(coarse()));
        model.sort(coarse());
        assertModel();

        Comparator<Number> total = order.thenComparingLong(Primitive::bits).reversed();
        call("sortFunc", callback(total));
        model.sort(total);
        assertModel();

        Collections.shuffle(model, random);
        call("copyFrom", 0L, type.array(model), 0, len);
        call("sort");
        assertEquals(true, call("isSorted"));
        model.sort(order);
        Number value = type.pick(random);
        long lesser = model.stream().filter(v -> order.compare(v, value) < 0).count();
        long expected = first(i -> order.compare(model.get(i), value) == 0) >= 0 ? lesser : -lesser - 1;
        assertEquals(expected, call("binarySearch", value));
        assertEquals(expected, call("binarySearchFunc", value, callback(order)));
        // Zeroes of both signs may be in any order.
        call("sortStableFunc", callback(total));
        model.sort(total);
        assertModel();
    }

    @Property(tries = TRIES)
    void compares(@ForAll Primitive type, @ForAll @IntRange(max = 24) int len, @ForAll long seed) {
        start(type, len, seed);
        List<Number> other = new ArrayList<>(model.subList(0, random.nextInt(3) == 0 ? len / 2 : len));
        other.replaceAll(v -> v.doubleValue() == 0 ? type.box(-v.doubleValue()) : v);
        if (!other.isEmpty() && random.nextBoolean()) {
            other.set(random.nextInt(other.size()), type.pick(random));
        }
        Slice t = type.of(arena, other);
        boolean equal = other.size() == len && first(i -> !type.same(model.get(i), other.get(i))) < 0;
        int differs = (int) first(i -> i < other.size() && type.order().compare(model.get(i), other.get(i)) != 0);
        int sign = differs < 0
                ? Integer.compare(len, other.size())
                : type.order().compare(model.get(differs), other.get(differs));
        assertEquals(equal, call("contentEquals", t));
        assertEquals(equal, call("equalFunc", t, (Callback) (a, b) -> type.same((Number) a, (Number) b)));
        assertEquals(sign, call("compare", t));
        assertEquals(-sign, type.call(t, "compare", s));
        assertEquals(differs < 0 ? sign : 5 * sign, call("compareFunc", t, callback(type.order())));
        if (equal) {
            assertEquals(call("contentHash"), type.call(t, "contentHash"));
        } else if (sign != 0) {
            assertNotEquals(call("contentHash"), type.call(t, "contentHash"));
        }
    }

    @Property(tries = TRIES)
    void edits(@ForAll Primitive type, @ForAll @IntRange(max = 100) int len, @ForAll long seed) {
        start(type, len, seed);
        call("reverse");
        Collections.reverse(model);
        assertModel();

        int from = random.nextInt(len + 1);
        int to = random.nextInt(from, len + 1);
        Number value = type.pick(random);
        call("fill", (long) from, (long) to, value);
        Collections.fill(model.subList(from, to), value);
        assertModel();

        call("dedup");
        keep(i -> i == 0 || !type.same(model.get(i), model.get(i - 1)));

        // Neither symmetric nor transitive, so it shows which pairs are compared, and which way round.
        call("dedupFunc", (Callback) (a, b) -> ((Number) a).intValue() > ((Number) b).intValue());
        keep(i -> i == 0 || model.get(i).intValue() <= model.get(i - 1).intValue());

        call("deleteFunc", (Callback) (v, _) -> ((Number) v).intValue() % 2 == 0);
        keep(i -> model.get(i).intValue() % 2 != 0);
    }

    private void keep(IntPredicate test) {
        model = IntStream.range(0, model.size())
                .filter(test)
                .mapToObj(model::get)
                .toList();
        assertModel();
    }

    @Property(tries = TRIES)
    void iterates(@ForAll Primitive type, @ForAll @IntRange(max = 20) int len, @ForAll long seed) {
        start(type, len, seed);
        List<Number> wide = model.stream().map(type::widen).toList();
        assertEquals(wide, drain(call("iterator")));
        assertEquals(wide.reversed(), drain(call("reversedIterator")));
        assertEquals(wide, drain(((BaseStream<?, ?>) call("stream")).iterator()));
        assertEquals(model, call("asList"));
        assertEquals(model, visited("forEach", false));
        List<List<Number>> pairs = IntStream.range(0, len)
                .mapToObj(i -> List.of((long) i, model.get(i)))
                .toList();
        assertEquals(pairs, visited("forEachIndexed", true));
        assertEquals(pairs.reversed(), visited("forEachReversed", true));
        Object parallel = type.stream(wide).parallel();
        assertEquals(model, type.read((Slice) type.call(null, "collect", arena, parallel)));
    }

    private static List<Object> drain(Object iterator) {
        List<Object> values = new ArrayList<>();
        ((Iterator<?>) iterator).forEachRemaining(values::add);
        return values;
    }

    private List<Object> visited(String method, boolean indexed) {
        List<Object> seen = new ArrayList<>();
        call(method, (Callback) (a, b) -> seen.add(indexed ? List.of(a, b) : a));
        return seen;
    }

    @Property(tries = TRIES)
    void copiesRanges(@ForAll Primitive type, @ForAll @IntRange(max = 20) int len, @ForAll long seed) {
        start(type, len, seed);
        int n = random.nextInt(len + 1);
        long from = random.nextInt(len - n + 1);
        long to = random.nextInt(len - n + 1);
        List<Number> range = List.copyOf(model.subList((int) from, (int) from + n));
        Object array = type.array(Collections.nCopies(n + 2, 0));
        MemorySegment segment = MemorySegment.ofArray(new byte[8 * n + 3]);
        call("copyTo", from, array, 2, n);
        call("copyTo", from, segment, 3L, (long) n);

        Slice t = type.nil(arena);
        type.call(t, "appendAll", array, 2, n);
        type.call(t, "appendAll", segment, 3L, (long) n);
        type.call(t, "appendRange", s, from, from + n);
        assertEquals(Stream.of(range, range, range).flatMap(List::stream).toList(), type.read(t));

        switch (random.nextInt(3)) {
            case 0 -> call("copyFrom", to, array, 2, n);
            case 1 -> call("copyFrom", to, segment, 3L, (long) n);
            default -> call("copyFrom", to, s, from, (long) n);
        }
        Collections.copy(model.subList((int) to, len), range);
        assertModel();
    }
}
