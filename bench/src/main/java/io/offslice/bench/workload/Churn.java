package io.offslice.bench.workload;

import io.offslice.SliceArena;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Replaces one of many live lists, whose mean length is {@code n}. */
public class Churn extends Metered {
    @Param("200")
    public int n;

    @Param("10000")
    public int lists;

    private Population population;

    @Setup
    public void open() {
        population = Population.of(contender, lists, n, SliceArena::ofConfined);
    }

    @Benchmark
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    public long churn() {
        return population.change();
    }

    @Override
    public void stopMeter() {
        super.stopMeter();
        Meter.setFootprint(population.footprint());
    }

    @TearDown
    public void close() {
        population.close();
    }
}
