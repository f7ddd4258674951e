package io.offslice.journal;

import static io.offslice.journal.Journals.append;
import static io.offslice.journal.Journals.assertFails;
import static io.offslice.journal.Journals.assertNext;
import static io.offslice.journal.Journals.child;
import static io.offslice.journal.Journals.contents;
import static io.offslice.journal.Journals.copy;
import static io.offslice.journal.Journals.flip;
import static io.offslice.journal.Journals.readAll;
import static io.offslice.journal.Journals.segment;
import static io.offslice.journal.Journals.segments;
import static io.offslice.journal.Journals.small;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.offslice.SliceArena;
import io.offslice.testing.ChildJvm;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrashTest extends JournalFixture {
    private static final int SECTOR = 512;

    /** Appends until it is killed, and keeps the count of appends that have returned in a mapped file. */
    public static void main(String[] args) throws IOException {
        Journal.Builder builder = small(Path.of(args[0])).retainBytes(Long.parseLong(args[2]));
        if (Boolean.parseBoolean(args[3])) {
            builder.background(
                    Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory()));
        }
        try (SliceArena arena = SliceArena.ofConfined();
                RandomAccessFile counter = new RandomAccessFile(args[1], "rw");
                Journal journal = builder.open(arena)) {
            ByteBuffer returned = counter.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, Long.BYTES);
            append(journal, arena, 100);
            System.out.println("running");
            // The bound ends a child whose test has died.
            for (int i = 0; i < 10_000_000; i++) {
                append(journal, arena, 1);
                returned.putLong(0, journal.nextSequence());
            }
        }
    }

    /** The files are so small that the writer spends most of its time in rolls and deletions. */
    @ParameterizedTest
    @Tag("long")
    @Tag(ChildJvm.TAG)
    @ValueSource(longs = {0, Long.MAX_VALUE})
    void everyAppendThatReturnedSurvivesAKill(long retainBytes) throws Exception {
        Path counter = Files.write(directory.resolve("returned"), new byte[Long.BYTES]);
        Random random = new Random(retainBytes);
        long seen = 0;
        try (JournalReader follower = reader()) {
            for (int round = 0; round < 6; round++) {
                String[] args = {directory.toString(), counter.toString(), "" + retainBytes, "" + (round % 2 == 0)};
                Process writer = new ProcessBuilder(child(CrashTest.class, args))
                        .redirectErrorStream(true)
                        .start();
                try (BufferedReader output = writer.inputReader()) {
                    assertEquals("running", output.readLine());
                    assertFails(IOException.class, "already has a writer", () -> append(directory, arena, 1));
                    for (int pause = random.nextInt(1, 30); pause > 0; pause--) {
                        Thread.sleep(1);
                        seen = retainBytes == 0 ? 0 : readSome(follower, seen);
                    }
                    assertTrue(writer.isAlive());
                } finally {
                    writer.destroyForcibly().waitFor();
                }
                long returned = ByteBuffer.wrap(Files.readAllBytes(counter)).getLong();
                long found = readAll(directory, arena);
                assertTrue(found >= returned && found >= 100L * (round + 1), found + " of " + returned);
            }
            long found = readAll(directory, arena);
            try (Journal journal = small(directory).retainBytes(retainBytes).open(arena)) {
                assertTrue(journal.nextSequence() == found || journal.nextSequence() == found + 1);
                append(journal, arena, 1);
                assertEquals(
                        journal.nextSequence(),
                        retainBytes == 0 ? readAll(directory, arena) : readAll(follower, arena, seen));
                assertEquals(retainBytes == 0, segments(directory).size() == 1);
            }
        }
    }

    private long readSome(JournalReader reader, long from) throws IOException {
        long end = reader.nextSequence();
        for (long sequence = from; sequence < end; sequence++) {
            assertNext(reader, arena, sequence);
        }
        return end;
    }

    @Test
    void aCreationThatWasCutOffStartsAgain() throws IOException {
        Files.write(directory.resolve("journal.head.new"), new byte[10]);
        Files.write(segment(directory, 0), new byte[10]);
        assertEquals(0, readAll(directory, arena));
        append(directory, arena, 1);
        assertEquals(1, readAll(directory, arena));
    }

    /** Each sector that changed after the force either reached the disk or did not. The background never ran. */
    @Test
    void aLossOfPowerLeavesAllThatWasForcedAndNoGap() throws IOException {
        Path live = directory.resolve("live");
        Map<String, ByteBuffer> forced;
        Map<String, ByteBuffer> cached;
        try (Journal journal = small(live).background(task -> {}).open(arena)) {
            append(journal, arena, 100);
            journal.force();
            forced = contents(live);
            append(journal, arena, 200);
            cached = contents(live);
        }
        Random random = new Random(1);
        List<Long> ends = new ArrayList<>();
        for (int trial = 0; trial < 24; trial++) {
            Path disk = copy(mix(forced, cached, random, trial / 400.0), directory.resolve("disk-" + trial));
            try (JournalReader reader = Journal.openReader(disk, arena)) {
                long shown = readAll(reader, arena, 0);
                reader.seekTime(Long.MAX_VALUE);
                try (Journal journal = small(disk).open(arena)) {
                    assertTrue(100 <= shown && shown <= journal.nextSequence());
                    ends.add(journal.nextSequence());
                    append(journal, arena, 70);
                    assertEquals(journal.nextSequence(), readAll(reader, arena, shown));
                }
            }
        }
        assertEquals(300, ends.getFirst());
        assertTrue(ends.stream().distinct().count() > 10, ends::toString);
    }

    /** The simulation above takes for granted that a force reaches the disk. Linux shows the pages that have not. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aForceLeavesNoPageOfAnySegmentUnwritten() throws IOException {
        assumeFalse(Files.getFileStore(directory).type().equals("tmpfs"), "there is no disk");
        try (Journal journal = small(directory).background(task -> {}).open(arena);
                JournalReader first = reader();
                JournalReader second = reader()) {
            append(journal, arena, 150);
            // The readers keep the full segments mapped once the writer has let them go.
            assertNext(first, arena, 0);
            second.seek(100);
            assumeTrue(dirtyKibibytes() > 0, "the system has written them already, or does not say");
            journal.force();
            assertEquals(0, dirtyKibibytes());
        }
    }

    private long dirtyKibibytes() throws IOException {
        String prefix = directory.toRealPath() + "/0";
        long total = 0;
        boolean isSegment = false;
        for (String line : Files.readAllLines(Path.of("/proc/self/smaps"))) {
            isSegment = line.contains(prefix) || (isSegment && !line.startsWith("VmFlags:"));
            if (isSegment && line.contains("_Dirty:")) {
                total += Long.parseLong(line.replaceAll("\\D", ""));
            }
        }
        return total;
    }

    private static Map<String, ByteBuffer> mix(
            Map<String, ByteBuffer> old, Map<String, ByteBuffer> fresh, Random random, double chanceOfLoss) {
        Map<String, ByteBuffer> disk = new TreeMap<>();
        fresh.forEach((name, bytes) -> {
            ByteBuffer before = old.getOrDefault(name, ByteBuffer.allocate(bytes.capacity()));
            ByteBuffer mixed = ByteBuffer.allocate(bytes.capacity());
            for (int at = 0; at < bytes.capacity(); at += SECTOR) {
                mixed.put(at, random.nextDouble() < chanceOfLoss ? before : bytes, at, SECTOR);
            }
            disk.put(name, mixed);
        });
        return disk;
    }

    /** The frames after a torn one are sound, and the next writer's frames fall in just the same places. */
    @Test
    void aLostTailNeverComesBack(@TempDir Path disk) throws IOException {
        try (Journal journal = small(directory).background(task -> {}).open(arena)) {
            append(journal, arena, 100);
            copy(contents(directory), disk);
        }
        flip(segment(disk, 0), Journals.HEADER);
        Map<String, ByteBuffer> again;
        try (Journal journal = small(disk).open(arena)) {
            assertEquals(List.of(segment(disk, 0)), segments(disk));
            append(journal, arena, 1);
            again = contents(disk);
        }
        try (Journal journal = small(copy(again, disk)).open(arena)) {
            assertEquals(1, journal.nextSequence());
        }
    }

    @Test
    void anUnforcedFileThatIsMissingIsNoLossOfPower(@TempDir Path killed) throws IOException {
        try (Journal journal = small(directory).background(task -> {}).open(arena)) {
            append(journal, arena, 150);
            copy(contents(directory), killed);
        }
        Files.delete(segment(killed, 1));
        assertFails(IOException.class, segment(killed, 1).toString(), () -> append(killed, arena, 1));
        assertFails(UnreadableMessageException.class, "is missing", () -> readAll(killed, arena));
    }
}
