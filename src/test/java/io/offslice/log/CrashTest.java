package io.offslice.log;

import static io.offslice.log.Logs.HEADER;
import static io.offslice.log.Logs.append;
import static io.offslice.log.Logs.assertFails;
import static io.offslice.log.Logs.child;
import static io.offslice.log.Logs.reader;
import static io.offslice.log.Logs.valueAt;
import static io.offslice.log.Logs.verify;
import static io.offslice.log.Logs.writer;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.SliceLog;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeSet;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The writer is killed, or the power is lost. A copy of an open log's file stands for the disk at that moment. */
class CrashTest {
    private static final int PAGE = 4096;
    private static final int SECTOR = 512;

    /** Elements in each append of the child. Odd, so that appends straddle pages. */
    private static final int BATCH = 37;

    private final SliceArena arena = SliceArena.ofConfined();

    @TempDir
    Path directory;

    @AfterEach
    void closeArena() {
        arena.close();
    }

    /** Appends until it is killed, and keeps the length that the last append returned in a second mapped file. */
    public static void main(String[] args) throws IOException {
        SliceArena arena = SliceArena.ofConfined();
        ByteBuffer returned = mapWord(Path.of(args[1]));
        SliceLog log = writer(Path.of(args[0]), arena);
        for (int i = 1; i <= 1_000_000; i++) {
            returned.putLong(0, append(log, arena, BATCH));
            if (i % 1000 == 0) {
                log.force();
            }
        }
    }

