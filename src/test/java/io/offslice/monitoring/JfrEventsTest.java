package io.offslice.monitoring;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ArenaLimitException;
import io.offslice.ByteSlice;
import io.offslice.MemoryBudget;
import io.offslice.SliceArena;
import io.offslice.monitoring.OptionalModulesTest.Recorded;
import io.offslice.monitoring.OptionalModulesTest.Workload;
import io.offslice.testing.ChildJvm;
import io.offslice.testing.FreshLibrary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import jdk.jfr.FlightRecorder;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Tag;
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

    @Test
    @Tag(ChildJvm.TAG)
    void anArenaWorksWhenItsEventClassesHaveFailed() {
        assertEquals(
                "refused for LIMIT, reserved 0, without [ChunkReturned, ChunkTaken, Refusal]",
                ChildJvm.run(List.of(), FailedClasses.class).success().strip());
    }

    /**
     * Withholds the event classes. Each use then throws {@link NoClassDefFoundError}, as it does once an initialiser has
     * met a full heap, which cannot be brought about reliably.
     */
    static final class FailedClasses extends FreshLibrary {
        private static final String EVENT = "io.offslice.internal.monitor.Events$";

        private final Set<String> withheld = new TreeSet<>();

        private FailedClasses() {
            addURL(Refused.class.getProtectionDomain().getCodeSource().getLocation());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.startsWith(EVENT)) {
                withheld.add(name.substring(EVENT.length()));
                throw new ClassNotFoundException(name);
            }
            return super.findClass(name);
        }

        public static void main(String[] args) throws IOException, ReflectiveOperationException {
            FlightRecorder.getFlightRecorder();
            try (FailedClasses loader = new FailedClasses()) {
                System.out.println(loader.call(Refused.class, "run") + ", without " + loader.withheld);
            }
        }
    }

    /** Takes a chunk, is refused another, and gives the first back. */
    public static final class Refused {
        public static String run() {
            try (SliceArena arena = SliceArena.builder().limit(1 << 20).build();
                    ByteSlice bytes = ByteSlice.make(arena, 100)) {
                return "grew to " + bytes.grow(2 << 20).cap();
            } catch (ArenaLimitException refusal) {
                return "refused for " + refusal.reason() + ", reserved "
                        + MemoryBudget.process().reservedBytes();
            }
        }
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
