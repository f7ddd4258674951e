package io.offslice.bench.workload;

import io.offslice.SliceArena;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.HdrHistogram.Histogram;

/**
 * Changes a {@link Population} at a fixed rate, in a JVM of its own. A request's latency runs from when it was due, not
 * from when it started, so a pause counts against every request that it delays.
 */
public final class Latency {
    /** Requests a second: 25 s leave 50 samples beyond p99.99. */
    public static final int RATE = 20_000;

    /** The percentiles reported, each under the name {@code "p" + percentile}. */
    public static final List<String> PERCENTILES =
            List.of("50", "75", "90", "95", "99", "99.5", "99.9", "99.95", "99.99", "99.995", "99.999", "100");

    public static final String SAMPLES = "samples";
    public static final String COLLECTIONS = "collections";
    /** A digest of everything read, equal for contenders that did the same work. */
    public static final String CHECKSUM = "checksum";

    private static final int MEAN_LENGTH = 128;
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

    /** Takes the contender, the live bytes, and the milliseconds of warm-up and of measurement. Prints "name value" lines. */
    public static void main(String[] args) {
        long liveBytes = Long.parseLong(args[1]);
        int lists = Math.toIntExact(liveBytes / Long.BYTES / MEAN_LENGTH);
        // Go's doubling leaves capacities a third above lengths, on average.
        Supplier<SliceArena> arena = () -> SliceArena.builder()
                .reserve(liveBytes * 3 / 2)
                .limit(liveBytes * 4)
                .build();
        try (Population population = Population.of(Contender.valueOf(args[0]), lists, MEAN_LENGTH, arena)) {
            Latency latency = new Latency(System::nanoTime, population::change);
            Histogram histogram = new Histogram(TimeUnit.HOURS.toNanos(1), 3);
            latency.run(Long.parseLong(args[2]) * RATE / 1000, histogram);
            histogram.reset();

            long requests = Long.parseLong(args[3]) * RATE / 1000;
            long collections = collections();
            long allocated = Metered.THREADS.getCurrentThreadAllocatedBytes();
            latency.run(requests, histogram);
            allocated = Metered.THREADS.getCurrentThreadAllocatedBytes() - allocated;
            collections = collections() - collections;

            for (String percentile : PERCENTILES) {
                print("p" + percentile, histogram.getValueAtPercentile(Double.parseDouble(percentile)));
            }
            print(SAMPLES, histogram.getTotalCount());
            print(COLLECTIONS, collections);
            print(Meter.HEAP, (double) allocated / requests);
            print(CHECKSUM, Long.hashCode(latency.checksum));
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

    private static void print(String name, Number value) {
        System.out.println(name + " " + value);
    }
}
