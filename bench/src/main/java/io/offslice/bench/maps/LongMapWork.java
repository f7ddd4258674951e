package io.offslice.bench.maps;

import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Work;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** One entrant's map of one size. Filling it takes longer than measuring it, so the rows of that size share it. */
final class LongMapWork {
    /** The rows of a size, in order. The last changes the map, and closes it. */
    enum Kind {
        HITS("Look up a key that is there"),
        CHAIN("Look up a key that depends on the last value"),
        MISSES("Look up a key that is not there"),
        CHURN("Delete the oldest key and put a new one");

        final String title;

        Kind(String title) {
            this.title = title;
        }
    }

    final Entrant entrant;
    private final int size;
    private @Nullable LongKeyed filled;

    LongMapWork(Entrant entrant, int size) {
        this.entrant = entrant;
        this.size = size;
    }

    Work open(Kind kind) {
        if (filled == null) {
            filled = LongKeyed.of(entrant, 0);
            for (long number = 0; number < size; number++) {
                filled.put(LongKeyed.key(number), number + 1);
            }
        }
        return new Batches(kind, filled);
    }

    /** Each batch has new keys, so that neither the caches nor the branch predictor can learn them. */
    private final class Batches implements Work {
        private final Kind kind;
        private final LongKeyed map;
        private final SplittableRandom random = new SplittableRandom(1);
        private final long[] keys = new long[Maps.BATCH];
        private final long[] coming = new long[Maps.BATCH];
        private long oldest;

        Batches(Kind kind, LongKeyed map) {
            this.kind = kind;
            this.map = map;
        }

        @Override
        public void prepare() {
            for (int i = 0; i < keys.length; i++) {
                coming[i] = LongKeyed.key(oldest + size);
                keys[i] = LongKeyed.key(
                        switch (kind) {
                            case HITS, CHAIN -> random.nextLong(size);
                            case MISSES -> random.nextLong(size, Long.MAX_VALUE);
                            case CHURN -> oldest++;
                        });
            }
        }

        @Override
        public long run() {
            return switch (kind) {
                case HITS, MISSES -> map.sum(keys);
                case CHAIN -> map.chain(keys);
                case CHURN -> map.churn(keys, coming);
            };
        }

        @Override
        public void close() {
            if (kind == Kind.CHURN) {
                map.close();
                filled = null;
            }
        }
    }
}
