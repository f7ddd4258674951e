package io.offslice.bench.workload;

import io.offslice.SliceArena;
import io.offslice.bench.plan.Figure;
import io.offslice.bench.plan.Trial;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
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
    /** Requests a second: 15 s leave 30 samples beyond p99.99. */
    public static final int RATE = 20_000;

    /** The percentiles reported. */
    public static final List<String> PERCENTILES =
            List.of("50", "75", "90", "95", "99", "99.5", "99.9", "99.95", "99.99", "99.995", "99.999", "100");

    static final Figure TAIL = percentile("99.99");
    static final Figure COLLECTIONS = Figure.number("Collections");

    private static final long LIVE_BYTES = 1L << 30;
    private static final int MEAN_LENGTH = 128;
    private static final int REQUESTS = 15 * RATE;
    private static final int WARM_UP_REQUESTS = 2 * RATE;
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

    public static Figure percentile(String percentile) {
        return Figure.nanos(percentile.equals("100") ? "Max" : "p" + percentile);
    }

    static Trial of(Contender contender) {
        return (smoke, figures) -> measure(contender, smoke ? SMOKE_DIVISOR : 1, figures);
    }

    private static long measure(Contender contender, int divisor, ObjDoubleConsumer<Figure> figures) {
        long liveBytes = LIVE_BYTES / divisor;
        int lists = Math.toIntExact(liveBytes / Long.BYTES / MEAN_LENGTH);
        // Go's doubling leaves capacities half as much again as these lengths, on average.
        Supplier<SliceArena> arena = () -> SliceArena.builder()
                .reserve(liveBytes * 7 / 4)
                .limit(LIVE_BYTES * 4)
                .build();
        try (Population population = Population.of(contender, lists, MEAN_LENGTH, arena)) {
            Latency latency = new Latency(System::nanoTime, population::change);
            Histogram histogram = new Histogram(TimeUnit.HOURS.toNanos(1), 3);
            latency.run(WARM_UP_REQUESTS / divisor, histogram);
            histogram.reset();

            long collections = collections();
            long allocated = Metered.THREADS.getCurrentThreadAllocatedBytes();
            latency.run(REQUESTS / divisor, histogram);
            allocated = Metered.THREADS.getCurrentThreadAllocatedBytes() - allocated;
            collections = collections() - collections;

            for (String percentile : PERCENTILES) {
                figures.accept(percentile(percentile), (double)
                        histogram.getValueAtPercentile(Double.parseDouble(percentile)));
            }
            figures.accept(COLLECTIONS, (double) collections);
            figures.accept(Figure.GARBAGE, (double) allocated / (double) histogram.getTotalCount());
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

    private static long collections() {
        // ZGC counts its cycles and, apart, the pauses within them.
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(collector -> !collector.getName().endsWith("Pauses"))
                .mapToLong(GarbageCollectorMXBean::getCollectionCount)
                .sum();
    }
}
