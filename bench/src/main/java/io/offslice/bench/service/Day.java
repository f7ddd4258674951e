package io.offslice.bench.service;

import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.NettyAllocators;
import io.offslice.bench.harness.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ObjDoubleConsumer;

/** Runs a {@link Load} through the {@link Phase}s, and watches the process's memory. It needs Linux. */
public final class Day implements Trial {
    /** Bytes that the process has gained since before the first block, at the most and at the end. */
    public static final String PEAK = "peak";

    public static final String AFTER = "after";

    /** Nanoseconds at p99.99 to allocate a block, and to allocate and fill it. */
    public static final String ALLOCATING = "allocating";

    public static final String FILLING = "filling";

    /** About 50 MiB, and so 500 MiB at the peak. */
    private static final int STEADY_BLOCKS = 1 << 15;

    private static final int SMOKE_BLOCKS = 1 << 10;

    /** With the phases' 480 ticks, this makes a day of about 5 s. A store that falls behind takes longer, and skips nothing. */
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    @Override
    public List<Implementation> implementations() {
        return Implementation.of(Library.OFFSLICE, Library.NETTY);
    }

    @Override
    public long run(Implementation implementation, boolean smoke, ObjDoubleConsumer<String> figures)
            throws IOException, InterruptedException {
        implementation.prepareJvm();
        int blocks = smoke ? SMOKE_BLOCKS : STEADY_BLOCKS;
        int slots = Load.BURST_FACTOR * blocks;
        try (Store store = implementation.library() == Library.OFFSLICE
                ? new Store.Slices(slots)
                : new Store.Buffers(NettyAllocators.of(implementation), slots)) {
            Load load = new Load(store, blocks);
            long before = status("VmRSS");
            live(load, smoke ? 0 : TICK_NANOS);
            figures.accept(PEAK, (double) (status("VmHWM") - before));
            figures.accept(AFTER, (double) (status("VmRSS") - before));
            figures.accept(ALLOCATING, (double) load.allocating.getValueAtPercentile(99.99));
            figures.accept(FILLING, (double) load.filling.getValueAtPercentile(99.99));
            return load.digest();
        }
    }

    private static void live(Load load, long tickNanos) throws InterruptedException {
        for (Phase phase : Phase.values()) {
            for (int tick = 1; tick <= phase.ticks(); tick++) {
                long end = System.nanoTime() + tickNanos;
                load.tick(phase, (double) tick / phase.ticks());
                TimeUnit.NANOSECONDS.sleep(end - System.nanoTime());
            }
        }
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
