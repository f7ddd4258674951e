package io.offslice;

import static io.offslice.ByteChannelsTest.noise;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteChannelsTest.Custom;
import io.offslice.testing.Arenas;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.IllegalBlockingModeException;
import java.nio.channels.Pipe;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The size of a read loop's buffer, the end of a file, failing channels, and {@code readFully}. */
class ByteReadsTest {
    private static final int MIB = 1 << 20;

    @AutoClose
    private final SliceArena arena = SliceArena.ofConfined();

    @TempDir
    private Path directory;

    @ParameterizedTest
    @CsvSource({"65536, 60, true", "65536, 57, true", "65536, 57, false", "4096, 1000, true", "4096, 1000, false"})
    void aReadLoopKeepsItsSizeWhetherOrNotAFrameIsHeld(int size, int body, boolean held) throws IOException {
        int frames = 50 * size / (4 + body);
        ByteBuffer wire = ByteBuffer.allocate(frames * (4 + body)).order(LITTLE_ENDIAN);
        for (int i = 0; i < frames; i++) {
            wire.putInt(body).putInt(i).position(wire.position() + body - 4);
        }
        ReadableByteChannel channel = channelOf(wire.array());
        ByteSlice in = ByteSlice.make(arena, 0, size);
        ByteSlice frame = ByteSlice.nil(arena);
        int reads = 0;
        int seen = 0;
        for (; in.readFrom(channel) >= 0; reads++) {
            assertTrue(in.cap() <= size, "cap " + in.cap());
            while (in.len() >= 4 && in.len() >= 4L + in.getInt(0)) {
                long end = 4L + in.getInt(0);
                assertEquals(seen++, frame.view(in, 4, end).getInt(0));
                if (!held) {
                    frame.release();
                }
                in.discardFront(end);
            }
        }
        assertEquals(frames, seen);
        assertTrue(reads <= wire.capacity() / (size - 4 - body) + 1, reads + " reads");
        assertTrue(arena.stats().peakLiveBytes() <= 2L * size, arena.stats().toString());
    }

    @Test
    void aSizeThatCannotBeWonBackRefusesNoReadAndReturnsLater() throws IOException {
        ReadableByteChannel channel = channelOf(new byte[4 * MIB]);
        try (SliceArena small = SliceArena.builder().limit(3 * MIB / 2).build()) {
            ByteSlice in = ByteSlice.make(small, MIB);
            ByteSlice frame = in.slice(0, 1);
            assertEquals(512, in.discardFront(MIB).readFrom(channel));
            frame.view(in, 0, 1);
            assertEquals(MIB, in.discardFront(512).readFrom(channel));
        }
    }

    @Test
    void aReleasedHeaderForgetsItsSize() throws IOException {
        ByteSlice in = ByteSlice.make(arena, MIB);
        try (ByteSlice _ = in.alias()) {
            assertEquals(512, in.discardFront(MIB).release().readFrom(channelOf(new byte[MIB])));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 5000, MIB})
    void theReadThatFindsTheEndOfAFileDoesNotGrow(int size) throws IOException {
        byte[] bytes = noise(size);
        try (SliceArena tight = SliceArena.builder().limit(MIB).build();
                FileChannel file = FileChannel.open(Files.write(directory.resolve("file"), bytes))) {
            ByteSlice s = readAll(ByteSlice.make(tight, 0, file.size()), file);
            assertEquals(size, s.cap());
            assertArrayEquals(bytes, s.toArray());
        }
    }

