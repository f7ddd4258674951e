package io.offslice.internal.monitor;

import jdk.jfr.FlightRecorder;
import org.jspecify.annotations.Nullable;

/**
 * Tells the Flight Recorder about an arena. It loads no event class until a recording has been started.
 *
 * <p>An event needs Java heap. The recorder also gives its class an initialiser, which fails for good if it meets a full
 * heap or stack. Either way the event is dropped, and the arena goes on.
 */
public final class JfrEvents {
    /** Not a constant, because a static initialiser that met a full heap or stack would make every later close fail. */
    private static volatile @Nullable Boolean present;

    private JfrEvents() {}

    public static void chunkTaken(String arena, long bytes, long reserved) {
        try {
            if (isOn()) {
                Events.chunkTaken(arena, bytes, reserved);
            }
        } catch (OutOfMemoryError | LinkageError dropped) {
            // The arena already has the chunk.
        }
    }

    public static void chunkReturned(String arena, long bytes, long reserved) {
        try {
            if (isOn()) {
                Events.chunkReturned(arena, bytes, reserved);
            }
        } catch (OutOfMemoryError | LinkageError dropped) {
            // A close must not stop half way.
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
        try {
            if (isOn()) {
                Events.refusal(arena, reason, bytes, reserved, live, limit, budgetReserved, budgetLimit);
            }
        } catch (OutOfMemoryError | LinkageError dropped) {
            // The caller must hear of the refusal itself.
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
