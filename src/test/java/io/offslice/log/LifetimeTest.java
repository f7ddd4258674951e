package io.offslice.log;

import static io.offslice.log.Logs.append;
import static io.offslice.log.Logs.assertFails;
import static io.offslice.log.Logs.descriptorsOf;
import static io.offslice.log.Logs.mappingsOf;
import static io.offslice.log.Logs.reader;
import static io.offslice.log.Logs.verify;
import static io.offslice.log.Logs.writer;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.SliceLog;
import io.offslice.testing.Arenas;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A log that its program has dropped, or whose thread has ended, gives up its lock, descriptor and mappings. */
@EnabledOnOs(OS.LINUX)
class LifetimeTest {
    private record Orphans(SliceArena arena, SliceLog log) {}

    private Path path;

    @BeforeEach
    void choosePath(@TempDir Path directory) {
        path = directory.resolve("a.log");
    }

    private void assertLetGoWith(long len) throws IOException {
        assertEquals(0, descriptorsOf(path));
        assertEquals(0, mappingsOf(path));
        assertEquals(Logs.HEADER + len * Long.BYTES, Files.size(path));
        try (SliceArena arena = SliceArena.ofConfined();
                SliceLog log = writer(path, arena)) {
            assertEquals(len, verify(log, arena));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CONFINED", "SHARED"})
    void anArenaClosesItsLogs(Arenas kind) throws IOException {
        try (SliceArena arena = kind.open()) {
            append(writer(path, arena), arena, 3);
            reader(path, arena).view(LongSlice.nil(arena), 0, 3);
        }
        assertLetGoWith(3);
    }

    @Test
    void checkedModeReportsALogThatWasLeftOpenAndWhereItWasOpened() throws IOException {
        SliceArena arena = Arenas.CHECKED.open();
        SliceLog log = writer(path, arena);
        append(log, arena, 3);
        assertEquals(3, verify(log, arena));
        reader(path, arena).close();
        String report = assertThrows(IllegalStateException.class, arena::close).toString();
        assertTrue(report.contains("and 1 leaks"), report);
        assertTrue(report.contains("leaked SliceLog[" + path + ", writer], opened at "), report);
        assertTrue(report.contains("Logs.writer"), report);
        assertLetGoWith(3);
    }

    @Test
    void anArenaReportsALogThatCannotBeForcedAndClosesTheRest() throws IOException {
        SliceArena arena = SliceArena.ofConfined();
        append(writer(path, arena), arena, 3);
        Path doomed = path.resolveSibling("doomed");
        append(writer(doomed, arena), arena, 3);
        Files.delete(doomed);
        assertFails(UncheckedIOException.class, "deleted", arena::close);
        assertEquals(0, arena.stats().reservedBytes());
        arena.close();
        assertLetGoWith(3);
    }

    private static Orphans leftBy(Callable<Orphans> work) throws InterruptedException, ExecutionException {
        FutureTask<Orphans> task = new FutureTask<>(work);
        Thread.ofPlatform().start(task).join();
        return task.get();
    }

    @Test
    void anyThreadClosesTheLogOfOneThatHasEnded() throws IOException, InterruptedException, ExecutionException {
        try (SliceArena arena = SliceArena.ofConfined();
                SliceLog log = writer(path, arena)) {
            append(log, arena, 3);
        }
        Orphans orphans = leftBy(() -> {
            SliceArena arena = Arenas.CHECKED.open();
            SliceLog log = writer(path, arena);
            assertEquals(3, verify(log, arena));
            return new Orphans(arena, log);
        });
        orphans.log().close();
        assertLetGoWith(3);
        orphans.arena().close();
    }

    @Test
    void theArenaOfAThreadThatHasEndedClosesItsLogs() throws IOException, InterruptedException, ExecutionException {
        Orphans orphans = leftBy(() -> {
            SliceArena arena = SliceArena.ofConfined();
            SliceLog log = writer(path, arena);
            log.view(LongSlice.nil(arena), 0, append(log, arena, 3));
            return new Orphans(arena, log);
        });
        if (SliceArena.isNative()) {
            orphans.arena().close();
        } else {
            assertFails(WrongThreadException.class, "portable mode", orphans.arena()::close);
        }
        assertLetGoWith(3);
    }
}
