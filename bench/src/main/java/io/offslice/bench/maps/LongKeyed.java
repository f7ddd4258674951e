package io.offslice.bench.maps;

import io.offslice.LongMap;
import io.offslice.SliceArena;
import io.offslice.bench.harness.Library;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import org.agrona.collections.Long2LongHashMap;

/** A map of longs, with loops of its own for the JIT to profile. Values are positive, and a missing key gives 0. */
interface LongKeyed extends AutoCloseable {
    /** Returns an empty map. That of offslice gets an arena with so many bytes in reserve. */
    static LongKeyed of(Library library, long reserve) {
        return switch (library) {
            case OFFSLICE -> new Ours(reserve);
            case FASTUTIL -> new Fastutil();
            case AGRONA -> new Agrona();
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

    /** Looks up keys that are all known beforehand, so the processor may work on several at once. */
    long sumLoop(long[] keys);

    /** Deletes and puts in turn, and returns the size. */
    long churnLoop(long[] going, long[] coming);

    @Override
    default void close() {}

    final class Ours implements LongKeyed {
        final SliceArena arena;
        private final LongMap map;

        Ours(long reserve) {
            arena = SliceArena.builder().reserve(reserve).build();
            map = LongMap.make(arena);
        }

        @Override
        public void put(long key, long value) {
            map.put(key, value);
        }

        @Override
        public long sumLoop(long[] keys) {
            long sum = 0;
            for (long key : keys) {
                sum += map.get(key, 0);
            }
            return sum;
        }

        @Override
        public long churnLoop(long[] going, long[] coming) {
            for (int i = 0; i < going.length; i++) {
                map.delete(going[i]);
                map.put(coming[i], i + 1L);
            }
            return map.len();
        }

        @Override
        public void close() {
            arena.close();
        }
    }

    final class Fastutil implements LongKeyed {
        private final Long2LongOpenHashMap map = new Long2LongOpenHashMap();

        @Override
        public void put(long key, long value) {
            map.put(key, value);
        }

        @Override
        public long sumLoop(long[] keys) {
            long sum = 0;
            for (long key : keys) {
                sum += map.get(key);
            }
            return sum;
        }

        @Override
        public long churnLoop(long[] going, long[] coming) {
            for (int i = 0; i < going.length; i++) {
                map.remove(going[i]);
                map.put(coming[i], i + 1L);
            }
            return map.size();
        }
    }

    final class Agrona implements LongKeyed {
        private final Long2LongHashMap map = new Long2LongHashMap(0);

        @Override
        public void put(long key, long value) {
            map.put(key, value);
        }

        @Override
        public long sumLoop(long[] keys) {
            long sum = 0;
            for (long key : keys) {
                sum += map.get(key);
            }
            return sum;
        }

        @Override
        public long churnLoop(long[] going, long[] coming) {
            for (int i = 0; i < going.length; i++) {
                map.remove(going[i]);
                map.put(coming[i], i + 1L);
            }
            return map.size();
        }
    }
}
