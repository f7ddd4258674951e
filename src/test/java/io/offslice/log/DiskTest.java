package io.offslice.log;

import static io.offslice.log.Logs.HEADER;
import static io.offslice.log.Logs.append;
import static io.offslice.log.Logs.assertFails;
import static io.offslice.log.Logs.child;
import static io.offslice.log.Logs.descriptorsOf;
import static io.offslice.log.Logs.reader;
import static io.offslice.log.Logs.verify;
import static io.offslice.log.Logs.writer;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.SliceLog;
import io.offslice.testing.ChildJvm;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The file cannot grow, or shrinks. Each case runs in a child JVM, which a bus error would kill. */
@EnabledOnOs(OS.LINUX)
class DiskTest {
    @TempDir
    Path directory;

    public static void main(String[] args) throws IOException {
        Path path = Path.of(args[1], "a.log");
        try (SliceArena arena = SliceArena.ofConfined()) {
            switch (args[0]) {
                case "limit" -> System.out.print(fill(path, arena));
                case "full" -> fillAndFree(path, arena);
                case "create" -> {
                    assertThrows(IOException.class, () -> writer(path, arena));
                    assertEquals(0, Files.size(path));
                }
                default -> {
                    cutUnderLiveLogs(path, arena, 0);
                    cutUnderLiveLogs(path, arena, 1 << 16);
                }
            }
        }
    }

    private static long fill(Path path, SliceArena arena) throws IOException {
        try (SliceLog log = writer(path, arena);
                SliceLog reader = reader(path, arena)) {
            append(log, arena, 1);
            long size = Files.size(path);
            assertFails(IOException.class, "cannot grow", () -> append(log, arena, 1 << 20));
            assertEquals(size, Files.size(path));
            // The refused append has kept none of the space that it took.
            Files.delete(Files.write(path.resolveSibling("neighbour"), new byte[400_000]));
            assertEquals(1, verify(reader, arena));
            assertFails(IOException.class, "cannot grow", () -> {
                while (append(log, arena, 100) < 1 << 20) {}
            });
            assertEquals(1, verify(reader, arena) % 100);
            return log.len();
        }
    }

    private static void fillAndFree(Path path, SliceArena arena) throws IOException {
        Path ballast = Files.write(path.resolveSibling("ballast"), new byte[1_500_000]);
        long len = fill(path, arena);
        try (SliceLog log = writer(path, arena)) {
            assertFails(IOException.class, "cannot grow", () -> append(log, arena, 20_000));
            Files.delete(ballast);
            append(log, arena, 20_000);
            assertEquals(len + 20_000, verify(log, arena));
        }
    }

    private static void cutUnderLiveLogs(Path path, SliceArena arena, long size) throws IOException {
        SliceLog log = writer(path, arena);
        SliceLog reader = reader(path, arena);
        LongSlice one = LongSlice.of(arena, 1);
        LongSlice view = LongSlice.nil(arena);
        for (int i = 0; i < 30_000; i++) {
            log.append(one);
            assertEquals(1, reader.view(view, i, reader.len()).sum());
        }
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            file.setLength(size);
        }
        assertFaults(() -> log.append(one));
        assertFaults(() -> append(log, arena, 100_000));
        assertFaults(view::sum);
        assertFaults(() -> reader.view(view, 0, reader.len()).sum());
        assertFails(IOException.class, "cut short", log::force);
        assertFails(IOException.class, "cut short", log::close);
        reader.close();
        assertEquals(size, Files.size(path));
        assertEquals(0, descriptorsOf(path));
        Files.delete(path);
    }

    @SuppressWarnings("ThreadPriorityCheck") // It yields for the native call, not for the scheduler.
    private static void assertFaults(Executable use) {
        Throwable fault = assertThrows(Throwable.class, () -> {
            try {
                use.execute();
            } finally {
                // The error may be thrown late, but no later than a native method's return.
                Thread.yield();
            }
        });
        assertTrue(fault instanceof InternalError || fault instanceof IOException, fault::toString);
    }

    private String runAfter(List<String> shell, String scenario) {
        List<String> command = new ArrayList<>(shell);
        command.addAll(child(DiskTest.class, scenario, directory.toString()));
        return ChildJvm.run(command).success();
    }

    private static List<String> sizeLimit(int kibibytes) {
        return List.of("bash", "-c", "ulimit -f " + kibibytes + " && exec \"$@\"", "bash");
    }

    @Test
    void aFileSizeLimitRefusesAppendsAndLosesNothing() throws IOException {
        long len = Long.parseLong(runAfter(sizeLimit(1024), "limit"));
        assertEquals(((1 << 20) - HEADER) / Long.BYTES / 100, len / 100);
        try (SliceArena arena = SliceArena.ofConfined();
                SliceLog log = writer(directory.resolve("a.log"), arena)) {
            assertEquals(len, verify(log, arena));
        }
    }

    @Test
    void aHeaderThatDoesNotFitLeavesAnEmptyFile() {
        assertEquals("", runAfter(sizeLimit(2), "create"));
    }

    /** The small file system is mounted in a namespace that ends with the child. */
    @Test
    void aFullDiskRefusesAppendsUntilThereIsSpace() {
        List<String> smallDisk = List.of(
                "env",
                "unshare",
                "-rm",
                "sh",
                "-c",
                "mount -t tmpfs -o size=2m tmpfs \"$0\" && exec \"$@\"",
                directory.toString());
        List<String> probe = new ArrayList<>(smallDisk);
        probe.add("true");
        assumeTrue(ChildJvm.run(probe).exitCode() == 0, "mounting is not permitted");
        assertEquals("", runAfter(smallDisk, "full"));
    }

    @ParameterizedTest
    @Tag("long")
    @ValueSource(strings = {"-XX:TieredStopAtLevel=1", "-XX:-TieredCompilation"})
    void aFileCutUnderLiveLogsThrowsAndTheJvmLives(String compiler) {
        List<String> flags = List.of(compiler, "-Xbatch", "-XX:-CreateCoredumpOnCrash");
        assertEquals(
                "",
                ChildJvm.run(flags, DiskTest.class, "cut", directory.toString()).success());
    }
}
