package io.offslice.log;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.offslice.SliceArena;
import io.offslice.SliceLog;
import io.offslice.testing.ChildJvm;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a log leaves behind in this process when opening or closing it fails. */
class RefusalTest {
    private final SliceArena arena = SliceArena.ofConfined();

    @TempDir
    Path directory;

    @AfterEach
    void closeArena() {
        arena.close();
    }

    /** Is the log's writer from when it prints a line until its input ends. */
    public static void main(String[] args) throws IOException {
        try (SliceArena own = SliceArena.ofConfined();
                SliceLog log = Logs.writer(Path.of(args[0]), own)) {
            System.out.println(Logs.append(log, own, 3));
            var _ = System.in.readAllBytes();
        }
    }

    @Test
    void aWriterInAnotherProcessKeepsThisOneOutUntilItCloses() throws IOException, InterruptedException {
        Path path = directory.resolve("a.log");
        Process child = new ProcessBuilder(Logs.child(RefusalTest.class, path.toString())).start();
        try {
            assertEquals('3', child.getInputStream().read());
            Logs.assertFails(
                    FileSystemException.class,
                    "already has a writer",
                    () -> Logs.writer(path, arena).close());
            child.getOutputStream().close();
            assertEquals(0, child.waitFor());
        } finally {
            child.destroyForcibly();
        }
        try (SliceLog log = Logs.writer(path, arena)) {
            assertEquals(3, Logs.verify(log, arena));
        }
    }

    /** Its parent becomes {@code cat}, which never reaps it. */
    @Test
    @Tag(ChildJvm.TAG)
    @EnabledOnOs(OS.LINUX)
    void aKilledWriterThatIsNotYetReapedKeepsNobodyOut() throws IOException, InterruptedException {
        Path path = directory.resolve("a.log");
        List<String> command = new ArrayList<>(List.of("sh", "-c", "exec 3<&0; \"$@\" <&3 & exec cat", "sh"));
        command.addAll(Logs.child(RefusalTest.class, path.toString()));
        Process parent = new ProcessBuilder(command).start();
        try {
            assertEquals('3', parent.getInputStream().read());
            ProcessHandle killed = parent.children().findFirst().orElseThrow();
            killed.destroyForcibly();
            // The lock goes with the last thread, some time after the first has become a zombie.
            Path status = Path.of("/proc/" + killed.pid() + "/status");
            while (!Files.readString(status).matches("(?s).*\nState:\tZ.*\nThreads:\t1\n.*")) {
                Thread.sleep(1);
            }
            try (SliceLog log = Logs.writer(path, arena)) {
                assertEquals(3, Logs.verify(log, arena));
            }
        } finally {
            parent.getOutputStream().close();
            parent.destroyForcibly();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aCloseThatFailsStillGivesUpEveryMappingAndDescriptor() throws IOException {
        Path path = directory.resolve("a.log");
        SliceLog log = Logs.writer(path, arena);
        Logs.append(log, arena, 3);
        assertEquals(3, Logs.verify(log, arena));
        Files.write(path, Arrays.copyOf(Files.readAllBytes(path), Logs.HEADER));
        Logs.assertFails(FileSystemException.class, "cut short", log::close);
        assertEquals(0, Logs.mappingsOf(path));
        assertEquals(0, Logs.descriptorsOf(path));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFileThatIsRefusedKeepsNoMappingOrDescriptor() throws IOException {
        Path path = directory.resolve("a.log");
        try (SliceLog log = Logs.writer(path, arena)) {
            Logs.append(log, arena, 3);
        }
        Files.write(path, Arrays.copyOf(Files.readAllBytes(path), Logs.HEADER));
        Logs.assertFails(
                FileSystemException.class,
                "cut short",
                () -> Logs.reader(path, arena).close());
        Logs.assertFails(
                FileSystemException.class,
                "cut short",
                () -> Logs.writer(path, arena).close());
        assertEquals(0, Logs.mappingsOf(path));
        assertEquals(0, Logs.descriptorsOf(path));
    }
}
