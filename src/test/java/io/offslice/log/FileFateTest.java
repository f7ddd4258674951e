package io.offslice.log;

import static io.offslice.log.Logs.HEADER;
import static io.offslice.log.Logs.append;
import static io.offslice.log.Logs.assertFails;
import static io.offslice.log.Logs.child;
import static io.offslice.log.Logs.reader;
import static io.offslice.log.Logs.verify;
import static io.offslice.log.Logs.writer;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.offslice.SliceArena;
import io.offslice.SliceLog;
import io.offslice.testing.ChildJvm;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The file is deleted, renamed, restored or damaged, or lies where it is hard to reach. */
@EnabledOnOs(OS.LINUX)
class FileFateTest {
    private static final String DELETED = "deleted or replaced";

    private final SliceArena arena = SliceArena.ofConfined();
    private Path directory;
    private Path path;

    @BeforeEach
    void choosePath(@TempDir Path temporary) {
        directory = temporary;
        path = directory.resolve("a.log");
    }

    @AfterEach
    void closeArena() {
        arena.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"deleted", "replaced", "renamed first", "linked first"})
    void forceGrowthAndCloseThrowOnceTheFileHasNoName(String how) throws IOException {
        SliceLog log = writer(path, arena);
        append(log, arena, 140_000);
        Path other = directory.resolve("other");
        switch (how) {
            case "deleted" -> Files.delete(path);
            case "replaced" -> Files.move(Files.copy(path, other), path, REPLACE_EXISTING);
            case "renamed first" -> Files.move(path, other);
            default -> {
                Files.createLink(other, path);
                Files.delete(path);
            }
        }
        if (Files.exists(other)) {
            log.force();
            Files.delete(other);
        }
        if (how.equals("deleted") || how.equals("renamed first")) {
            assertFails(IOException.class, DELETED, () -> append(log, arena, 10_000));
        }
        assertFails(IOException.class, DELETED, () -> append(log, arena, 200_000));
        assertFails(IOException.class, DELETED, log::force);
        assertEquals(140_000, verify(log, arena), "the elements can still be saved");
        assertFails(IOException.class, DELETED, log::close);
    }

    @Test
    void aRenameOfTheFileOrOfItsDirectoryIsHarmless() throws IOException {
        Path first = Files.createDirectory(directory.resolve("first"));
        try (SliceLog log = writer(path, arena)) {
            append(log, arena, 1);
            Files.move(path, first.resolve("b.log"));
            writer(path, arena).close();
            append(log, arena, 20_000);
            log.force();
            Files.move(first, directory.resolve("second"));
            append(log, arena, 100_000);
        }
        try (SliceLog log = reader(directory.resolve("second/b.log"), arena)) {
            assertEquals(120_001, verify(log, arena));
        }
    }

    @Test
    void aWriterStopsWhenABackupHasBeenRestoredOverIt() throws IOException {
        SliceLog log = writer(path, arena);
        append(log, arena, 10);
        byte[] backup = Files.readAllBytes(path);
        append(log, arena, 10);
        Files.write(path, backup);
        assertFails(IOException.class, "overwritten", () -> append(log, arena, 1));
        assertFails(IOException.class, "overwritten", log::force);
        assertArrayEquals(backup, Files.readAllBytes(path));
        assertFails(IOException.class, "overwritten", log::close);
        try (SliceLog next = writer(path, arena)) {
            assertEquals(10, verify(next, arena));
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 8_191, 19_999, 20_000, 20_009})
    void verifyFindsAChangedByteWhetherOrNotItWasForced(long index) throws IOException {
        try (SliceLog writer = writer(path, arena);
                SliceLog reader = reader(path, arena)) {
            reader.verify();
            append(writer, arena, 20_000);
            writer.force();
            append(writer, arena, 10);
            flipBit(index);
            String range = index < 20_000 ? "[0, 20000)" : "[20000, 20010)";
            assertFails(IOException.class, range, writer::verify);
            assertFails(IOException.class, range, reader::verify);
            flipBit(index);
            writer.verify();
            reader.verify();
        }
    }

    private void flipBit(long index) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
            file.seek(HEADER + index * Long.BYTES);
            int old = file.read();
            file.seek(HEADER + index * Long.BYTES);
            file.write(old ^ 1);
        }
    }

    public static void main(String[] args) throws IOException {
        Path directory = Path.of(args[1]);
        try (SliceArena arena = SliceArena.ofConfined()) {
            if (args[0].equals("unlisted")) {
                assertThrows(AccessDeniedException.class, () -> filesIn(directory));
                appendAndRead(directory.resolve("a.log"), arena, 3);
                return;
            }
            int n = 0;
            for (Path each : filesIn(directory)) {
                appendAndRead(each, arena, ++n * 10_000L);
            }
        }
    }

    private static void appendAndRead(Path path, SliceArena arena, long n) throws IOException {
        try (SliceLog log = writer(path, arena)) {
            append(log, arena, n);
        }
        try (SliceLog log = reader(path, arena)) {
            System.out.print(verify(log, arena) + " ");
        }
    }

    private static List<Path> filesIn(Path directory) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.sorted().toList();
        }
    }

    private String runAfter(List<String> prefix, String scenario) {
        List<String> command = new ArrayList<>(prefix);
        command.addAll(child(FileFateTest.class, scenario, directory.toString()));
        return ChildJvm.run(command).success();
    }

    @Test
    @Tag(ChildJvm.TAG)
    void namesThatTheLocaleCannotSpellOpenTheirOwnFiles() throws IOException {
        String touch = "for x in '\\244' '\\274'; do : > \"$0/z$(printf '\\303'$x)rich\"; done; LC_ALL=C exec \"$@\"";
        assertEquals("10000 20000 ", runAfter(List.of("sh", "-c", touch, directory.toString()), "listed"));
        List<Path> files = filesIn(directory);
        assertEquals(2, files.size());
        assertEquals(HEADER + 160_000, Files.size(files.getLast()));
    }

    /** In a user namespace of its own, even root is bound by permissions. */
    @Test
    @Tag(ChildJvm.TAG)
    void aLogOpensInADirectoryThatCannotBeListed() throws IOException {
        assumeTrue(ChildJvm.run(List.of("env", "unshare", "-U", "true")).exitCode() == 0, "no user namespaces");
        Files.setPosixFilePermissions(directory, PosixFilePermissions.fromString("-wx------"));
        try {
            assertEquals("3 ", runAfter(List.of("unshare", "-U"), "unlisted"));
        } finally {
            Files.setPosixFilePermissions(directory, PosixFilePermissions.fromString("rwx------"));
        }
    }
}
