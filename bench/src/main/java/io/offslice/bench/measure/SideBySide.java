package io.offslice.bench.measure;

import com.sun.management.ThreadMXBean;
import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Figure;
import io.offslice.bench.plan.Mode;
import io.offslice.bench.plan.Results;
import io.offslice.bench.plan.TimedRow;
import io.offslice.bench.plan.Work;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Times the entrants of a row in this JVM. They take short turns, so that the machine's drift hits them alike. */
final class SideBySide {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final CompilationMXBean JIT = ManagementFactory.getCompilationMXBean();

    /** Warm-up goes on while the JIT has finished something this lately: most of C2's compilations take less. */
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    /** A JIT that never falls quiet holds a row up for no longer than this. */
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** The cost of one operation in a turn. */
    private record Sample(double nanos, double heapBytes) {}

    private final TimedRow row;
    private final boolean smoke;
    private final long turnNanos;
    private final Map<Entrant, Work> works = new LinkedHashMap<>();

    /** Takes every batch's digest, so that the JIT cannot drop the work. */
    @SuppressWarnings("UnusedVariable")
    private volatile long sink;

    private SideBySide(TimedRow row, boolean smoke) {
        this.row = row;
        this.smoke = smoke;
        turnNanos = smoke ? 0 : TimeUnit.MILLISECONDS.toNanos(row.millis()) / 2 / row.rounds();
    }

    static void measure(TimedRow row, Mode mode, boolean smoke, Results results) throws Exception {
        SideBySide timing = new SideBySide(row, smoke);
        try {
            for (Entrant entrant : row.entrants()) {
                timing.works.put(entrant, row.open(entrant));
            }
            timing.warmUp();
            timing.sample(mode, results);
        } finally {
            timing.works.values().forEach(Work::close);
        }
    }

    private void warmUp() throws Exception {
        long due = System.nanoTime() + turnNanos * row.rounds() * works.size();
        checkAgreement();
        long compiled = JIT.getTotalCompilationTime();
        long quietAt = 0;
        for (long late = System.nanoTime() - due; !smoke && late < Math.clamp(quietAt, 0, PATIENCE_NANOS); ) {
            for (Work work : works.values()) {
                turn(work);
            }
            late = System.nanoTime() - due;
            if (compiled != JIT.getTotalCompilationTime()) {
                compiled = JIT.getTotalCompilationTime();
                quietAt = late + QUIET_NANOS;
            }
        }
    }

    private void checkAgreement() throws Exception {
        Map<String, Long> digests = new LinkedHashMap<>();
        for (Map.Entry<Entrant, Work> side : works.entrySet()) {
            side.getValue().prepare();
            digests.put(side.getKey().label(), side.getValue().run());
        }
        if (digests.values().stream().distinct().count() > 1) {
            throw new IllegalStateException("the entrants of " + row.id() + " disagree: " + digests);
        }
    }

    private void sample(Mode mode, Results results) throws Exception {
        for (int round = 0; round < (smoke ? 1 : row.rounds()); round++) {
            for (Map.Entry<Entrant, Work> side : works.entrySet()) {
                Sample sample = turn(side.getValue());
                results.add(row, mode, side.getKey(), Figure.TIME, sample.nanos());
                results.add(row, mode, side.getKey(), Figure.GARBAGE, sample.heapBytes());
            }
        }
    }

    private Sample turn(Work work) throws Exception {
        long deadline = System.nanoTime() + turnNanos;
        long nanos = 0;
        long heapBytes = 0;
        double operations = 0;
        long end;
        do {
            work.prepare();
            heapBytes -= THREADS.getCurrentThreadAllocatedBytes();
            long start = System.nanoTime();
            long digest = work.run();
            end = System.nanoTime();
            heapBytes += THREADS.getCurrentThreadAllocatedBytes();
            sink = digest;
            nanos += end - start;
            operations += (double) row.operations();
        } while (end - deadline < 0);
        return new Sample((double) nanos / operations, (double) heapBytes / operations);
    }
}
