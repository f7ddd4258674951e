package io.offslice.agrona;

import io.offslice.ArenaStats;
import io.offslice.SliceArena;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.agrona.CloseHelper;
import org.agrona.concurrent.status.AtomicCounter;

/**
 * An arena's {@linkplain ArenaStats statistics} in Agrona's counters, from {@link AgronaBridge#counters}. A label is
 * {@code offslice}, the statistic's name and the arena's: {@code offslice liveBytes: orders}. Later releases may add
 * counters. One thread at a time may use this object, and it need not be the arena's.
 */
public final class ArenaCounters implements AutoCloseable {
    private record Statistic(String name, ToLongFunction<ArenaStats> reader) {}

    private static final List<Statistic> STATISTICS = List.of(
            new Statistic("liveBlocks", ArenaStats::liveBlocks),
            new Statistic("liveBytes", ArenaStats::liveBytes),
            new Statistic("peakLiveBytes", ArenaStats::peakLiveBytes),
            new Statistic("reservedBytes", ArenaStats::reservedBytes),
            new Statistic("peakReservedBytes", ArenaStats::peakReservedBytes),
            new Statistic("limit", ArenaStats::limit),
            new Statistic("allocations", ArenaStats::allocations),
            new Statistic("growths", ArenaStats::growths),
            new Statistic("bytesMoved", ArenaStats::bytesMoved),
            new Statistic("refusals", ArenaStats::refusals));

    private final ArenaStats stats;
    private final List<AtomicCounter> counters = new ArrayList<>();
    private boolean closed;

    ArenaCounters(SliceArena arena, Function<String, ? extends AtomicCounter> newCounter) {
        stats = arena.stats();
        try {
            for (Statistic statistic : STATISTICS) {
                counters.add(newCounter.apply("offslice " + statistic.name() + ": " + arena.name()));
            }
            publish();
        } catch (Throwable e) {
            CloseHelper.quietCloseAll(counters);
            throw e;
        }
    }

    /**
     * Reads the arena and sets every counter, with no garbage and no lock. Call it from an agent's loop or a timer.
     *
     * @throws IllegalStateException if these counters are closed, as their slots may have new owners
     */
    public void publish() {
        if (closed) {
            throw new IllegalStateException("the arena's counters are closed");
        }
        stats.refresh();
        for (int i = 0; i < counters.size(); i++) {
            // The same as setRelease, which Agrona has only since 2.1.
            counters.get(i).setOrdered(STATISTICS.get(i).reader().applyAsLong(stats));
        }
    }

    /** Frees the counters. A second call does nothing. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            CloseHelper.closeAll(counters);
        }
    }
}
