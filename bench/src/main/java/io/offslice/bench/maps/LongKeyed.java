package io.offslice.bench.maps;

import io.offslice.*;
import io.offslice.bench.harness.Library;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.function.Supplier;
import org.agrona.collections.Long2LongHashMap;

/** One library's map of longs. Values are positive, and a missing key gives 0. */
interface LongKeyed {
    /** Returns an empty map. Only that of offslice asks for the arena. */
    static LongKeyed of(Library library, Supplier<SliceArena> arena) {
        return switch (library) {
            case OFFSLICE -> new Ours(LongMap.make(arena.get()));
            case FASTUTIL -> new Fastutil(new Long2LongOpenHashMap());
            case AGRONA -> new Agrona(new Long2LongHashMap(0));
            default -> throw new IllegalArgumentException("no map of longs in " + library);
        };
    }

    /** The key with a number. No two are equal, and they have no pattern that a peer's hash would spread perfectly. */
    static long key(long number) {
        long key = (number + 1) * 0xBF58_476D_1CE4_E5B9L;
        key = (key ^ key >>> 29) * 0x94D0_49BB_1331_11EBL;
        return key ^ key >>> 32;
    }

    void put(long key, long value);

    long get(long key);

    boolean delete(long key);

    record Ours(LongMap map) implements LongKeyed {
        @Override
        public void put(long key, long value) {
            map.put(key, value);
        }

        @Override
        public long get(long key) {
            return map.get(key, 0);
        }

        @Override
        public boolean delete(long key) {
            return map.delete(key);
        }
    }

    record Fastutil(Long2LongOpenHashMap map) implements LongKeyed {
        @Override
        public void put(long key, long value) {
            map.put(key, value);
        }

        @Override
        public long get(long key) {
            return map.get(key);
        }

        @Override
        public boolean delete(long key) {
            return map.remove(key) != 0;
        }
    }

    record Agrona(Long2LongHashMap map) implements LongKeyed {
        @Override
        public void put(long key, long value) {
            map.put(key, value);
        }

        @Override
        public long get(long key) {
            return map.get(key);
        }

        @Override
        public boolean delete(long key) {
            return map.remove(key) != 0;
        }
    }
}
