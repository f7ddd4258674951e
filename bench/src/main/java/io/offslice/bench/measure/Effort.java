package io.offslice.bench.measure;

import io.offslice.bench.plan.Workload;
import java.util.Locale;

/**
 * How long each entrant is measured.
 *
 * @param warmups warm-up iterations in each fork
 * @param millis the length of an iteration, which a slow workload stretches
 * @param liveBytes the elements that the latency workload keeps live
 */
public record Effort(int forks, int warmups, int iterations, int millis, int latencySeconds, long liveBytes) {
    /** Starting a JVM and touching its heap, on a small machine. It only seeds the estimate of the time left. */
    private static final double START_SECONDS = 1;

    /** Touching the latency workload's memory and filling its lists, likewise. */
    private static final double FILL_SECONDS_PER_GIB = 12;

    int millis(Workload workload) {
        return workload.slow() ? slowMillis() : millis;
    }

    private int slowMillis() {
        return millis * 3 / 2;
    }

    int latencyWarmupMillis() {
        return 2 * warmups * millis;
    }

    /** Returns about how long one fork takes. */
    double seconds(Workload workload) {
        return START_SECONDS
                + (workload.isLatency()
                        ? latencySeconds + latencyWarmupMillis() / 1e3 + FILL_SECONDS_PER_GIB * liveBytes / (1 << 30)
                        : (warmups + iterations) * millis(workload) / 1e3);
    }

    String describe() {
        return String.format(
                Locale.ROOT,
                "Forks: %d. Iterations: %d to warm up and %d measured, of %d ms (%d ms in slow workloads). Latency: %d s with %d MiB live.",
                forks,
                warmups,
                iterations,
                millis,
                slowMillis(),
                latencySeconds,
                liveBytes >> 20);
    }
}
