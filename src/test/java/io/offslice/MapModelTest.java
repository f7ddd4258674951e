package io.offslice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.AnyMap.Keys;
import io.offslice.internal.map.Hasher;
import io.offslice.testing.Arenas;
import io.offslice.testing.FlakySource;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Both maps against {@link HashMap}, in seeded programs. */
class MapModelTest {
    /** A multiplier that leaves every hash the same. */
    private static final Hasher COLLIDING = new Hasher(1, 0);

    @ParameterizedTest
    @EnumSource
    void smallMapsAgree(Keys keys) {
        for (Arenas kind : Arenas.values()) {
            for (int range : new int[] {3, 12, 90, 700}) {
                try (SliceArena arena = kind.open();
                        AnyMap map = keys.make(arena)) {
                    run(map, range, 4000, 300);
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void mapsOfManyTablesAgree(Keys keys) {
        try (SliceArena arena = SliceArena.ofConfined();
                AnyMap map = keys.make(arena)) {
            Map<Long, Long> model = run(map, 90_000, 150_000, Integer.MAX_VALUE);
            for (long modulus : new long[] {3, 2, 5, 7}) {
                map.forEach().accept((key, _) -> {
                    if (key % modulus == 0) {
                        assertTrue(map.delete().test(key));
                    }
                });
                model.keySet().removeIf(key -> key % modulus == 0);
                map.shrink().run();
                map.assertHolds(model);
            }
            map.release().run();
            assertEquals(0, arena.stats().liveBytes());
        }
    }

    @ParameterizedTest
    @EnumSource
    void mapsWhoseKeysAllCollideAgree(Keys keys) {
        try (SliceArena arena = Arenas.CHECKED.open();
                AnyMap map = keys.make(arena, null, COLLIDING, 0)) {
            // Enough to saturate the overflow counts.
            run(map, 600, 3000, 1500);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRefusedInsertChangesNothing(Keys keys) {
        int refusals = 0;
        for (int call = 0, calls = 1; call < calls; call++) {
            FlakySource source = new FlakySource(false);
            int firstFailure = call;
            source.fails = n -> n >= firstFailure;
            try (SliceArena arena = SliceArena.builder().build(source);
                    AnyMap map = keys.make(arena)) {
                for (long key = 0; key < 25_000; key++) {
                    try {
                        map.fill(key, key + 1);
                    } catch (ArenaLimitException e) {
                        refusals++;
                        calls++;
                        long live = arena.stats().liveBytes();
                        long refused = key;
                        assertThrows(ArenaLimitException.class, () -> map.add().applyAsLong(refused, 1));
                        assertEquals(live, arena.stats().liveBytes());
                        map.assertFilled(0, key);
                        source.fails = _ -> false;
                        map.fill(key, key + 1);
                    }
                }
                assertEquals(25_000, map.len().getAsLong());
                source.fails = _ -> false;
                map.release().run();
                assertEquals(0, arena.stats().liveBytes());
            }
        }
        assertTrue(refusals >= 2, refusals + " refusals");
    }

    /** Runs a program over so many keys, in which one step in {@code rarely} works on the whole map. */
    private static Map<Long, Long> run(AnyMap map, int range, int steps, int rarely) {
        SplittableRandom random = new SplittableRandom(range);
        Map<Long, Long> model = new HashMap<>();
        for (int step = 0; step < steps; step++) {
            long key = random.nextInt(range) - 1L;
            long value = random.nextInt(3) == 0 ? 0 : random.nextLong();
            switch (random.nextInt(rarely) == 0 ? 7 + random.nextInt(4) : random.nextInt(7)) {
                case 0 -> assertEquals(model.containsKey(key), map.containsKey().test(key));
                case 1 -> assertEquals(model.getOrDefault(key, value), map.get().applyAsLong(key, value));
                case 2 -> {
                    model.put(key, value);
                    map.put().visit(key, value);
                }
                case 3 ->
                    assertEquals(
                            model.computeIfAbsent(key, _ -> value),
                            map.putIfAbsent().applyAsLong(key, value));
                case 4 ->
                    assertEquals(model.merge(key, value, Long::sum), map.add().applyAsLong(key, value));
                case 5 -> assertEquals(model.remove(key) != null, map.delete().test(key));
                case 6 -> {
                    assertEquals(model.getOrDefault(key, value), map.remove().applyAsLong(key, value));
                    model.remove(key);
                }
                case 7 -> {
                    map.assertHolds(model);
                    model.clear();
                    (value == 0 ? map.release() : map.clear()).run();
                }
                default -> map.shrink().run();
            }
            assertEquals(model.size(), map.len().getAsLong());
        }
        map.assertHolds(model);
        return model;
    }
}
