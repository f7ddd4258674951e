package io.offslice.internal.monitor;

import jdk.jfr.FlightRecorder;

/** Tells the Flight Recorder about an arena. It loads no event class until a recording has been started. */
public final class JfrEvents {
    private static final boolean PRESENT = OptionalModules.canRead("jdk.jfr");

    private JfrEvents() {}

    public static void chunkTaken(String arena, long bytes, long reserved) {
        if (isOn()) {
            Events.chunkTaken(arena, bytes, reserved);
        }
    }

    public static void chunkReturned(String arena, long bytes, long reserved) {
        try {
            if (isOn()) {
                Events.chunkReturned(arena, bytes, reserved);
            }
        } catch (OutOfMemoryError heapIsFull) {
            // A lost event is better than a close that stops half way.
        }
    }

    public static void refusal(
            String arena,
            String reason,
            long bytes,
            long reserved,
            long live,
            long limit,
            long budgetReserved,
            long budgetLimit) {
        if (isOn()) {
            Events.refusal(arena, reason, bytes, reserved, live, limit, budgetReserved, budgetLimit);
        }
    }

    private static boolean isOn() {
        return PRESENT && FlightRecorder.isInitialized();
    }
}
