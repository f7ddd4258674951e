package io.offslice.bench.service;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;

class LatencyTest {
    @Test
    void aPauseCountsAgainstEveryRequestThatItDelays() {
        AtomicLong clock = new AtomicLong();
        AtomicLong served = new AtomicLong();
        // Reading the clock takes 0.1 µs, and the 101st request stalls for 10 ms: 200 intervals.
        LongSupplier request = () -> clock.addAndGet(served.getAndIncrement() == 100 ? 10_000_000 : 0);
        Histogram histogram = new Histogram(3);

        Latency.serve(1_000, () -> clock.addAndGet(100), request, histogram);

        assertEquals(1_000, histogram.getTotalCount());
        assertEquals(201, histogram.getCountBetweenValues(1_000, 11_000_000));
        assertEquals(10_000_000, (double) histogram.getMaxValue(), 10_000);
    }
}