    private static ByteBuffer mapWord(Path path) throws IOException {
        try (FileChannel file = FileChannel.open(path, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            return file.map(FileChannel.MapMode.READ_WRITE, 0, Long.BYTES);
        }
    }

    @Test
    @Tag("long")
    void aKilledWriterLeavesEveryAppendThatReturnedAndNoPartOfAnother() throws IOException, InterruptedException {
        Path path = directory.resolve("a.log");
        Path word = Files.createFile(directory.resolve("returned"));
        ByteBuffer returned = mapWord(word);
        SplittableRandom random = new SplittableRandom(1);
        writer(path, arena).close();
        try (SliceLog follower = reader(path, arena)) {
            for (int round = 0; round < 8; round++) {
                long goal = follower.len() + random.nextInt(1, 100_000);
                Process child = new ProcessBuilder(child(CrashTest.class, path.toString(), word.toString()))
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start();
                try {
                    for (long seen = follower.len(); seen < goal; Thread.sleep(1)) {
                        assertTrue(child.isAlive());
                        try (SliceLog latecomer = reader(path, arena)) {
                            assertTrue(latecomer.len() >= seen);
                            seen = latecomer.len();
                            assertEquals(0, seen % BATCH);
                            latecomer.verify();
                        }
                    }
                } finally {
                    child.destroyForcibly().waitFor();
                }
                try (SliceLog reader = reader(path, arena)) {
                    long len = verify(reader, arena);
                    assertTrue(len == returned.getLong(0) || len == returned.getLong(0) + BATCH);
                    try (SliceLog next = writer(path, arena)) {
                        assertEquals(len, next.len());
                        assertEquals(len, verify(follower, arena));
                    }
                }
            }
        }
    }

    /** Bytes, so that appends end inside words, and several losses in a row, so that stale tails lie about. */
    @Test
    void afterAnyLossOfPagesTheLogIsWholeAppendsAndHasAllThatWasForced() throws IOException {
        SplittableRandom random = new SplittableRandom(2);
        int shortened = 0;
        int beyondForced = 0;
        for (int history = 0; history < 12; history++) {
            Path path = directory.resolve(history + ".log");
            ByteSlice model = ByteSlice.nil(arena);
            for (int loss = 0; loss < 5; loss++) {
                List<byte[]> versions = new ArrayList<>();
                TreeSet<Long> ends = new TreeSet<>();
                try (SliceLog log = SliceLog.open(path, model)) {
                    assertEquals(model.len(), log.len());
                    for (int step = 0, forceAt = random.nextInt(-5, 8); step < 12; step++) {
                        if (step == forceAt) {
                            log.force();
                            versions.clear();
                            ends.clear();
                        }
                        versions.add(Files.readAllBytes(path));
                        ends.add(log.len());
                        byte[] batch = new byte[random.nextInt(1 << random.nextInt(1, 16))];
                        random.nextBytes(batch);
                        log.append(model.appendAll(batch), log.len(), model.len());
                    }
                    versions.add(Files.readAllBytes(path));
                    ends.add(log.len());
                }
                Files.write(path, mixOf(versions, random));
                try (SliceLog reader = SliceLog.openReader(path, model)) {
                    long len = reader.len();
                    assertTrue(ends.contains(len), len + " is not among " + ends);
                    assertArrayEquals(
                            model.reslice(0, len).toArray(),
                            reader.view(ByteSlice.nil(arena), 0, len).toArray());
                    shortened += len < ends.last() ? 1 : 0;
                    beyondForced += len > ends.first() ? 1 : 0;
                }
            }
        }
        assertTrue(shortened > 10 && beyondForced > 10, shortened + " and " + beyondForced);
    }

    /** The length, some pages and some sectors of the header are as they were at some time since the last force. */
    private static byte[] mixOf(List<byte[]> versions, SplittableRandom random) {
        byte[] disk = Arrays.copyOf(versions.getLast(), versions.get(random.nextInt(versions.size())).length);
        int oneIn = random.nextInt(1, 8);
        for (int at = 0, n; at < disk.length; at += n) {
            n = Math.min(at < HEADER ? SECTOR : PAGE, disk.length - at);
            if (random.nextInt(oneIn) == 0) {
                byte[] old = Arrays.copyOf(versions.get(random.nextInt(versions.size())), disk.length);
                System.arraycopy(old, at, disk, at, n);
            }
        }
        return disk;
    }

    /** A log of single appends as a crash leaves it, with one element lost. */
    private Path crashed(int forced, int len, int lost) throws IOException {
        Path path = Files.createTempFile(directory, "crashed", ".log");
        byte[] disk;
        try (SliceLog log = writer(path, arena)) {
            append(log, arena, forced);
            log.force();
            while (log.len() < len) {
                append(log, arena, 1);
            }
            disk = Files.readAllBytes(path);
        }
        ByteBuffer.wrap(disk).putLong(HEADER + lost * Long.BYTES, 0);
        return Files.write(path, disk);
    }

    @Test
    void aLogThatWasNeverForcedLosesAtMostFourTimesItsDamagedTail() throws IOException {
        for (int len : new int[] {4095, 4096, 4097, 5461}) {
            for (int tail : new int[] {1, 2, 33, 600}) {
                try (SliceLog log = reader(crashed(0, len, len - tail), arena)) {
                    long lost = len - verify(log, arena);
                    assertTrue(lost >= tail && lost <= 4L * tail, lost + " lost for " + tail);
                }
            }
        }
    }

    /** It would have refused the tail, had it summed the element that is damaged. */
    @Test
    void openingReadsNoElementThatWasForced() throws IOException {
        Path path = crashed(1000, 1010, 999);
        try (SliceLog reader = reader(path, arena);
                SliceLog writer = writer(path, arena)) {
            assertEquals(1010, reader.len());
            assertEquals(1010, writer.len());
        }
    }

    @Test
    void aReaderOfADamagedTailFollowsAWriterThatComesToTheSameLength() throws IOException {
        Path path = crashed(8, 16, 8);
        byte[] before = Files.readAllBytes(path);
        try (SliceLog reader = reader(path, arena)) {
            assertEquals(8, verify(reader, arena));
            assertArrayEquals(before, Files.readAllBytes(path));
            try (SliceLog writer = writer(path, arena)) {
                append(writer, arena, 8);
            }
            assertEquals(16, verify(reader, arena));
        }
    }

    @Test
    void repeatingTheStartOfALostTailDoesNotBringTheRestBack() throws IOException {
        Path path = crashed(8, 16, 8);
        byte[] disk = Files.readAllBytes(path);
        try (SliceLog writer = writer(path, arena)) {
            System.arraycopy(Files.readAllBytes(path), 0, disk, 0, HEADER);
            append(writer, arena, 1);
        }
        // Of all that came after the opening, only that element reached the disk.
        ByteBuffer.wrap(disk).order(ByteOrder.LITTLE_ENDIAN).putLong(HEADER + 8 * Long.BYTES, valueAt(8));
        try (SliceLog reader = reader(Files.write(path, disk), arena)) {
            assertEquals(8, reader.len());
        }
    }

    @Test
    void theNextWriterFinishesACreationThatWasCutOff() throws IOException {
        Path path = directory.resolve("a.log");
        writer(path, arena).close();
        byte[] created = Files.readAllBytes(path);
        // The generation was still 0.
        created[72] = 0;
        byte[] noStart = created.clone();
        Arrays.fill(noStart, 0, SECTOR, (byte) 0);
        byte[] onlyStart = Arrays.copyOf(Arrays.copyOf(created, SECTOR), HEADER);
        for (byte[] disk : List.of(new byte[0], new byte[HEADER], noStart, onlyStart)) {
            Files.write(path, disk);
            assertFails(NoSuchFileException.class, "no writer has finished", () -> reader(path, arena));
            try (SliceLog log = writer(path, arena)) {
                assertEquals(2, append(log, arena, 2));
            }
        }
    }
}
