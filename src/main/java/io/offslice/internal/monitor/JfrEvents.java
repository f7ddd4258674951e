package io.offslice.internal.monitor;

import jdk.jfr.FlightRecorder;
import org.jspecify.annotations.Nullable;

/** Tells the Flight Recorder about an arena. It loads no event class until a recording has been started. */
public final class JfrEvents {
    /** Not a constant, because a static initialiser that met a full heap or stack would make every later close fail. */
    private static volatile @Nullable Boolean present;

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
        Boolean known = present;
        if (known == null) {
            known = OptionalModules.canRead("jdk.jfr");
            present = known;
        }
        return known && FlightRecorder.isInitialized();
    }
}
