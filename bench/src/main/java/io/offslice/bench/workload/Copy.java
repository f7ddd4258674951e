package io.offslice.bench.workload;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;

/** Copies one list over another, in bulk. */
public class Copy extends OnLongs {
    @SuppressWarnings("NullAway.Init") // The setup method calls prepare().
    private Longs source;

    @Override
    void prepare() {
        source = list.sibling();
        source.reserve(n);
        source.append(n, seed);
        list.reserve(n);
        list.append(n, 0);
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public void copy() {
        list.copyFrom(source);
    }

    @Override
    public void close() {
        source.close();
        super.close();
    }
}
