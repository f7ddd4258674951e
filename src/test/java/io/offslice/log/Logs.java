package io.offslice.log;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.SliceLog;
import io.offslice.testing.ChildJvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.function.Executable;

/** Logs of longs in which each element follows from its index. */
final class Logs {
    static final int HEADER = 4096;

    /** Makes a child JVM start quickly. */
    static final List<String> QUICK = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData");

    private Logs() {}

    /** Never 0, which is what a lost page shows. */
    static long valueAt(long index) {
        return ~index;
    }

    static SliceLog writer(Path path, SliceArena arena) throws IOException {
        return SliceLog.open(path, LongSlice.nil(arena));
    }

    static SliceLog reader(Path path, SliceArena arena) throws IOException {
        return SliceLog.openReader(path, LongSlice.nil(arena));
    }

    /** Appends the next {@code n} elements in one call. */
    static long append(SliceLog log, SliceArena arena, long n) throws IOException {
        try (LongSlice batch = LongSlice.make(arena, n)) {
            long len = log.len();
            for (long i = 0; i < n; i++) {
                batch.set(i, valueAt(len + i));
            }
            return log.append(batch);
        }
    }

    /** Checks every element, and returns how many there are. */
    static long verify(SliceLog log, SliceArena arena) throws IOException {
        try (LongSlice all = log.view(LongSlice.nil(arena), 0, log.len())) {
            verify(all, 0);
            return all.len();
        }
    }

    static void verify(LongSlice view, long from) {
        for (long i = 0; i < view.len(); i++) {
            assertEquals(valueAt(from + i), view.get(i));
        }
    }

    static void assertFails(Class<? extends Throwable> type, String cause, Executable call) {
        String message = String.valueOf(assertThrows(type, call).getMessage());
        assertTrue(message.contains(cause), message);
    }

    static List<String> child(Class<?> main, String... args) {
        return ChildJvm.command(QUICK, main, args);
    }

    /** How many mappings of a file this process has, on Linux. */
    static long mappingsOf(Path path) throws IOException {
        String name = path.toRealPath().toString();
        return Files.readAllLines(Path.of("/proc/self/maps")).stream()
                .filter(line -> line.endsWith(name))
                .count();
    }

    /** How many descriptors of a file this process has, on Linux. */
    static long descriptorsOf(Path path) throws IOException {
        Path real = path.toRealPath();
        try (var links = Files.list(Path.of("/proc/self/fd"))) {
            return links.filter(link -> leadsTo(link, real)).count();
        }
    }

    private static boolean leadsTo(Path link, Path file) {
        try {
            return Files.readSymbolicLink(link).equals(file);
        } catch (IOException closedMeanwhile) {
            return false;
        }
    }
}
