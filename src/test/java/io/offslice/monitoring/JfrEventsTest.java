package io.offslice.monitoring;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.monitoring.OptionalModulesTest.Recorded;
import io.offslice.monitoring.OptionalModulesTest.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Flight Recorder events, with the library on the class path. */
class JfrEventsTest {
    @Test
    void aRecordingHoldsTheThreeEvents(@TempDir Path directory) throws IOException {
        Path file = directory.resolve("arena.jfr");
        Recorded.main(new String[] {file.toString()});
        assertEvents(file);
    }

    /** Checks a recording of {@link Recorded}. */
    static void assertEvents(Path file) throws IOException {
        List<RecordedEvent> events = RecordingFile.readAllEvents(file).stream()
                .sorted(Comparator.comparing(RecordedEvent::getStartTime))
                .toList();
        assertEquals(
                List.of(
                        "io.offslice.ChunkTaken orders 65536 65536",
                        "io.offslice.ChunkTaken orders 524288 589824",
                        "io.offslice.Refusal orders 1000000 589824",
                        "io.offslice.ChunkReturned orders 524288 65536",
                        "io.offslice.ChunkReturned orders 65536 0"),
                events.stream().map(JfrEventsTest::describe).toList());
        RecordedEvent refusal = events.get(2);
        assertEquals(524_288, refusal.getLong("liveBytes"));
        assertEquals(1 << 20, refusal.getLong("limit"));
        assertEquals(List.of("offslice"), refusal.getEventType().getCategoryNames());
        assertTrue(refusal.getStackTrace().getFrames().stream()
                .anyMatch(frame -> frame.getMethod().getType().getName().equals(Workload.class.getName())));
    }

    private static String describe(RecordedEvent event) {
        return event.getEventType().getName() + " " + event.getString("arena") + " " + event.getLong("bytes") + " "
                + event.getLong("reservedBytes");
    }
}
