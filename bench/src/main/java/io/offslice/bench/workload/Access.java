package io.offslice.bench.workload;

import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;

/** Work on a list that has its capacity. The list outlives each call, so no write to it is dead. */
public class Access extends OnLongs {
    /** Random reads in one operation: few enough for their indices to stay in the first-level cache. */
    public static final int READS = 1024;

    private int[] indices = {};

    @Override
    void prepare() {
        populate(list, seed);
        indices = new SplittableRandom(n).ints(READS, 0, Lengths.longest(n)).toArray();
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public void append() {
        list.append(lengths.next(), seed);
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public void appendWithinCap() {
        list.appendWithinCap(lengths.next(), seed);
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public long scan() {
        return list.scan(lengths.next());
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public void fill() {
        list.fill(lengths.next(), seed);
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public long read() {
        return list.read(indices);
    }
}
