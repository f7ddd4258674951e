package io.offslice.bench.workload;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;

/** Work on a list that has its capacity. The list outlives each call, so no write to it is dead. */
public class Access extends OnLongs {
    /** Random reads in one operation: few enough for their indices to stay in the first-level cache. */
    public static final int READS = 1024;

    /** Sets of indices, used in turn. A large list needs many, or the lines that one set reads would stay in cache. */
    private int[][] indices = {};

    private int turn;

    @Override
    void prepare() {
        list.reserve(n);
        list.append(n, seed);
        SplittableRandom random = new SplittableRandom(n);
        indices = new int[Math.ceilDiv(n, 4 * READS)][];
        Arrays.setAll(indices, _ -> random.ints(READS, 0, n).toArray());
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public void append() {
        list.append(n, seed);
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public long scan() {
        return list.scan();
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public void fill() {
        list.fill(seed);
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public long read() {
        turn = turn + 1 == indices.length ? 0 : turn + 1;
        return list.read(indices[turn]);
    }
}
