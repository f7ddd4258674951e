package io.offslice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import io.offslice.internal.map.Hasher;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Either map, with numbers for keys, so that one suite tests both. */
record AnyMap(
        Object map,
        LongSupplier len,
        LongPredicate containsKey,
        LongBinaryOperator get,
        LongMap.Visitor put,
        LongBinaryOperator putIfAbsent,
        LongBinaryOperator add,
        LongPredicate delete,
        LongBinaryOperator remove,
        Consumer<LongMap.Visitor> forEach,
        Runnable clear,
        Runnable shrink,
        Runnable release,
        Runnable closer)
        implements AutoCloseable {

    enum Keys {
        LONGS,
        BYTES;

        AnyMap make(SliceArena arena) {
            return make(arena, null, new Hasher(42, Hasher.random().spread()), 0);
        }

        AnyMap make(SliceArena arena, @Nullable SliceScope scope, Hasher hasher, long expectedLen) {
            return this == LONGS
                    ? of(new LongMap(arena, scope, hasher, expectedLen))
                    : of(new BytesMap(arena, scope, hasher, expectedLen));
        }
    }

    private static AnyMap of(LongMap m) {
        return new AnyMap(
                m,
                m::len,
                m::containsKey,
                m::get,
                m::put,
                m::putIfAbsent,
                m::add,
                m::delete,
                m::remove,
                m::forEach,
                m::clear,
                m::shrink,
                m::release,
                m::close);
    }

    private static AnyMap of(BytesMap m) {
        return new AnyMap(
                m,
                m::len,
                key -> m.containsKey(bytes(key)),
                (key, absent) -> m.get(text(key), absent),
                (key, value) -> m.put(bytes(key), value),
                (key, value) -> m.putIfAbsent(text(key), value),
                (key, delta) -> m.add(bytes(key), delta),
                key -> m.delete(text(key)),
                (key, absent) -> m.remove(bytes(key), absent),
                action -> m.forEach((key, value) ->
                        action.visit(Long.parseLong(key.getUtf8().strip()), value)),
                m::clear,
                m::shrink,
                m::release,
                m::close);
    }

    private static String text(long key) {
        return " ".repeat(Math.floorMod(key, 37)) + key;
    }

    private static byte[] bytes(long key) {
        return text(key).getBytes(UTF_8);
    }

    /** Maps each key of a range to its negation. */
    AnyMap fill(long from, long to) {
        for (long key = from; key < to; key++) {
            put.visit(key, -key);
        }
        return this;
    }

    void assertHolds(Map<Long, Long> expected) {
        Map<Long, Long> visited = new HashMap<>();
        forEach.accept((key, value) -> assertNull(visited.put(key, value)));
        assertEquals(expected, visited);
        assertEquals(expected.size(), len.getAsLong());
        expected.forEach((key, value) -> assertEquals(value, get.applyAsLong(key, ~value)));
    }

    /** Asserts that the map holds just what {@link #fill} gives. */
    void assertFilled(long from, long to) {
        Map<Long, Long> expected = new HashMap<>();
        for (long key = from; key < to; key++) {
            expected.put(key, -key);
        }
        assertHolds(expected);
    }

    @Override
    public void close() {
        closer.run();
    }
}
