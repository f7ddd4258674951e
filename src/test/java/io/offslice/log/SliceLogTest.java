package io.offslice.log;

import static io.offslice.log.Logs.HEADER;
import static io.offslice.log.Logs.append;
import static io.offslice.log.Logs.assertFails;
import static io.offslice.log.Logs.descriptorsOf;
import static io.offslice.log.Logs.mappingsOf;
import static io.offslice.log.Logs.reader;
import static io.offslice.log.Logs.verify;
import static io.offslice.log.Logs.writer;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import io.offslice.DoubleSlice;
import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.SliceLog;
import io.offslice.SliceScope;
import io.offslice.testing.Arenas;
import io.offslice.testing.Garbage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Appends, views, lifetimes and threads, when nothing goes wrong with the file. */
class SliceLogTest {
    private Path path;

    @BeforeEach
    void choosePath(@TempDir Path directory) {
        path = directory.resolve("a.log");
    }

    @ParameterizedTest
    @EnumSource
    void aReaderFollowsOneWriterAfterAnother(Arenas kind) throws IOException {
        try (SliceArena arena = kind.open()) {
            writer(path, arena).close();
            try (SliceLog reader = reader(path, arena)) {
                long len = 0;
                assertEquals(len, verify(reader, arena));
                for (int n : new int[] {1, 0, 7, 20_000, 3}) {
                    try (SliceLog writer = writer(path, arena)) {
                        assertEquals(len, writer.len());
                        len += n;
                        assertEquals(len, append(writer, arena, n));
                        assertEquals(len, verify(writer, arena));
                        assertEquals(len, verify(reader, arena));
                    }
                    assertEquals(HEADER + len * Long.BYTES, Files.size(path));
                }
            }
        }
    }

    @Test
    void theSourceMayBeARangeOfAnotherArenaOrAViewOfTheLog() throws IOException {
        try (SliceArena arena = Arenas.CHECKED.open();
                SliceArena other = SliceArena.ofShared();
                SliceLog log = writer(path, arena);
                LongSlice view = LongSlice.nil(arena)) {
            assertEquals(2, log.append(LongSlice.of(other, 1, 2, 3, 4), 1, 3));
            while (log.len() < 1 << 16) {
                log.append(log.view(view, 0, log.len()));
            }
            assertEquals(5L << 15, log.view(view, 0, log.len()).sum());
        }
    }

    @Test
    void aViewIsReadOnlyAndGrowsIntoTheArena() throws IOException {
        try (SliceArena arena = Arenas.CHECKED.open();
                SliceLog log = writer(path, arena);
                LongSlice view = LongSlice.nil(arena)) {
            append(log, arena, 5);
            assertSame(view, log.view(view, 1, 3));
            assertEquals(2, view.cap());
            assertFails(RuntimeException.class, "read-only", () -> view.set(0, 9));
            view.append(9).set(0, 9);
            assertEquals(5, verify(log, arena));
        }
    }

