package io.offslice.bench.workload;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/** A JMH profiler that reports the heap bytes that the benchmarks count themselves. */
public final class Meter implements InternalProfiler {
    /** Heap bytes per operation. */
    public static final String HEAP = "heap";

    private static final AtomicLong heapBytes = new AtomicLong();

    static void addHeapBytes(long bytes) {
        heapBytes.addAndGet(bytes);
    }

    @Override
    public String getDescription() {
        return "Heap bytes of the working threads";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        heapBytes.set(0);
    }

    @Override
    public List<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        double perOperation = (double) heapBytes.get() / result.getMetadata().getAllOps();
        return List.of(new ScalarResult(HEAP, perOperation, "B/op", AggregationPolicy.AVG));
    }
}
