package io.offslice.internal.arena;

import io.offslice.internal.monitor.JfrEvents;
import java.util.Locale;

/**
 * Why a request was refused, and the figures at that moment, in bytes.
 *
 * @param budgetReserved with {@code budgetLimit}, the figures of the budget that had the least left
 */
public record Refusal(
        String arena,
        Cause cause,
        long requested,
        long live,
        long reserved,
        long limit,
        long reserve,
        long budgetReserved,
        long budgetLimit) {
    /** What a user would have to change. */
    public enum Cause {
        LIMIT,
        BUDGET,
        PROCESS_BUDGET,
        RESERVE,
        FRAGMENTATION,
        SYSTEM
    }

    /** The cause in a word or two. */
    public String label() {
        return cause.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    void emitEvent() {
        JfrEvents.refusal(arena, label(), requested, reserved, live, limit, budgetReserved, budgetLimit);
    }

    public String message() {
        String raise = "SliceArena.builder().limit(bytes)";
        String figures = " (live " + live + ", reserved " + reserved + ", limit " + limit + "). ";
        String shared = " budget is spent, with " + budgetReserved + " of " + budgetLimit + " bytes reserved" + figures
                + "Trim or close the arenas that it lists, or raise it with ";
        String leaks = ". If slices are being leaked, SliceArena.builder().checked() shows where they were made";
        return "arena " + arena + " cannot supply " + requested + " bytes: "
                + switch (cause) {
                    case LIMIT -> "its limit is reached" + figures + "Raise it with " + raise + leaks;
                    case BUDGET -> "its" + shared + "MemoryBudget.of(bytes)" + leaks;
                    case PROCESS_BUDGET -> "the process's" + shared + "-Doffslice.maxMemory" + leaks;
                    case RESERVE ->
                        "its reserve of " + reserve
                                + " bytes has no free range that long, and is never given back to make"
                                + " way for a longer chunk" + figures + "Change reserve(bytes), or raise " + raise;
                    case FRAGMENTATION ->
                        "its free memory is fragmented, in gaps between live blocks" + figures
                                + "Release or shrink() long-lived slices, or raise " + raise;
                    case SYSTEM ->
                        "the system refused memory" + figures
                                + "Give the process more memory or release slices; the limit is set with " + raise;
                };
    }
}
