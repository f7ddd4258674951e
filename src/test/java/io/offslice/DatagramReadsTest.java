package io.offslice;

import static io.offslice.ByteChannelsTest.noise;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Garbage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.DatagramChannel;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A datagram is read whole, whatever the slice's spare capacity. */
@Timeout(60)
class DatagramReadsTest {
    private static final int MIB = 1 << 20;

    /** Bytes. The most that IPv4 carries. */
    private static final int LONGEST = 65_507;

    private record Sockets(DatagramChannel in, DatagramChannel out) implements AutoCloseable {
        static Sockets open() throws IOException {
            var loopback = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
            DatagramChannel in = DatagramChannel.open().bind(loopback);
            DatagramChannel out = DatagramChannel.open().bind(loopback);
            return new Sockets(in.connect(out.getLocalAddress()), out);
        }

        DatagramChannel deliver(int bytes) throws IOException {
            // A connected channel would not send an empty datagram.
            out.send(ByteBuffer.wrap(noise(bytes)), in.getLocalAddress());
            return in;
        }

        @Override
        public void close() throws IOException {
            in.close();
            out.close();
        }
    }

    @AutoClose
    private final SliceArena arena = SliceArena.builder().limit(MIB).build();

    @AutoClose
    private final Sockets sockets = Sockets.open();

    DatagramReadsTest() throws IOException {}

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 899, 900, LONGEST - 1, 65_536, 200_000})
    void aDatagramArrivesWholeAndGrowsOnlyASliceThatItDoesNotFit(int spare) throws IOException {
        for (int size : new int[] {0, 1, 900, LONGEST}) {
            try (ByteSlice s = ByteSlice.make(arena, 3, 3 + spare)) {
                assertEquals(size, s.readFrom(sockets.deliver(size)));
                assertEquals(size > spare, s.cap() > 3 + spare);
                assertArrayEquals(noise(size), s.reslice(3).toArray());
            }
        }
    }

    @Test
    void aBufferThatFillsCutsNoneAndStaysBoundedWhileFramesAreHeld() throws IOException {
        ByteSlice s = ByteSlice.make(arena, 0, 65_536);
        ByteSlice frame = ByteSlice.nil(arena);
        for (int i = 0; i < 500; i++) {
            assertEquals(900, s.readFrom(sockets.deliver(900)));
            assertArrayEquals(noise(900), frame.view(s, 0, s.len()).toArray());
            s.discardFront(900);
        }
        assertTrue(arena.stats().peakLiveBytes() <= 2 * 65_536, arena.stats().toString());
    }

    @Test
    void aRefusedDatagramIsTheNextThatItsChannelGives() throws IOException {
        ByteSlice full = ByteSlice.make(arena, MIB - 10, MIB);
        DatagramChannel in = sockets.deliver(900);
        sockets.deliver(5);
        for (int attempt = 0; attempt < 2; attempt++) {
            assertThrows(ArenaLimitException.class, () -> full.readFrom(in));
            assertEquals(MIB - 10, full.len());
        }
        try (Sockets others = Sockets.open()) {
            assertEquals(7, full.readFrom(others.deliver(7)));
        }
        full.close();
        ByteSlice s = ByteSlice.make(arena, 0, 100_000);
        assertEquals(900, s.readFrom(in));
        assertArrayEquals(noise(900), s.toArray());
        assertEquals(5, s.readFrom(in));
        in.configureBlocking(false);
        assertEquals(0, s.readFrom(in));
    }

    @Test
    void readFullyJoinsDatagramsAndKeepsOneThatIsTooLong() throws IOException {
        ByteSlice s = ByteSlice.make(arena, 10, 100_000);
        sockets.deliver(4);
        sockets.deliver(0);
        assertArrayEquals(noise(6), s.readFully(sockets.deliver(6)).slice(4).toArray());
        assertEquals(
                "a datagram of 11 bytes does not fit the 10 that were left to fill; the next readFrom returns it",
                assertThrows(IOException.class, () -> s.readFully(sockets.deliver(11)))
                        .getMessage());
        assertEquals(11, s.readFrom(sockets.in()));
        assertArrayEquals(noise(11), s.slice(10).toArray());

        assertThrows(IOException.class, () -> s.readFully(sockets.deliver(99)));
        sockets.close();
        assertThrows(ClosedChannelException.class, () -> s.readFrom(sockets.in()));
    }

    @Test
    void readingMakesNoGarbage() {
        Garbage.assertNone(Work.class);
    }

    public static final class Work implements Garbage.Workloads {
        @Override
        public void define(SliceArena arena, BiConsumer<String, Runnable> measure) throws IOException {
            ByteSlice message = ByteSlice.make(arena, 900);
            ByteSlice small = ByteSlice.nil(arena);
            ByteSlice large = ByteSlice.make(arena, 0, 65_536);
            try (Sockets sockets = Sockets.open()) {
                sockets.out().connect(sockets.in().getLocalAddress());
                measure.accept("datagrams", () -> {
                    try {
                        message.writeTo(sockets.out());
                        small.release().readFrom(sockets.in());
                        message.writeTo(sockets.out());
                        large.reslice(0, 0).readFrom(sockets.in());
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                });
            }
        }
    }
}