    @Test
    void theLogOutlivesTheScopeOfItsExample() throws IOException {
        try (SliceArena arena = Arenas.CHECKED.open()) {
            SliceScope scope = arena.newScope();
            try (SliceLog log = SliceLog.open(path, LongSlice.of(scope, 1))) {
                append(log, arena, 3);
                assertEquals(3, verify(log, arena));
                scope.close();
                assertEquals(3, verify(log, arena));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    @EnabledOnOs(OS.LINUX)
    void viewsOutliveGrowthAndCloseAndThenTheMappingsGo(Arenas kind) throws IOException {
        try (SliceArena arena = kind.open()) {
            List<LongSlice> views = new ArrayList<>();
            try (SliceLog writer = writer(path, arena);
                    SliceLog reader = reader(path, arena)) {
                while (append(writer, arena, 5_000) < 1_000_000) {
                    views.add(writer.view(LongSlice.nil(arena), writer.len() - 5_000, writer.len()));
                    views.add(reader.view(LongSlice.nil(arena), writer.len() - 5_000, writer.len()));
                }
                // Each has the header, and 8 sizes from 64 KiB to 8 MiB. The writer also has the file as it found it.
                assertEquals(2 * 9 + 1, mappingsOf(path));
            }
            assertEquals(0, descriptorsOf(path));
            for (int i = 0; i < views.size(); i++) {
                verify(views.get(i), i / 2 * 5_000L);
                views.get(i).close();
            }
            assertEquals(0, mappingsOf(path));
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aReaderGainsNoMappingsFromWritersThatComeAndGo() throws IOException {
        try (SliceArena arena = Arenas.CHECKED.open()) {
            writer(path, arena).close();
            try (SliceLog reader = reader(path, arena)) {
                for (int len = 1; len <= 20; len++) {
                    try (SliceLog writer = writer(path, arena)) {
                        append(writer, arena, 1);
                    }
                    assertEquals(len, verify(reader, arena));
                }
                assertEquals(2, mappingsOf(path));
            }
        }
    }

    @Test
    void mistakesAreNamedAndChangeNothing() throws IOException {
        try (SliceArena arena = SliceArena.ofConfined();
                SliceArena other = SliceArena.ofConfined();
                SliceLog log = writer(path, arena);
                SliceLog reader = reader(path, arena)) {
            append(log, arena, 3);
            LongSlice s = LongSlice.of(arena, 7, 8);
            assertFails(IndexOutOfBoundsException.class, "[:3] with length 2", () -> log.append(s, 0, 3));
            assertFails(IndexOutOfBoundsException.class, "[:4] with length 3", () -> log.view(s, 0, 4));
            assertFails(IndexOutOfBoundsException.class, "[2:1]", () -> log.view(s, 2, 1));
            assertFails(IllegalArgumentException.class, "different", () -> log.append(DoubleSlice.of(arena, 1)));
            assertFails(IllegalArgumentException.class, "different", () -> log.view(IntSlice.nil(arena), 0, 1));
            assertFails(IllegalArgumentException.class, "arenas", () -> log.view(LongSlice.nil(other), 0, 1));
            assertFails(UnsupportedOperationException.class, "openReader", () -> reader.append(s));
            assertFails(UnsupportedOperationException.class, "openReader", reader::force);
            assertArrayEquals(new long[] {7, 8}, s.toArray());
            s.close();
            assertFails(IllegalStateException.class, "slice is closed", () -> log.append(s));
            assertEquals(3, verify(log, arena));
        }
    }

    private static List<Executable> usesOf(SliceLog log, LongSlice s) {
        return List.of(() -> log.append(s), () -> log.view(s, 0, 0), log::len, log::force, log::verify);
    }

    @Test
    void aClosedLogSaysSo() throws IOException {
        try (SliceArena arena = SliceArena.ofConfined()) {
            SliceLog log = writer(path, arena);
            log.close();
            log.close();
            assertEquals("SliceLog[" + path + ", writer, closed]", log.toString());
            usesOf(log, LongSlice.of(arena, 1))
                    .forEach(use -> assertFails(IllegalStateException.class, "a.log is closed", use));
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theArenaMayCloseFirst() throws IOException {
        SliceArena arena = SliceArena.ofConfined();
        try (SliceLog log = writer(path, arena)) {
            append(log, arena, 3);
            LongSlice view = log.view(LongSlice.nil(arena), 0, 3);
            arena.close();
            assertFails(IllegalStateException.class, "arena is closed", () -> view.get(0));
            usesOf(log, view).forEach(use -> assertFails(IllegalStateException.class, "arena is closed", use));
        }
        assertEquals(0, mappingsOf(path));
        try (SliceArena next = SliceArena.ofConfined();
                SliceLog log = writer(path, next)) {
            assertEquals(3, verify(log, next));
        }
    }

    @Test
    void aConfinedLogRefusesOtherThreads() throws IOException, InterruptedException, ExecutionException {
        try (SliceArena arena = SliceArena.ofConfined();
                SliceLog log = writer(path, arena);
                var other = Executors.newSingleThreadExecutor()) {
            List<Executable> uses = new ArrayList<>(usesOf(log, LongSlice.of(arena, 1)));
            uses.add(log::close);
            other.submit(() -> uses.forEach(use -> assertFails(WrongThreadException.class, "confined", use)))
                    .get();
            assertEquals(1, append(log, arena, 1));
        }
    }

    @Test
    void threadsOfASharedArenaAppendForceAndViewAtOnce() throws IOException, InterruptedException, ExecutionException {
        int each = 50_000;
        try (SliceArena arena = SliceArena.ofShared();
                SliceLog log = writer(path, arena);
                var threads = Executors.newCachedThreadPool()) {
            List<Future<Long>> appenders = new ArrayList<>();
            for (long value = 1; value <= 2; value++) {
                LongSlice pair = LongSlice.of(arena, value, -value);
                appenders.add(threads.submit(() -> {
                    for (int i = 0; i < each; i++) {
                        log.append(pair);
                    }
                    return log.len();
                }));
            }
            LongSlice view = LongSlice.nil(arena);
            while (!appenders.stream().allMatch(Future::isDone)) {
                log.force();
                log.verify();
                assertEquals(0, log.view(view, 0, log.len()).sum());
            }
            assertEquals(
                    4L * each, Math.max(appenders.get(0).get(), appenders.get(1).get()));
            try (SliceLog reader = reader(path, arena)) {
                assertEquals(4L * each, reader.len());
                assertEquals(0, reader.view(view, 0, reader.len()).sum());
            }
        }
    }

    @Test
    void steadyUseMakesNoGarbage() {
        Garbage.assertNone(Steady.class, "-Dlog.directory=" + path.getParent());
    }

    /** The file grows in steps during it, but does not double. */
    public static final class Steady implements Garbage.Workloads {
        @Override
        public void define(SliceArena arena, BiConsumer<String, Runnable> measure) throws IOException {
            Path path = Files.createTempFile(Path.of(System.getProperty("log.directory")), "steady", ".log");
            try (SliceLog log = writer(path, arena);
                    SliceLog reader = reader(path, arena);
                    LongSlice batch = LongSlice.make(arena, 64);
                    LongSlice view = LongSlice.nil(arena)) {
                append(log, arena, 1 << 17);
                measure.accept("append, poll and view", () -> {
                    try {
                        log.append(batch);
                        reader.view(view, reader.len() - 1, reader.len()).release();
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
            }
        }
    }
}
