package io.offslice.bench.workload;

import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** What the benchmarks on one list of about {@code n} longs share. */
public abstract class OnLongs extends Metered {
    @Param("1000")
    public int n;

    Longs list;
    Lengths lengths;

    @Setup
    public void open() {
        list = Longs.of(contender);
        lengths = new Lengths(n);
        prepare();
    }

    /** Readies what the benchmark needs beyond an empty list. */
    void prepare() {}

    /** Gives a list the longest length, and the elements {@code first + i}. */
    void populate(Longs longs, long first) {
        longs.reserve(Lengths.longest(n));
        longs.append(Lengths.longest(n), first);
    }

    @TearDown
    public void close() {
        list.close();
    }
}
