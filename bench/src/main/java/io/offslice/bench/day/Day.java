package io.offslice.bench.day;

import io.offslice.bench.plan.Area;
import io.offslice.bench.plan.Entrant;
import io.offslice.bench.plan.Figure;
import io.offslice.bench.plan.Trial;
import io.offslice.bench.plan.TrialRow;
import io.offslice.bench.workload.Contender;
import io.offslice.bench.workload.NettyAllocators;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.ObjDoubleConsumer;

/** The area of the arena as a whole: it runs a {@link Load} through the {@link Phase}s, and watches the process's memory. */
public final class Day {
    public static final String ID = "arena/day";

    /** What the process has gained since before the first block. Like the next two, it has a sample for each step. */
    public static final Figure RESIDENT = Figure.bytes("Resident");

    public static final Figure LIVE = Figure.bytes("Live");
    public static final Figure SLOWEST = Figure.nanos("Slowest");

    private static final Figure PEAK = Figure.bytes("Peak memory");
    private static final Figure PEAK_OVER_LIVE = Figure.number("Peak over live");
    private static final Figure AFTER = Figure.bytes("After the quiet");
    private static final Figure AFTER_OVER_LIVE = Figure.number("That over live");
    private static final Figure TAIL = Figure.nanos("p99.99");
    private static final Figure TAIL_FILLED = Figure.nanos("p99.99, with filling");
    private static final Figure LONGEST = Figure.nanos("Longest");

    /** About 100 MiB, and so 1 GiB at the peak. */
    private static final int STEADY_BLOCKS = 1 << 16;

    private static final int SMOKE_BLOCKS = 1 << 10;

    /** With the phases' 120 steps, these make a day of 30 s. A store that falls behind takes longer, and skips nothing. */
    private static final int TICKS_IN_STEP = 25;

    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private Day() {}

    public static Area area() {
        Area area = new Area("arena", 512);
        TrialRow day = area.trial(
                        "day",
                        "A steady load of mixed sizes, a tenfold burst with 1% survivors, then quiet",
                        PEAK,
                        PEAK_OVER_LIVE,
                        AFTER,
                        AFTER_OVER_LIVE,
                        TAIL,
                        TAIL_FILLED,
                        LONGEST)
                .with(Entrant.OFFSLICE, trial(Store.Slices::new));
        for (Contender netty : List.of(Contender.NETTY_ADAPTIVE, Contender.NETTY_POOLED)) {
            day.with(
                    netty.entrant(),
                    trial(slots -> new Store.Buffers(NettyAllocators.of(netty), slots)),
                    "-XX:MaxDirectMemorySize=8g");
        }
        area.target("A service's day: peak memory", 1, 1, day);
        area.target("A service's day: memory after the quiet", 1, 1, day)
                .on(AFTER)
                .headline();
        area.target("A service's day: p99.99 of allocating", 1, 1, day).on(TAIL);
        area.target("A service's day: the same with filling", 1, 1, day).on(TAIL_FILLED);
        return area;
    }

    private static Trial trial(IntFunction<Store> withSlots) {
        return (smoke, figures) -> {
            int blocks = smoke ? SMOKE_BLOCKS : STEADY_BLOCKS;
            try (Store store = withSlots.apply(Load.BURST_FACTOR * blocks)) {
                Load load = new Load(store, blocks);
                live(load, smoke ? 1 : TICKS_IN_STEP, smoke ? 0 : TICK_NANOS, figures);
                figures.accept(TAIL, (double) load.allocating.getValueAtPercentile(99.99));
                figures.accept(TAIL_FILLED, (double) load.filling.getValueAtPercentile(99.99));
                figures.accept(LONGEST, (double) load.allocating.getMaxValue());
                return load.digest();
            }
        };
    }

    private static void live(Load load, int ticksInStep, long tickNanos, ObjDoubleConsumer<Figure> figures)
            throws IOException, InterruptedException {
        long before = status("VmRSS");
        long peakLive = 0;
        for (Phase phase : Phase.values()) {
            int ticks = phase.length() * ticksInStep;
            for (int tick = 1; tick <= ticks; tick++) {
                long end = System.nanoTime() + tickNanos;
                load.tick(phase, (double) tick / ticks);
                peakLive = Math.max(peakLive, load.liveBytes());
                TimeUnit.NANOSECONDS.sleep(end - System.nanoTime());
                if (tick % ticksInStep == 0) {
                    figures.accept(RESIDENT, (double) (status("VmRSS") - before));
                    figures.accept(LIVE, (double) load.liveBytes());
                    figures.accept(SLOWEST, (double) load.takeSlowestNanos());
                }
            }
        }
        double peak = (double) (status("VmHWM") - before);
        double after = (double) (status("VmRSS") - before);
        figures.accept(PEAK, peak);
        figures.accept(PEAK_OVER_LIVE, peak / (double) peakLive);
        figures.accept(AFTER, after);
        figures.accept(AFTER_OVER_LIVE, after / (double) load.liveBytes());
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
