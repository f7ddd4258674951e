package io.offslice.bench.service;

import io.offslice.SliceArena;
import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Trial;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.ObjDoubleConsumer;
import org.HdrHistogram.Histogram;

/**
 * Changes a {@link Population} at a fixed rate, and gives percentiles of the latency in nanoseconds. A request's latency
 * runs from when it was due, not from when it started, so a pause counts against every request that it delays.
 */
public final class Latency implements Trial {
    /** Requests a second. At this rate, 5 s leave 10 samples beyond p99.99. */
    private static final int RATE = 20_000;

    private static final long INTERVAL_NANOS = 1_000_000_000 / RATE;
    private static final int LIVE_BYTES = 128 << 20;
    private static final int MEAN_LENGTH = 128;

    /** Requests for each call of the timed loop: few, so that warm-up compiles it whole, its exit included. */
    private static final int BATCH = 20;

    @Override
    public List<Implementation> implementations() {
        return List.of(
                Implementation.PORTABLE,
                Implementation.NATIVE,
                Implementation.FASTUTIL,
                Implementation.NETTY_POOLED_UNSAFE);
    }

    /** All run on generational ZGC, which a service that minds its pauses would pick. The heap is about six times fastutil's lists. */
    @Override
    public List<String> flags() {
        return List.of("-Xms1g", "-Xmx1g", "-XX:-UseG1GC", "-XX:+UseZGC", "-XX:+ZGenerational");
    }

    @Override
    public int seconds() {
        return 8;
    }

    @Override
    public long run(Implementation implementation, boolean smoke, ObjDoubleConsumer<String> figures) {
        implementation.prepareJvm();
        int divisor = smoke ? 200 : 1;
        // Go's doubling leaves capacities half as much again as these lengths, on average.
        long reserve = implementation.library() == Library.OFFSLICE ? LIVE_BYTES / 4 * 7 / divisor : 0;
        try (SliceArena arena = SliceArena.builder().reserve(reserve).build()) {
            Population lists =
                    new Population(implementation, LIVE_BYTES / Long.BYTES / MEAN_LENGTH / divisor, MEAN_LENGTH, arena);
            // In the steady state, every list has been replaced.
            lists.changeAll();
            Histogram histogram = new Histogram(TimeUnit.HOURS.toNanos(1), 3);
            LongSupplier clock = System::nanoTime;
            LongSupplier request = lists::change;
            serve(RATE / 2 / divisor, clock, request, histogram);
            histogram.reset();
            long digest = serve(5 * RATE / divisor, clock, request, histogram);
            figures.accept("p99", (double) histogram.getValueAtPercentile(99));
            figures.accept("p99.99", (double) histogram.getValueAtPercentile(99.99));
            return digest;
        }
    }

    /** Serves the requests, rounded up to whole batches, records their latencies, and returns the sum of their results. */
    static long serve(long requests, LongSupplier clock, LongSupplier request, Histogram histogram) {
        long digest = 0;
        for (long start = clock.getAsLong(), served = 0; served < requests; served += BATCH) {
            digest += batchLoop(start + served * INTERVAL_NANOS, clock, request, histogram);
        }
        return digest;
    }

    private static long batchLoop(long firstDue, LongSupplier clock, LongSupplier request, Histogram histogram) {
        long digest = 0;
        for (int i = 0; i < BATCH; i++) {
            long due = firstDue + i * INTERVAL_NANOS;
            while (clock.getAsLong() - due < 0) {
                Thread.onSpinWait();
            }
            digest += request.getAsLong();
            histogram.recordValue(clock.getAsLong() - due);
        }
        return digest;
    }
}
