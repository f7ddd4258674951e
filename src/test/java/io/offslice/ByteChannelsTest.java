package io.offslice;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.SPARSE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Arenas;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.channels.Channels;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ByteChannelsTest {
    /** A channel that is not the JDK's. */
    record Custom(ToIntFunction<ByteBuffer> transfer) implements ByteChannel {
        @Override
        public int read(ByteBuffer target) {
            return transfer.applyAsInt(target);
        }

        @Override
        public int write(ByteBuffer source) {
            return transfer.applyAsInt(source);
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void close() {}
    }

    @AutoClose
    private final SliceArena arena = SliceArena.ofShared();

    @TempDir
    private Path directory;

    static byte[] noise(int length) {
        byte[] bytes = new byte[length];
        new SplittableRandom(length).nextBytes(bytes);
        return bytes;
    }

    @ParameterizedTest
    @EnumSource
    void copiesAFileThroughAGrowingSlice(Arenas kind) throws IOException {
        byte[] bytes = noise(700_000);
        try (SliceArena own = kind.open();
                ByteSlice s = ByteSlice.nil(own);
                FileChannel in = FileChannel.open(Files.write(directory.resolve("in"), bytes));
                FileChannel out = FileChannel.open(directory.resolve("out"), CREATE_NEW, WRITE)) {
            assertEquals(0, s.writeTo(out));
            assertEquals(512, s.readFrom(in));
            for (long total = s.len(), n; (n = s.readFrom(in)) >= 0; ) {
                total += n;
                assertEquals(total, s.len());
            }
            assertEquals(100, s.writeTo(out, 0, 100));
            assertEquals(bytes.length - 100, s.writeTo(out, 100, s.len()));
            assertThrows(IndexOutOfBoundsException.class, () -> s.writeTo(out, 0, s.len() + 1));
        }
        assertArrayEquals(bytes, Files.readAllBytes(directory.resolve("out")));
    }

    @Test
    void nonBlockingChannelsTransferWhatTheyCan() throws IOException {
        byte[] bytes = noise(3 << 20);
        ByteSlice out = ByteSlice.of(arena, bytes);
        ByteSlice in = ByteSlice.nil(arena);
        Pipe pipe = Pipe.open();
        try (Pipe.SourceChannel source = pipe.source()) {
            try (Pipe.SinkChannel sink = pipe.sink()) {
                source.configureBlocking(false);
                sink.configureBlocking(false);
                assertEquals(0, in.readFrom(source));
                assertTrue(out.discardFront(out.writeTo(sink)).len() > 0);
                assertEquals(0, out.writeTo(sink));
                while (in.len() < bytes.length) {
                    in.readFrom(source);
                    out.discardFront(out.writeTo(sink));
                }
            }
            assertEquals(-1, in.readFrom(source));
        }
        assertThrows(ClosedChannelException.class, () -> in.readFrom(pipe.source()));
        assertArrayEquals(bytes, in.toArray());
    }

    @Test
    void aReadStopsAtTheCapacity() throws IOException {
        ByteSlice whole = ByteSlice.make(arena, 6);
        ByteSlice view = whole.slice(1, 2, 4);
        assertEquals(
                2,
                view.readFrom(Channels.newChannel(ByteSlice.of(arena, 7, 8, 9).asInputStream())));
        assertArrayEquals(new byte[] {0, 0, 7, 8, 0, 0}, whole.toArray());
    }

    /** The files are sparse, so only the pages that the test touches cost anything. */
    @Test
    void transfersCrossEveryWindowOfAChunkPast4GiB() throws IOException {
        byte[] bytes = noise(100);
        try (Arena mapping = Arena.ofConfined();
                FileChannel backing = FileChannel.open(directory.resolve("backing"), CREATE_NEW, SPARSE, READ, WRITE);
                FileChannel file = FileChannel.open(directory.resolve("file"), CREATE_NEW, SPARSE, READ, WRITE)) {
            ByteSlice s = ByteSlice.wrap(arena, backing.map(FileChannel.MapMode.READ_WRITE, 0, 5L << 30, mapping));
            for (long edge = 1L << 29; edge < 5L << 30; edge += 1L << 29) {
                long at = edge - 50;
                file.write(ByteBuffer.wrap(bytes), at);
                assertEquals(100, s.reslice(0, at).readFrom(file.position(at)));
                assertEquals(ByteBuffer.wrap(bytes).getLong(46), Long.reverseBytes(s.getLong(edge - 4)));
                assertEquals(at, s.indexOf(bytes, at - 1000));
                ByteSlice copy = ByteSlice.nil(arena);
                s.writeTo(Channels.newChannel(copy.asOutputStream()), at, at + 100);
                assertArrayEquals(bytes, copy.toArray());
            }
            assertTrue(assertThrows(
                            IllegalStateException.class, () -> s.asByteBuffer().clear())
                    .getMessage()
                    .contains("do not fit"));
            assertThrows(IllegalArgumentException.class, () -> assertEquals("", s.getUtf8()));
        }
    }

    @Test
    void threadsThatShareAChunkDoNotShareABuffer() throws Exception {
        AtomicInteger ids = new AtomicInteger();
        Callable<Long> echo = () -> {
            long id = ids.incrementAndGet();
            long wrong = 0;
            Pipe pipe = Pipe.open();
            try (Pipe.SinkChannel sink = pipe.sink();
                    Pipe.SourceChannel source = pipe.source();
                    ByteSlice s = ByteSlice.make(arena, 0, 16)) {
                for (long value = id << 32; value < (id << 32) + 2000; value++) {
                    s.reslice(0, 0).appendLong(value).writeTo(sink);
                    wrong += s.readFrom(source) == 8 && s.getLong(8) == value ? 0 : 1;
                }
            }
            return wrong;
        };
        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            for (Future<Long> wrong : threads.invokeAll(Collections.nCopies(4, echo))) {
                assertEquals(0, wrong.get());
            }
        }
    }

    @Test
    void aCustomChannelMayTakeAndGiveInPieces() throws IOException {
        byte[] bytes = noise(200_000);
        ByteBuffer store = ByteBuffer.allocate(bytes.length);
        assertEquals(bytes.length, ByteSlice.of(arena, bytes).writeTo(new Custom(source -> move(source, store))));
        store.flip();
        ByteSlice in = ByteSlice.nil(arena);
        Custom reader = new Custom(target -> store.hasRemaining() ? move(store, target) : -1);
        while (in.readFrom(reader) >= 0) {
            assertEquals(store.position(), in.len());
        }
        assertArrayEquals(bytes, in.toArray());
    }

    private static int move(ByteBuffer from, ByteBuffer to) {
        byte[] piece = new byte[Math.min(9999, Math.min(from.remaining(), to.remaining()))];
        from.get(piece);
        to.put(piece);
        return piece.length;
    }

    @Test
    void aCustomChannelThatClearsOrKeepsItsBufferReachesNoSlice() throws IOException {
        ByteSlice whole = ByteSlice.make(arena, 64);
        ByteSlice view = whole.slice(8, 16, 24);
        Custom greedy = new Custom(
                buffer -> buffer.clear().put(noise(buffer.capacity())).position());
        assertTrue(assertThrows(IOException.class, () -> view.readFrom(greedy))
                .getMessage()
                .contains("offered 8 bytes"));
        assertThrows(IOException.class, () -> view.writeTo(greedy));
        assertThrows(IOException.class, () -> view.readFrom(new Custom(_ -> 4)));
        assertThrows(IOException.class, () -> view.writeTo(new Custom(_ -> -1)));

        List<ByteBuffer> kept = new ArrayList<>();
        Custom keeper = new Custom(buffer -> {
            kept.add(buffer);
            return 0;
        });
        assertEquals(0, view.readFrom(keeper) + view.writeTo(keeper));
        kept.forEach(buffer -> buffer.clear().put(noise(buffer.capacity())));
        assertEquals(8, view.len());
        assertArrayEquals(new byte[64], whole.toArray());
    }

    @Test
    void aStreamThatReleasesTheSliceUnderAReadIsCaught() {
        ByteSlice s = ByteSlice.make(arena, 0, 8);
        InputStream meddler = new InputStream() {
            @Override
            public int read() {
                s.release();
                return 1;
            }

            @Override
            public int read(byte[] target, int index, int most) {
                Arrays.fill(target, index, index + most, (byte) read());
                return most;
            }
        };
        assertThrows(IllegalStateException.class, () -> s.readFrom(Channels.newChannel(meddler)));
        assertEquals(0, s.len());
    }

    @Test
    void memoryThatCannotBeWrittenIsRefusedBeforeAnyInputIsTaken() {
        Custom unasked = new Custom(_ -> {
            throw new AssertionError("the channel was read");
        });
        ByteSlice s;
        try (Arena owner = Arena.ofConfined()) {
            s = ByteSlice.wrap(arena, owner.allocate(8).asReadOnly()).reslice(0, 4);
            assertThrows(IllegalArgumentException.class, () -> s.readFrom(unasked));
        }
        assertThrows(IllegalStateException.class, () -> s.readFrom(unasked));
    }
}
