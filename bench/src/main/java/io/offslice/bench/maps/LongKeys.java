package io.offslice.bench.maps;

import io.offslice.bench.harness.Prepared;
import java.util.Arrays;
import java.util.SplittableRandom;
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
            maps[map] = LongKeyed.of(impl.library(), 0);
            for (long number = 0, entries = MapSizes.of(size, map); number < entries; number++) {
                maps[map].put(LongKeyed.key(number), number + 1);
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
                    ? maps[map].churnLoop(keys[map], coming[map])
                    : maps[map].sumLoop(keys[map]);
        }
        return digest;
    }

    @Override
    protected void close() {
        Arrays.stream(maps).forEach(LongKeyed::close);
    }

    // Their loops are in LongKeyed, which the trial of growth shares.
    public static class Offslice extends LongKeys {}

    public static class Fastutil extends LongKeys {}

    public static class Agrona extends LongKeys {}
}
