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
        if (isOn()) {
            Events.chunkReturned(arena, bytes, reserved);
        }
    }

    public static void refusal(String arena, long bytes, long reserved, long live, long limit) {
        if (isOn()) {
            Events.refusal(arena, bytes, reserved, live, limit);
        }
    }

    private static boolean isOn() {
        return PRESENT && FlightRecorder.isInitialized();
    }
}
