package io.offslice.bench.workload;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;

/** Copies the start of one list over another, in bulk. */
public class Copy extends OnLongs {
    @SuppressWarnings("NullAway.Init") // The setup method calls prepare().
    private Longs source;

    @Override
    void prepare() {
        source = list.sibling();
        populate(source, seed);
        populate(list, 0);
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public void copy() {
        list.copyFrom(source, lengths.next());
    }

    @Override
    public void close() {
        source.close();
        super.close();
    }
}
