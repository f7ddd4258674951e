package io.offslice.bench.maps;

import io.offslice.LongMap;
import io.offslice.SliceArena;
import io.offslice.bench.harness.Library;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import org.agrona.collections.Long2LongHashMap;

/** The calls of one library's map of longs. Values are positive, and a missing key gives 0. */
record LongKeyed(Put put, LongUnaryOperator get, LongPredicate delete) {
    interface Put {
        void accept(long key, long value);
    }

    /** Returns an empty map. Only that of offslice asks for the arena. */
    static LongKeyed of(Library library, Supplier<SliceArena> arena) {
        return switch (library) {
            case OFFSLICE -> {
                LongMap map = LongMap.make(arena.get());
                yield new LongKeyed(map::put, key -> map.get(key, 0), map::delete);
            }
            case FASTUTIL -> {
                Long2LongOpenHashMap map = new Long2LongOpenHashMap();
                yield new LongKeyed(map::put, map::get, key -> map.remove(key) != 0);
            }
            case AGRONA -> {
                Long2LongHashMap map = new Long2LongHashMap(0);
                yield new LongKeyed(map::put, map::get, key -> map.remove(key) != 0);
            }
            default -> throw new IllegalArgumentException("no map of longs in " + library);
        };
    }

    /** The key with a number. No two are equal, and they have no pattern that a peer's hash would spread perfectly. */
    static long key(long number) {
        long key = (number + 1) * 0xBF58_476D_1CE4_E5B9L;
        key = (key ^ key >>> 29) * 0x94D0_49BB_1331_11EBL;
        return key ^ key >>> 32;
    }
}
