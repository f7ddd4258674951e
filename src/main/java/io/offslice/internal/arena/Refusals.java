package io.offslice.internal.arena;

import static io.offslice.internal.size.SizeClasses.PAGE_SHIFT;

import io.offslice.internal.arena.Refusal.Cause;
import io.offslice.internal.monitor.JfrEvents;

/** Finds the true cause of a shortage, and reports it. */
final class Refusals {
    private final Settings settings;
    private final PageHeap heap;
    private final Ceilings ceilings;
    private final Statistics statistics;

    Refusals(Settings settings, PageHeap heap, Ceilings ceilings, Statistics statistics) {
        this.settings = settings;
        this.heap = heap;
        this.ceilings = ceilings;
        this.statistics = statistics;
    }

    /** The exception for a request of so many bytes, which needed a span of so many pages. */
    RuntimeException of(long bytes, long pages, Shortage shortage) {
        statistics.refusals.incrementAndGet();
        Counters now = new Counters();
        statistics.read(now);
        Budget budget = ceilings.tightestShared();
        Refusal refusal = new Refusal(
                settings.name(),
                shortage == Shortage.SYSTEM ? Cause.SYSTEM : causeAtCeiling(pages, now.liveBytes),
                bytes,
                now.liveBytes,
                now.reservedBytes,
                settings.limit(),
                settings.reserve(),
                budget.reserved(),
                budget.limit);
        JfrEvents.refusal(
                refusal.arena(),
                refusal.label(),
                bytes,
                refusal.reserved(),
                refusal.live(),
                refusal.limit(),
                refusal.budgetReserved(),
                refusal.budgetLimit());
        return settings.exception().apply(refusal);
    }

    private Cause causeAtCeiling(long pages, long liveBytes) {
        // Whichever ceiling is tightest, this is how much the arena could hold, were it packed without gaps.
        Budget tightest = ceilings.tightest();
        long reachable = ceilings.own.reserved() + tightest.room();
        if (liveBytes + (pages << PAGE_SHIFT) > reachable) {
            return switch (tightest.kind) {
                case ARENA -> Cause.LIMIT;
                case SHARED -> Cause.BUDGET;
                case PROCESS -> Cause.PROCESS_BUDGET;
            };
        }
        synchronized (heap) {
            FreeRuns reserve = heap.placement.reserve;
            long lacking = pages - heap.placement.idle.pages - ceilings.roomPages();
            return reserve != null && reserve.pages < pages && reserve.pages >= lacking
                    ? Cause.RESERVE
                    : Cause.FRAGMENTATION;
        }
    }
}
