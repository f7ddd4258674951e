package io.offslice.internal.log;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.internal.memory.Chunk;
import io.offslice.testing.ChildJvm;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What reaches the disk. The file stands for the page cache, and an array for the disk. */
class DurabilityTest {
    private static final int FORCED = 1_000;
    private static final int LEN = 50_001;

    @TempDir
    Path directory;

    private static void append(LogWriter log, long count) throws IOException {
        try (Arena arena = Arena.ofConfined()) {
            long[] values = LongStream.range(1, count + 1).toArray();
            log.append(Chunk.wrap(arena.allocateFrom(JAVA_LONG, values)), 0, count);
        }
    }

    /** A log whose writer has gone after its second force failed: the cache has the tail, and calls it clean. */
    private Path afterAFailedForce() throws IOException {
        Path live = directory.resolve("live");
        try (LogWriter log = LogWriter.open(live, JAVA_LONG, false)) {
            append(log, FORCED);
            log.force();
            append(log, LEN - FORCED);
            return Files.copy(live, directory.resolve("cache"));
        }
    }

    private static byte[] withoutTheTail(Path cache) throws IOException {
        byte[] disk = Files.readAllBytes(cache);
        Arrays.fill(disk, FileHeader.SIZE + FORCED * Long.BYTES, disk.length, (byte) 0);
        return disk;
    }

    private static LogWriter open(LogFile file) throws IOException {
        return LogWriter.open(file, new FileHeader(JAVA_LONG), false);
    }

    private static void assertWhole(long len, Path path) throws IOException {
        try (LogReader reader = LogReader.open(path, JAVA_LONG)) {
            assertEquals(len, reader.len());
            reader.verify();
        }
    }

    @Test
    void whatTheNextWriterCallsForcedSurvivesALossOfPower() throws IOException {
        Path cache = afterAFailedForce();
        byte[] disk = withoutTheTail(cache);
        LogFile onlyWritesReachTheDisk = new LogFile(cache, true) {
            @Override
            public void write(long position, byte[] source, int n) throws IOException {
                super.write(position, source, n);
                System.arraycopy(source, 0, disk, (int) position, n);
            }
        };
        try (LogWriter log = open(onlyWritesReachTheDisk)) {
            assertEquals(LEN, log.len());
            System.arraycopy(Files.readAllBytes(cache), 0, disk, 0, FileHeader.SIZE);
        }
        assertWhole(LEN, Files.write(directory.resolve("disk"), disk));
    }

    @Test
    void aTailThatLeavesTheCacheDuringTheOpeningIsNotCalledForced() throws IOException {
        Path cache = afterAFailedForce();
        byte[] disk = withoutTheTail(cache);
        LogFile evicting = new LogFile(cache, true) {
            @Override
            public void rewrite(long from, long to) throws IOException {
                write(from, Arrays.copyOfRange(disk, (int) from, (int) to), (int) (to - from));
                super.rewrite(from, to);
            }
        };
        String message = assertThrows(IOException.class, () -> open(evicting)).toString();
        assertTrue(message.contains("[1000, 50001) do not match"), message);
        LogWriter.open(cache, JAVA_LONG, false).close();
        assertWhole(FORCED, cache);
    }

    /** Prints the forced length that the header has at each sync of one force. */
    public static void main(String[] args) throws IOException {
        List<Long> atEachSync = new ArrayList<>();
        LogFile watched = new LogFile(Path.of(args[0]), true) {
            @Override
            public void sync() throws IOException {
                byte[] length = new byte[Long.BYTES];
                read(128, length, length.length);
                atEachSync.add(ByteBuffer.wrap(length).order(LITTLE_ENDIAN).getLong());
                super.sync();
            }
        };
        try (LogWriter log = open(watched)) {
            append(log, 7);
            atEachSync.clear();
            log.force();
            System.out.print(atEachSync);
        }
    }

    @Test
    @Tag(ChildJvm.TAG)
    void onMacOsTheDriveIsFlushedAfterTheElementsAndAgainAfterTheHeader() {
        String path = directory.resolve("a.log").toString();
        assertEquals(
                "[0, 7]",
                ChildJvm.run(List.of("-Dos.name=Mac OS X"), DurabilityTest.class, path)
                        .success());
    }
}
