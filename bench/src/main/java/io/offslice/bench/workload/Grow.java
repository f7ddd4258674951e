package io.offslice.bench.workload;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.infra.Blackhole;

/** Grows a list from empty, one element at a time, and releases it. */
public class Grow extends OnLongs {
    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public long grow(Blackhole sink) {
        return list.grow(lengths.next(), seed, sink);
    }
}
