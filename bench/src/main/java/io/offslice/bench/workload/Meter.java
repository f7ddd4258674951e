package io.offslice.bench.workload;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/** A JMH profiler that reports what the benchmarks count themselves: heap bytes and footprint. */
public final class Meter implements InternalProfiler {
    /** Heap bytes per operation. */
    public static final String HEAP = "heap";
    /** The arena's reserved bytes per byte of live elements. */
    public static final String FOOTPRINT = "footprint";

    private static final AtomicLong heapBytes = new AtomicLong();
    private static volatile double footprint = Double.NaN;

    static void addHeapBytes(long bytes) {
        heapBytes.addAndGet(bytes);
    }

    static void setFootprint(double ratio) {
        footprint = ratio;
    }

    @Override
    public String getDescription() {
        return "Heap bytes of the working threads, and the arena's footprint";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        heapBytes.set(0);
    }

    @Override
    public List<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        double perOperation = (double) heapBytes.get() / result.getMetadata().getAllOps();
        ScalarResult heap = new ScalarResult(HEAP, perOperation, "B/op", AggregationPolicy.AVG);
        return Double.isNaN(footprint)
                ? List.of(heap)
                : List.of(heap, new ScalarResult(FOOTPRINT, footprint, "B/B", AggregationPolicy.AVG));
    }
}
