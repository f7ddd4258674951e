package io.offslice.internal.monitor;

import jdk.jfr.Category;
import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;

/** The event types. Their names and fields are part of the API. */
final class Events {
    private Events() {}

    static void chunkTaken(String arena, long bytes, long reserved) {
        new ChunkTaken().describe(arena, bytes, reserved).commit();
    }

    static void chunkReturned(String arena, long bytes, long reserved) {
        new ChunkReturned().describe(arena, bytes, reserved).commit();
    }

    static void refusal(
            String arena,
            String reason,
            long bytes,
            long reserved,
            long live,
            long limit,
            long budgetReserved,
            long budgetLimit) {
        Refusal event = new Refusal();
        event.liveBytes = live;
        event.limit = limit;
        event.reason = reason;
        event.budgetReservedBytes = budgetReserved;
        event.budgetLimit = budgetLimit;
        event.describe(arena, bytes, reserved).commit();
    }

    @Category("offslice")
    abstract static class ArenaEvent extends Event {
        @Label("Arena")
        String arena = "";

        @Label("Bytes")
        @DataAmount
        long bytes;

        @Label("Reserved Afterwards")
        @DataAmount
        long reservedBytes;

        final Event describe(String arena, long bytes, long reservedBytes) {
            this.arena = arena;
            this.bytes = bytes;
            this.reservedBytes = reservedBytes;
            return this;
        }
    }

    @Name("io.offslice.ChunkTaken")
    @Label("Chunk Taken")
    @Description("An arena took memory from the system")
    static final class ChunkTaken extends ArenaEvent {}

    @Name("io.offslice.ChunkReturned")
    @Label("Chunk Returned")
    @Description("An arena gave memory back to the system")
    static final class ChunkReturned extends ArenaEvent {}

    @Name("io.offslice.Refusal")
    @Label("Refusal")
    @Description("An arena threw ArenaLimitException")
    static final class Refusal extends ArenaEvent {
        @Label("Live")
        @DataAmount
        long liveBytes;

        @Label("Limit")
        @DataAmount
        long limit;

        @Label("Reason")
        String reason = "";

        @Label("Budget Reserved")
        @DataAmount
        long budgetReservedBytes;

        @Label("Budget Limit")
        @DataAmount
        long budgetLimit;
    }
}
