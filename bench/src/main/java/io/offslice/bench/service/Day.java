package io.offslice.bench.service;

import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.ObjDoubleConsumer;

/** Takes a {@link Store} through a steady load, a tenfold burst and a quiet time, and watches the process's memory. It needs Linux. */
public final class Day implements Trial {
    /** About 50 MiB. A smoke run has a thirtieth of them. */
    private static final int STEADY_BLOCKS = 1 << 15;

    private static final int BURST_FACTOR = 10;
    private static final int SURVIVOR_ODDS = 100;
    private static final int SMALLEST = 16;
    private static final int LARGEST = 16 << 20;

    /** The sizes' Pareto exponent. The median is 40 bytes and half of all bytes are in blocks above 1 MiB, so both kinds count. */
    private static final double TAIL = 0.75;

    /** Ticks of 10 ms in the steady load, and as many in the burst. The quiet time has twice as many. */
    private static final int TICKS = 120;

    private static final long TICK_NANOS = 10_000_000;

    private final SplittableRandom random = new SplittableRandom(1);
    private long digest;

    /** Of Netty's allocators, these hold the least in their divisions. */
    @Override
    public List<Implementation> implementations() {
        return List.of(
                Implementation.PORTABLE,
                Implementation.NATIVE,
                Implementation.NETTY_POOLED,
                Implementation.NETTY_ADAPTIVE_UNSAFE);
    }

    @Override
    public int seconds() {
        return 6;
    }

    @Override
    public long run(Implementation implementation, boolean smoke, ObjDoubleConsumer<String> figures) throws Exception {
        implementation.prepareJvm();
        int steady = smoke ? STEADY_BLOCKS / 30 : STEADY_BLOCKS;
        Store store = new Store(implementation, BURST_FACTOR * steady);
        long before = status("VmRSS");
        live(store, steady, smoke ? 0 : TICK_NANOS);
        figures.accept("peak", (double) (status("VmHWM") - before));
        figures.accept("after", (double) (status("VmRSS") - before));
        return digest;
    }

    /** A store that falls behind takes longer, and skips nothing. */
    private void live(Store store, int steady, long tickNanos) throws InterruptedException {
        int blocks = 0;
        for (int tick = 1, quietTurn = 0; tick <= 4 * TICKS; tick++) {
            long end = System.nanoTime() + tickNanos;
            boolean quiet = tick > 2 * TICKS;
            int wanted = quiet ? steady : steady + (BURST_FACTOR - 1) * steady * Math.max(0, tick - TICKS) / TICKS;
            while (blocks < wanted) {
                allocate(store, blocks++);
            }
            // The burst's survivors stay, beyond the slots that are replaced.
            for (; blocks > wanted; blocks--) {
                digest += random.nextInt(SURVIVOR_ODDS) == 0 ? 0 : store.release(blocks - 1);
            }
            if (quiet) {
                store.trim();
            }
            // The quiet time goes round the steady blocks slowly, so that at its end only survivors date from the
            // burst.
            for (int i = 0; i < steady / (quiet ? 200 : 20); i++) {
                int slot = quiet ? quietTurn++ % blocks : random.nextInt(blocks);
                digest = 31 * digest + store.release(slot);
                allocate(store, slot);
            }
            TimeUnit.NANOSECONDS.sleep(end - System.nanoTime());
        }
    }

    private void allocate(Store store, int slot) {
        double beyondLargest = Math.pow((double) SMALLEST / LARGEST, TAIL);
        store.allocate(slot, (int) (SMALLEST * Math.pow(random.nextDouble(beyondLargest, 1), -1 / TAIL)));
    }

    /** Returns one of the process's sizes, in bytes, as Linux counts it. */
    private static long status(String field) throws IOException {
        String line = Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(each -> each.startsWith(field + ":"))
                .findFirst()
                .orElseThrow();
        return Long.parseLong(line.replaceAll("\\D", "")) << 10;
    }
}
