package io.offslice.bench.everyday;

import io.offslice.LongMap;
import io.offslice.bench.harness.MapSizes;
import io.offslice.bench.harness.Prepared;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;

/** Builds, counts in and walks maps of longs. An invocation does so for each of the {@link MapSizes}. */
public abstract class LongMaps extends Prepared {
    /** Entries. The sizes from this one on have a mean of about 60,000. */
    private static final int SMALLEST = 47_000;

    /** The keys that are counted, each about ten times in a map. */
    private static final int COUNTED_KEYS = 20_000;

    private static final int COUNTS = 200_000;

    /** The entries of all maps together. */
    static final int ENTRIES = IntStream.range(0, MapSizes.COUNT)
            .map(map -> MapSizes.of(SMALLEST, map))
            .sum();

    static final int ALL_COUNTS = MapSizes.COUNT * COUNTS;

    private final SplittableRandom random = new SplittableRandom(1);
    final long[] keys = random.longs(2 * SMALLEST).toArray();
    final int[] counted = random.ints(COUNTS, 0, COUNTED_KEYS).toArray();
    final int[] sizes = IntStream.range(0, MapSizes.COUNT)
            .map(map -> MapSizes.of(SMALLEST, map))
            .toArray();
    long total;

    public static class Offslice extends LongMaps {
        private final LongMap[] maps =
                Arrays.stream(sizes).mapToObj(size -> buildLoop(keys, size)).toArray(LongMap[]::new);

        private static LongMap buildLoop(long[] keys, int size) {
            LongMap map = LongMap.make(arena());
            for (int i = 0; i < size; i++) {
                map.put(keys[i], keys[i]);
            }
            return map;
        }

        @Benchmark
        public long build() {
            long entries = 0;
            for (int size : sizes) {
                try (LongMap map = buildLoop(keys, size)) {
                    entries += map.len();
                }
            }
            return entries;
        }

        @Benchmark
        public long count() {
            long sum = 0;
            for (LongMap map : maps) {
                for (int key : counted) {
                    sum += map.add(keys[key], 1);
                }
            }
            return sum;
        }

        @Benchmark
        public long walk() {
            for (LongMap map : maps) {
                map.forEach((key, value) -> total += key + value);
            }
            return total;
        }
    }

    public static class Fastutil extends LongMaps {
        private final Long2LongOpenHashMap[] maps =
                Arrays.stream(sizes).mapToObj(size -> buildLoop(keys, size)).toArray(Long2LongOpenHashMap[]::new);

        private static Long2LongOpenHashMap buildLoop(long[] keys, int size) {
            Long2LongOpenHashMap map = new Long2LongOpenHashMap();
            for (int i = 0; i < size; i++) {
                map.put(keys[i], keys[i]);
            }
            return map;
        }

        @Benchmark
        public long build() {
            long entries = 0;
            for (int size : sizes) {
                entries += buildLoop(keys, size).size();
            }
            return entries;
        }

        @Benchmark
        public long count() {
            long sum = 0;
            for (Long2LongOpenHashMap map : maps) {
                for (int key : counted) {
                    // It returns the value from before the addition.
                    sum += map.addTo(keys[key], 1) + 1;
                }
            }
            return sum;
        }

        @Benchmark
        public long walk() {
            for (Long2LongOpenHashMap map : maps) {
                map.long2LongEntrySet().fastForEach(entry -> total += entry.getLongKey() + entry.getLongValue());
            }
            return total;
        }
    }
}
