package io.offslice.bench.workload;

import io.offslice.bench.plan.Work;
import java.util.SplittableRandom;

/** One contender's calls of one kind, on a list of longs whose length varies about a mean. */
final class ListWork implements Work {
    /** What a call does. All but the first work on a list that has its capacity, and outlives them. */
    enum Call {
        GROW,
        APPEND,
        APPEND_WITHIN_CAP,
        SCAN,
        FILL,
        READ,
        COPY
    }

    /** Random reads in one call: few enough for their indices to stay in the first-level cache. */
    static final int READS = 1024;

    /** The first value written. It lies beyond the cache of {@code Long.valueOf}. */
    static final long SEED = 1L << 40;

    private final Call call;
    private final int mean;
    private final Longs list;
    private final Longs source;
    private final Lengths lengths;
    private final int[] indices;
    private final Sink sink = new Sink();

    ListWork(Call call, Contender contender, int mean) {
        this.call = call;
        this.mean = mean;
        list = Longs.of(contender);
        source = list.sibling();
        lengths = new Lengths(mean);
        int longest = Lengths.longest(mean);
        indices = new SplittableRandom(mean).ints(READS, 0, longest).toArray();
        if (call != Call.GROW) {
            list.reserve(longest);
            list.append(longest, 0);
            source.reserve(longest);
            source.append(longest, SEED);
        }
    }

    @Override
    public long run() {
        long sum = 0;
        int n = 0;
        for (int left = Lengths.batch(mean); left > 0; left--) {
            n = lengths.next();
            switch (call) {
                case GROW -> sum += list.grow(n, SEED + left, sink);
                case APPEND -> list.append(n, SEED + left);
                case APPEND_WITHIN_CAP -> list.appendWithinCap(n, SEED + left);
                case SCAN -> sum += list.scan(n);
                case FILL -> list.fill(n, SEED + left);
                case READ -> sum += list.read(indices);
                case COPY -> list.copyFrom(source, n);
            }
        }
        return call == Call.GROW ? sum : sum + list.scan(n);
    }

    @Override
    public void close() {
        source.close();
        list.close();
    }
}
