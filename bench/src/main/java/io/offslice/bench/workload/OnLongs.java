package io.offslice.bench.workload;

import java.io.IOException;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** What the benchmarks on one list of {@code n} longs share. */
public abstract class OnLongs extends Metered {
    @Param("1000")
    public int n;

    /** Whether {@link Pollution} runs first. */
    @Param("false")
    public boolean polluted;

    Longs list;

    @Setup
    public void open() throws IOException {
        if (polluted) {
            Pollution.spread();
        }
        list = Longs.of(contender);
        prepare();
    }

    /** Readies what the benchmark needs beyond an empty list. */
    void prepare() {}

    @TearDown
    public void close() {
        list.close();
    }
}
