package io.offslice.log;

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

import io.offslice.IntSlice;
import io.offslice.LongSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.SliceLog;
import io.offslice.testing.ChildJvm;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.RandomAccessFile;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** There is one writer, whatever else its process opens, closes or interrupts. */
@EnabledOnOs(OS.LINUX)
class LockTest {
    private static final String REFUSED = "already has a writer";

    private final SliceArena arena = SliceArena.ofConfined();
    private Path path;

    @BeforeEach
    void choosePath(@TempDir Path directory) {
        path = directory.resolve("a.log");
    }

    @AfterEach
    void closeArena() {
        arena.close();
    }

    /** Tries to append one element, and prints the outcome. */
    public static void main(String[] args) {
        try (SliceArena arena = SliceArena.ofConfined();
                SliceLog log = writer(Path.of(args[0]), arena)) {
            System.out.print("appended to " + append(log, arena, 1));
        } catch (IOException e) {
            System.out.print(e.getMessage());
        }
    }

    private void assertAnotherProcess(String outcome) {
        String output = ChildJvm.run(child(LockTest.class, path.toString())).success();
        assertTrue(output.contains(outcome), output);
    }

    @Test
    void readersAndRefusedWritersByAnyPathLeaveTheLock() throws IOException {
        try (SliceLog log = writer(path, arena)) {
            Path hard = Files.createLink(path.resolveSibling("hard"), path);
            Path soft = Files.createSymbolicLink(path.resolveSibling("soft"), path);
            for (int i = 0; i < 10; i++) {
                for (Path name : List.of(path, hard, soft)) {
                    assertFails(IOException.class, REFUSED, () -> writer(name, arena));
                    assertFails(IOException.class, "type", () -> SliceLog.openReader(name, IntSlice.nil(arena)));
                    reader(name, arena).close();
                }
            }
            assertEquals(1, descriptorsOf(path), "all share the writer's");
            assertAnotherProcess(REFUSED);
            append(log, arena, 1);
        }
        assertEquals(0, descriptorsOf(path));
        assertAnotherProcess("appended to 2");
    }

    @Test
    void aReaderThatOpenedFirstLeavesTheLock() throws IOException {
        writer(path, arena).close();
        SliceLog reader = reader(path, arena);
        try (SliceLog _ = writer(path, arena)) {
            reader.close();
            assertAnotherProcess(REFUSED);
        }
    }

    @Test
    void anotherClassLoaderIsRefusedAndLeavesTheLock() throws IOException, ReflectiveOperationException {
        URL[] library = {SliceLog.class.getProtectionDomain().getCodeSource().getLocation()};
        try (URLClassLoader loader = new URLClassLoader(library, ClassLoader.getPlatformClassLoader());
                SliceLog _ = writer(path, arena)) {
            Throwable refusal = assertThrows(InvocationTargetException.class, () -> openIn(loader, "open"));
            assertTrue(String.valueOf(refusal.getCause()).contains(REFUSED), refusal::toString);
            openIn(loader, "openReader").close();
            assertAnotherProcess(REFUSED);
        }
    }

    @Test
    void whatStayedOpenForAnotherClassLoadersWriterClosesLater() throws IOException, ReflectiveOperationException {
        URL[] library = {SliceLog.class.getProtectionDomain().getCodeSource().getLocation()};
        try (URLClassLoader loader = new URLClassLoader(library, ClassLoader.getPlatformClassLoader());
                Closeable _ = openIn(loader, "open")) {
            reader(path, arena).close();
            assertEquals(2, descriptorsOf(path));
        }
        writer(path.resolveSibling("other"), arena).close();
        assertEquals(0, descriptorsOf(path));
    }

    private Closeable openIn(ClassLoader loader, String method) throws ReflectiveOperationException {
        Class<?> arenas = loader.loadClass(SliceArena.class.getName());
        Object like = loader.loadClass(LongSlice.class.getName())
                .getMethod("nil", arenas)
                .invoke(null, arenas.getMethod("ofConfined").invoke(null));
        return (Closeable) loader.loadClass(SliceLog.class.getName())
                .getMethod(method, Path.class, loader.loadClass(Slice.class.getName()))
                .invoke(null, path, like);
    }

