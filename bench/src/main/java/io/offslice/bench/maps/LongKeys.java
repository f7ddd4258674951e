package io.offslice.bench.maps;

import io.offslice.bench.harness.MapSizes;
import io.offslice.bench.harness.Prepared;
import java.util.SplittableRandom;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Works on maps of longs. Each invocation has new keys, so that neither the caches nor the branch predictor can learn them. */
public abstract class LongKeys extends Prepared {
    /** What one operation is. */
    public enum Operation {
        /** Looks up a key that is there. */
        HITS,
        /** Looks up a key that is not there. */
        MISSES,
        /** Deletes the oldest key, and puts a new one. */
        CHURN
    }

    @Param("HITS")
    public Operation operation;

    /** The smallest of the maps' sizes, which lie across one doubling. */
    @Param("1000")
    public int size;

    private final LongKeyed[] maps = new LongKeyed[MapSizes.COUNT];
    private final long[][] keys = new long[MapSizes.COUNT][MapSizes.BATCH];
    private final long[][] coming = new long[MapSizes.COUNT][MapSizes.BATCH];
    private final SplittableRandom random = new SplittableRandom(1);
    private long oldest;

    @Override
    protected void open() {
        for (int map = 0; map < maps.length; map++) {
            maps[map] = LongKeyed.of(impl.library(), Prepared::arena);
            for (long number = 0, entries = MapSizes.of(size, map); number < entries; number++) {
                maps[map].put().accept(LongKeyed.key(number), number + 1);
            }
        }
    }

    @Setup(Level.Invocation)
    public void nextKeys() {
        for (int map = 0; map < maps.length; map++) {
            int entries = MapSizes.of(size, map);
            for (int i = 0; i < MapSizes.BATCH; i++) {
                coming[map][i] = LongKeyed.key(oldest + i + entries);
                keys[map][i] = LongKeyed.key(
                        switch (operation) {
                            case HITS -> random.nextInt(entries);
                            case MISSES -> random.nextLong(entries, Long.MAX_VALUE);
                            case CHURN -> oldest + i;
                        });
            }
        }
        oldest += MapSizes.BATCH;
    }

    @Benchmark
    @OperationsPerInvocation(MapSizes.KEYS)
    public long run() {
        long digest = 0;
        for (int map = 0; map < maps.length; map++) {
            digest += operation == Operation.CHURN
                    ? churnLoop(maps[map].delete(), maps[map].put(), keys[map], coming[map])
                    : sumLoop(maps[map].get(), keys[map]);
        }
        return digest;
    }

    private static long sumLoop(LongUnaryOperator get, long[] sought) {
        long sum = 0;
        for (long key : sought) {
            sum += get.applyAsLong(key);
        }
        return sum;
    }

    private static long churnLoop(LongPredicate delete, LongKeyed.Put put, long[] oldKeys, long[] newKeys) {
        long deleted = 0;
        for (int i = 0; i < oldKeys.length; i++) {
            deleted += delete.test(oldKeys[i]) ? 1 : 0;
            put.accept(newKeys[i], i + 1L);
        }
        return deleted;
    }

    // Their maps are in LongKeyed, which the trial of growth shares.
    public static class Offslice extends LongKeys {}

    public static class Fastutil extends LongKeys {}

    public static class Agrona extends LongKeys {}
}
