package io.offslice.stress.soak;

import io.offslice.ArenaStats;
import io.offslice.SliceArena;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** {@code ./run soak}: runs {@link Churn} for so many minutes, and exits with 1 on a fault or on growing memory. */
public final class Soak {
    private static final int SAMPLES = 600;
    private static final int SAMPLES_PER_LINE = 30;
    private static final double MIB = 1 << 20;

    /** How long the threads may take to stop before the run counts as hung. */
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    /** Bytes. The heap is touched at the start, so a leak there does not show in resident memory. */
    private static final long HEAP_TOLERANCE = 1 << 20;

    /** In bytes. The live heap is read twice, at the end of the first quarter and of the last. */
    private record Samples(List<Long> resident, List<Long> liveHeap) {}

    private Soak() {}

    /** Takes the minutes and the seed. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Duration length = Duration.ofMillis(Math.round(Double.parseDouble(args[0]) * 60_000));
        long seed = Long.parseLong(args[1]);
        System.out.printf(
                "%s minutes, seed %d, %d threads, JDK %s, %s mode%n",
                args[0], seed, Churn.THREADS, Runtime.version(), SliceArena.isNative() ? "native" : "portable");
        boolean passed;
        try (SliceArena arena = SliceArena.builder().shared().limit(1L << 30).build()) {
            Churn churn = new Churn(arena, seed, Long.MAX_VALUE);
            Samples samples = watch(arena, churn, length);
            churn.stop();
            Thread.ofPlatform().daemon().start(Soak::failIfStillRunning);
            churn.join();
            passed = judge(arena, churn, samples);
        }
        System.out.println(passed ? "PASSED" : "FAILED");
        System.exit(passed ? 0 : 1);
    }

    /** Prints progress until the time is up or a fault shows, and returns the samples of memory. */
    private static Samples watch(SliceArena arena, Churn churn, Duration length)
            throws IOException, InterruptedException {
        System.out.println("seconds      operations  wrong bytes  live blocks  reserved MiB  resident MiB");
        List<Long> resident = new ArrayList<>();
        List<Long> liveHeap = new ArrayList<>();
        long start = System.nanoTime();
        while (resident.size() < SAMPLES && !churn.hasFailed()) {
            Duration due = length.multipliedBy(resident.size() + 1L).dividedBy(SAMPLES);
            Thread.sleep(due.minusNanos(System.nanoTime() - start));
            resident.add(residentBytes());
            if (resident.size() == SAMPLES / 4 || resident.size() == SAMPLES) {
                liveHeap.add(liveHeapBytes());
            }
            if (resident.size() % SAMPLES_PER_LINE == 0) {
                ArenaStats stats = arena.stats();
                System.out.printf(
                        "%7d %,15d %,12d %,12d %13.1f %13.1f%n",
                        due.toSeconds(),
                        churn.operations(),
                        churn.wrongBytes(),
                        stats.liveBlocks(),
                        stats.reservedBytes() / MIB,
                        resident.getLast() / MIB);
            }
        }
        return new Samples(resident, liveHeap);
    }

    private static boolean judge(SliceArena arena, Churn churn, Samples samples) {
        arena.trim();
        ArenaStats stats = arena.stats();
        System.out.printf(
                "%,d operations, %,d allocations, %,d wrong bytes, %,d blocks left, %,d bytes reserved after trim%n",
                churn.operations(), stats.allocations(), churn.wrongBytes(), stats.liveBlocks(), stats.reservedBytes());
        if (churn.hasFailed()) {
            return false;
        }
        Trend trend = Trend.of(samples.resident());
        System.out.printf(
                "Median resident memory: %.1f MiB in the second quarter, %.1f MiB in the last (%s)%n",
                trend.early() / MIB, trend.late() / MIB, trend.isGrowing() ? "growing" : "flat");
        long earlyHeap = samples.liveHeap().getFirst();
        long lateHeap = samples.liveHeap().getLast();
        boolean heapGrows = lateHeap - earlyHeap > HEAP_TOLERANCE;
        System.out.printf(
                "Live Java heap: %.1f MiB after the first quarter, %.1f MiB at the end (%s)%n",
                earlyHeap / MIB, lateHeap / MIB, heapGrows ? "growing" : "flat");
        return stats.liveBlocks() == 0
                && stats.liveBytes() == 0
                && stats.reservedBytes() == 0
                && !trend.isGrowing()
                && !heapGrows;
    }

    private static long liveHeapBytes() {
        System.gc();
        // As the collection left it: the workers have taken new allocation buffers since.
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .map(MemoryPoolMXBean::getCollectionUsage)
                .mapToLong(MemoryUsage::getUsed)
                .sum();
    }

    private static void failIfStillRunning() {
        try {
            Thread.sleep(PATIENCE);
            System.out.println("FAILED: a thread hangs");
            System.exit(1);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static long residentBytes() throws IOException {
        String line = Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(entry -> entry.startsWith("VmRSS:"))
                .findFirst()
                .orElseThrow();
        return Long.parseLong(line.replaceAll("\\D", "")) << 10;
    }
}