    @Test
    void aBackupInTheWritersProcessLetsNoOtherWriterIn() throws IOException {
        try (SliceLog log = writer(path, arena)) {
            append(log, arena, 1);
            Files.copy(path, path.resolveSibling("backup"));
            Files.setLastModifiedTime(path, FileTime.fromMillis(0));
            assertAnotherProcess(
                    REFUSED + ", in process " + ProcessHandle.current().pid());
            append(log, arena, 1);
        }
        assertAnotherProcess("appended to 3");
    }

    @Test
    void aCopyOfALiveLogHasNoWriter() throws IOException {
        try (SliceLog log = writer(path, arena)) {
            append(log, arena, 1);
            path = Files.copy(path, path.resolveSibling("backup"));
            assertAnotherProcess("appended to 2");
        }
    }

    @Test
    void aLiveBackupThatIsRestoredToTheSameInodeHasNoWriter() throws IOException {
        byte[] backup;
        try (SliceLog log = writer(path, arena)) {
            append(log, arena, 1);
            backup = Files.readAllBytes(path);
        }
        Files.write(path, backup);
        try (SliceLog _ = reader(path, arena)) {
            assertAnotherProcess("appended to 2");
        }
        Files.write(path, backup);
        writer(path, arena).close();
    }

    /** Release 0.2.0 makes no claim and heeds none, so the lock alone must exclude it, in both directions. */
    @Test
    void theLockAloneExcludesAWriter() throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            try (FileLock _ = file.getChannel().lock(1L << 62, 1, false)) {
                assertAnotherProcess(REFUSED);
            }
            try (SliceLog _ = writer(path, arena)) {
                eraseClaim(file);
                assertAnotherProcess(REFUSED);
            }
        }
    }

    private static void eraseClaim(RandomAccessFile file) throws IOException {
        file.seek(80);
        file.write(new byte[16]);
    }

    @Test
    void aWriterThatLostBothLockAndClaimStopsOnceAnotherHasTakenOver() throws IOException {
        SliceLog log = writer(path, arena);
        append(log, arena, 1);
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            eraseClaim(file);
        }
        assertAnotherProcess("appended to 2");
        assertFails(IOException.class, "taken over", () -> append(log, arena, 1));
        assertThrows(IOException.class, log::close);
        try (SliceLog next = writer(path, arena)) {
            assertEquals(2, verify(next, arena));
        }
    }

    @Test
    void anInterruptedThreadDoesEverythingAndStaysInterrupted() throws IOException {
        Thread.currentThread().interrupt();
        try (SliceLog log = writer(path, arena);
                SliceLog reader = reader(path, arena)) {
            append(log, arena, 100_000);
            log.force();
            assertEquals(100_000, verify(reader, arena));
        } finally {
            assertTrue(Thread.interrupted());
        }
    }

    /** Some of the interrupts fall inside {@code FileChannel.map}, and close its channel. */
    @Test
    @Tag("long")
    void interruptsAtAnyMomentLeaveTheLogOpenAndLocked() throws IOException {
        try (SliceLog log = writer(path, arena)) {
            Thread victim = Thread.currentThread();
            AtomicBoolean done = new AtomicBoolean();
            Thread interrupter = Thread.ofPlatform().start(() -> {
                while (!done.get()) {
                    victim.interrupt();
                    LockSupport.parkNanos(2_000_000);
                }
            });
            try {
                while (log.len() < 1_000_000) {
                    Thread.interrupted();
                    try (SliceLog reader = reader(path, arena);
                            LongSlice last = LongSlice.nil(arena)) {
                        long len = append(log, arena, 200);
                        verify(reader.view(last, len - 200, len), len - 200);
                        if (len % 10_000 == 0) {
                            log.force();
                        }
                    } catch (InterruptedIOException everyAttempt) {
                        // The log is as it was, and the loop tries again.
                    }
                }
            } finally {
                done.set(true);
                while (interrupter.isAlive()) {
                    Thread.onSpinWait();
                }
                Thread.interrupted();
            }
            assertEquals(1_000_000, verify(log, arena));
            assertAnotherProcess(REFUSED);
        }
        assertEquals(0, descriptorsOf(path));
    }
}
