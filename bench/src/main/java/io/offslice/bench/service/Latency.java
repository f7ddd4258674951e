package io.offslice.bench.service;

import io.offslice.SliceArena;
import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Trial;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import org.HdrHistogram.Histogram;

/**
 * Changes a {@link Population} at a fixed rate, in a JVM of its own. A request's latency runs from when it was due, not
 * from when it started, so a pause counts against every request that it delays.
 */
public final class Latency {
    /** Requests a second. At this rate, 4 s leave 20 samples beyond p99.99. */
    private static final int RATE = 50_000;

    private static final long LIVE_BYTES = 128L << 20;
    private static final int MEAN_LENGTH = 128;
    private static final int REQUESTS = 4 * RATE;
    private static final int WARM_UP_REQUESTS = RATE / 2;
    /** A smoke run divides the sizes and the counts by this. */
    private static final int SMOKE_DIVISOR = 200;

    private static final long INTERVAL_NANOS = 1_000_000_000 / RATE;
    /** Requests for each call of the timed loop: few, so that warm-up compiles it whole, its exit included. */
    private static final int BATCH = 20;

    private final LongSupplier clock;
    private final LongSupplier request;
    private long checksum;

    Latency(LongSupplier clock, LongSupplier request) {
        this.clock = clock;
        this.request = request;
    }

    /** The trial, whose figures are percentiles of the latency in nanoseconds. */
    public static final class Requests implements Trial {
        public static final String P99 = "p99";
        public static final String P9999 = "p99.99";

        @Override
        public List<Implementation> implementations() {
            return Implementation.of(
                    Library.OFFSLICE, Library.ARRAY_LIST, Library.FASTUTIL, Library.FASTUTIL_ON_ZGC, Library.NETTY);
        }

        /** The heap is twice the boxed lists. Much survives, so G1 pauses least with a small eden and no second copy. */
        @Override
        public List<String> flags() {
            return List.of(
                    "-Xms1g",
                    "-Xmx1g",
                    "-XX:MaxGCPauseMillis=10",
                    "-XX:+UnlockExperimentalVMOptions",
                    "-XX:G1NewSizePercent=0",
                    "-XX:MaxTenuringThreshold=0");
        }

        @Override
        public long run(Implementation implementation, boolean smoke, ObjDoubleConsumer<String> figures) {
            implementation.prepareJvm();
            return measure(implementation, smoke ? SMOKE_DIVISOR : 1, figures);
        }
    }

    private static long measure(Implementation implementation, int divisor, ObjDoubleConsumer<String> figures) {
        long liveBytes = LIVE_BYTES / divisor;
        int lists = Math.toIntExact(liveBytes / Long.BYTES / MEAN_LENGTH);
        // Go's doubling leaves capacities half as much again as these lengths, on average.
        Supplier<SliceArena> arena = () -> SliceArena.builder()
                .reserve(liveBytes * 7 / 4)
                .limit(LIVE_BYTES * 4)
                .build();
        try (Population population = Population.of(implementation, lists, MEAN_LENGTH, arena)) {
            // In the steady state, every list has been replaced.
            population.changeAll();
            Latency latency = new Latency(System::nanoTime, population::change);
            Histogram histogram = new Histogram(TimeUnit.HOURS.toNanos(1), 3);
            latency.run(WARM_UP_REQUESTS / divisor, histogram);
            histogram.reset();

            latency.run(REQUESTS / divisor, histogram);
            figures.accept(Requests.P99, (double) histogram.getValueAtPercentile(99));
            figures.accept(Requests.P9999, (double) histogram.getValueAtPercentile(99.99));
            return latency.checksum;
        }
    }

    /** Serves the requests, rounded up to whole batches, and records their latencies in nanoseconds. */
    void run(long requests, Histogram histogram) {
        long start = clock.getAsLong();
        for (long served = 0; served < requests; served += BATCH) {
            serve(start + served * INTERVAL_NANOS, histogram);
        }
    }

    private void serve(long firstDue, Histogram histogram) {
        for (int i = 0; i < BATCH; i++) {
            long due = firstDue + i * INTERVAL_NANOS;
            while (clock.getAsLong() - due < 0) {
                Thread.onSpinWait();
            }
            checksum = 31 * checksum + request.getAsLong();
            histogram.recordValue(clock.getAsLong() - due);
        }
    }
}
