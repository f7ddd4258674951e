package io.offslice;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Garbage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What I/O on a slice must hand back, keep from others, and refuse. */
class ByteEdgesTest {
    @Test
    void buffersGoBackToTheirPools() throws Exception {
        Garbage.assertNoneHere((arena, measure) -> {
            BytesGarbageTest.Work.bytes(arena, measure);
            BytesGarbageTest.Work.channels(arena, measure);
        });
    }

    @Test
    void theShareThatGuardsAnAppendIsReleased() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            ByteSlice s = ByteSlice.make(arena, 200);
            s.appendAll(ByteBuffer.allocateDirect(1000)).close();
            assertEquals(0, arena.stats().liveBlocks());
        }
    }

    @Test
    void longPartsReachAFileOnceEachAndInOrder(@TempDir Path folder) throws IOException {
        Path path = folder.resolve("parts");
        byte[] bytes = new byte[500_000];
        new Random(1).nextBytes(bytes);
        try (SliceArena arena = SliceArena.ofConfined();
                FileChannel file = FileChannel.open(path, CREATE, WRITE)) {
            ByteSlice all = ByteSlice.of(arena, bytes);
            ByteSlice[] parts = {all.slice(0, 200_000), all.slice(200_000, 200_010), all.slice(200_010)};
            assertEquals(bytes.length, ByteChannels.write(file, parts, 0));
        }
        assertArrayEquals(bytes, Files.readAllBytes(path));
    }

    @Test
    void codeThatIsNotTheJdksSeesNoArenaMemory() throws IOException {
        try (SliceArena arena = SliceArena.ofConfined()) {
            ByteSlice s = ByteSlice.make(arena, 200_000);
            var channel = new ByteChannelsTest.Custom(buffer -> {
                assertTrue(buffer.hasArray());
                return buffer.position(buffer.limit()).position();
            });
            assertEquals(2 * s.len(), ByteChannels.write(channel, new ByteSlice[] {s, s}, 0));
            CRC32 custom = new CRC32() {
                @Override
                public void update(ByteBuffer buffer) {
                    throw new AssertionError("it got " + buffer);
                }
            };
            assertEquals(s.checksum(new CRC32()), s.checksum(custom));
        }
    }

    @Test
    void anotherThreadIsRefusedThoughNoByteWouldMove() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            ByteSlice s = ByteSlice.make(arena, 0, 8);
            List<Callable<?>> calls = List.of(
                    () -> s.appendAll(ByteBuffer.allocate(0)),
                    () -> s.readFully(Channels.newChannel(InputStream.nullInputStream())),
                    () -> s.checksum(new CRC32()),
                    () -> s.discardFront(0));
            for (Callable<?> call : calls) {
                FutureTask<?> task = new FutureTask<>(call);
                new Thread(task).start();
                assertInstanceOf(
                        WrongThreadException.class,
                        assertThrows(ExecutionException.class, task::get).getCause());
            }
        }
    }

    @Test
    void aReadFailsIfItsChannelMovesTheSlice() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            ByteSlice s = ByteSlice.make(arena, 4, 16);
            InputStream meddler = new ByteArrayInputStream(new byte[8]) {
                @Override
                public synchronized int read(byte[] target, int offset, int count) {
                    s.reslice(0, 4, 10);
                    return super.read(target, offset, count);
                }
            };
            assertThrows(IllegalStateException.class, () -> s.readFrom(Channels.newChannel(meddler)));
            assertEquals(4, s.len());
        }
    }

    @Test
    void aRefusedCopyNamesBothSizes() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            ByteSlice s = ByteSlice.make(arena, 10);
            assertEquals(
                    "7 bytes do not fit the 4 that remain in the buffer",
                    assertThrows(IndexOutOfBoundsException.class, () -> s.copyTo(ByteBuffer.allocate(4), 2, 9))
                            .getMessage());
        }
    }
}
