package io.offslice.journal;

import static io.offslice.journal.Journals.append;
import static io.offslice.journal.Journals.assertFails;
import static io.offslice.journal.Journals.child;
import static io.offslice.journal.Journals.readAll;
import static io.offslice.journal.Journals.segments;
import static io.offslice.journal.Journals.small;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.testing.ChildJvm;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Each case runs in a child JVM, which a bus error would kill. */
@EnabledOnOs(OS.LINUX)
@Tag(ChildJvm.TAG)
class FullDiskTest extends JournalFixture {
    public static void main(String[] args) throws IOException {
        Path directory = Path.of(args[1]);
        try (SliceArena arena = SliceArena.ofConfined()) {
            if (args[0].equals("limit")) {
                refuseALongMessage(directory, arena);
            } else {
                fillAndFree(Journal.builder(directory.resolve("a")), directory.resolve("a"), arena);
                fillAndFree(
                        Journal.builder(directory.resolve("b")).background(Runnable::run),
                        directory.resolve("b"),
                        arena);
            }
        }
    }

    private static void refuseALongMessage(Path directory, SliceArena arena) throws IOException {
        try (Journal journal = small(directory).open(arena);
                ByteSlice message = ByteSlice.make(arena, 2 << 20)) {
            append(journal, arena, 10);
            assertFails(IOException.class, "cannot grow", () -> journal.append(0, message));
            assertEquals(1, segments(directory).size());
            append(journal, arena, 100);
        }
        assertEquals(110, readAll(directory, arena));
    }

    private static void fillAndFree(Journal.Builder builder, Path directory, SliceArena arena) throws IOException {
        builder.segmentBytes(256 << 10);
        long end;
        try (Journal journal = builder.open(arena)) {
            for (int attempt = 0; attempt < 3; attempt++) {
                assertFails(IOException.class, "cannot grow", () -> append(journal, arena, 1_000_000));
            }
            end = journal.nextSequence();
            assertEquals(end, readAll(directory, arena));
        }
        try (Journal journal =
                Journal.builder(directory).segmentBytes(256 << 10).open(arena)) {
            journal.deleteBefore(end);
            append(journal, arena, 3000);
            assertEquals(end + 3000, readAll(directory, arena));
            journal.deleteBefore(end + 3000);
        }
    }

    private ChildJvm.Result runAfter(List<String> shell, List<String> program) {
        return ChildJvm.run(Stream.concat(shell.stream(), program.stream()).toList());
    }

    @Test
    void aFileSizeLimitRefusesALongMessageAndLosesNothing() {
        List<String> limited = List.of("bash", "-c", "ulimit -f 1024 && exec \"$@\"", "bash");
        assertEquals(
                "",
                runAfter(limited, child(FullDiskTest.class, "limit", directory.toString()))
                        .success());
    }

    /** The small file system is mounted in a namespace that ends with the child. */
    @Test
    void aFullDiskRefusesAppendsUntilOldFilesAreDeleted() {
        String mount = "mount -t tmpfs -o size=2m tmpfs \"$0\" && exec \"$@\"";
        List<String> smallDisk = List.of("env", "unshare", "-rm", "sh", "-c", mount, directory.toString());
        assumeTrue(runAfter(smallDisk, List.of("true")).exitCode() == 0, "mounting is not permitted");
        assertEquals(
                "",
                runAfter(smallDisk, child(FullDiskTest.class, "full", directory.toString()))
                        .success());
    }
}