    @Test
    void aFileThatHasGrownIsReadOnAndARefusalLosesNothing() throws IOException {
        Path path = Files.write(directory.resolve("file"), new byte[MIB]);
        try (SliceArena tight = SliceArena.builder().limit(MIB).build();
                FileChannel file = FileChannel.open(path)) {
            ByteSlice s = readAll(ByteSlice.make(tight, 0, MIB), file);
            Files.write(path, new byte[] {1, 2}, APPEND);
            assertThrows(ArenaLimitException.class, () -> s.readFrom(file));
            assertArrayEquals(new byte[] {1, 2}, readAll(s.release(), file).toArray());
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFileThatUnderstatesItsSizeIsReadWholeAndARefusalLosesNothing() throws IOException {
        Path path = Path.of("/proc/self/limits");
        try (SliceArena tight = SliceArena.builder().limit(MIB).build();
                FileChannel file = FileChannel.open(path)) {
            assertEquals(0, file.size());
            ByteSlice s = ByteSlice.make(tight, MIB);
            assertThrows(ArenaLimitException.class, () -> s.readFrom(file));
            assertEquals(MIB, s.len());
            assertArrayEquals(
                    Files.readAllBytes(path), readAll(s.release(), file).toArray());
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNamedPipeIsReadThoughItHasNoPosition() throws Exception {
        Path path = directory.resolve("pipe");
        assertEquals(0, new ProcessBuilder("mkfifo", path.toString()).start().waitFor());
        byte[] bytes = noise(3000);
        var writer = new FutureTask<>(() -> Files.write(path, bytes));
        Thread.ofPlatform().daemon().start(writer);
        try (FileChannel pipe = FileChannel.open(path)) {
            assertArrayEquals(bytes, readAll(ByteSlice.nil(arena), pipe).toArray());
        }
        assertEquals(path, writer.get());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whatAChannelDeliversBeforeItFailsIsKept(boolean inPlace) {
        ByteSlice s = ByteSlice.of(arena, 9).grow(16);
        assertThrows(SocketTimeoutException.class, () -> s.readFrom(timingOutAfterOneAndTwo(inPlace)));
        assertArrayEquals(new byte[] {9, 1, 2}, s.toArray());
        assertThrows(SocketTimeoutException.class, () -> s.readFully(timingOutAfterOneAndTwo(inPlace)));
        assertArrayEquals(new byte[] {1, 2, 2}, s.toArray());
    }

    /** Both happen in one read, since the stream always says that more is available. */
    private static ReadableByteChannel timingOutAfterOneAndTwo(boolean inPlace) {
        InputStream bytes = new ByteArrayInputStream(new byte[] {1, 2});
        ReadableByteChannel channel = Channels.newChannel(new FilterInputStream(bytes) {
            @Override
            public int read(byte[] target, int index, int most) throws IOException {
                if (bytes.available() == 0) {
                    throw new SocketTimeoutException();
                }
                return bytes.read(target, index, most);
            }

            @Override
            public int available() {
                return 1;
            }
        });
        return inPlace ? channel : new Foreign(channel);
    }

    @ParameterizedTest
    @EnumSource
    void readFullyFillsAnySliceThroughAViewAndReadsNoMore(Arenas kind) throws IOException {
        byte[] bytes = noise(200_001);
        for (boolean inPlace : new boolean[] {true, false}) {
            ReadableByteChannel channel = inPlace ? channelOf(bytes) : new Foreign(channelOf(bytes));
            try (SliceArena own = kind.open();
                    LongSlice longs = LongSlice.make(own, 25_000, 30_000);
                    ByteSlice view = ByteSlice.nil(own)) {
                view.readFully(channel).view(longs, 0, longs.len()).readFully(channel);
                assertArrayEquals(Arrays.copyOf(bytes, 200_000), view.toArray());
                assertEquals(ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN).getLong(199_992), longs.get(24_999));
                assertEquals(
                        "the stream ended after 1 of 200000 bytes",
                        assertThrows(EOFException.class, () -> view.readFully(channel))
                                .getMessage());
                assertEquals(bytes[200_000], view.get(0));
                assertEquals(200_000, view.len());
            }
        }
    }

    @Test
    void readFullyRefusesAChannelThatDoesNotBlock() throws IOException {
        ByteSlice s = ByteSlice.make(arena, 2);
        Pipe pipe = Pipe.open();
        try (Pipe.SinkChannel sink = pipe.sink();
                Pipe.SourceChannel source = pipe.source()) {
            sink.write(ByteBuffer.allocate(1));
            source.configureBlocking(false);
            assertThrows(IllegalBlockingModeException.class, () -> s.readFully(source));
            assertEquals(1, s.readFrom(source));
        }
        assertTrue(assertThrows(IOException.class, () -> s.readFully(new Custom(_ -> 0)))
                .getMessage()
                .contains("needs one that blocks"));
    }

    @Test
    void aCustomChannelThatReleasesTheSliceReachesNoBlock() {
        ByteSlice s = ByteSlice.make(arena, 8);
        Custom meddler = new Custom(buffer -> {
            s.release();
            return buffer.putLong(-1).position();
        });
        assertThrows(IllegalStateException.class, () -> s.readFully(meddler));
        assertTrue(s.isNil());
    }

    /** Makes a channel one that is not the JDK's. */
    private record Foreign(ReadableByteChannel channel) implements ReadableByteChannel {
        @Override
        public int read(ByteBuffer target) throws IOException {
            return channel.read(target);
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void close() {}
    }

    private static ReadableByteChannel channelOf(byte[] bytes) {
        return Channels.newChannel(new ByteArrayInputStream(bytes));
    }

    private static ByteSlice readAll(ByteSlice slice, ReadableByteChannel channel) throws IOException {
        for (long n; (n = slice.readFrom(channel)) >= 0; ) {
            assertTrue(n > 0);
        }
        return slice;
    }
}
