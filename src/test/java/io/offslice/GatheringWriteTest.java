package io.offslice;

import static io.offslice.ByteChannelsTest.noise;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteChannelsTest.Custom;
import io.offslice.testing.Arenas;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.Pipe;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GatheringWriteTest {
    @AutoClose
    private final SliceArena arena = SliceArena.ofConfined();

    private final ByteSlice cursor = ByteSlice.nil(arena);
    private final ByteSlice taken = ByteSlice.nil(arena);

    /** Each system call makes one datagram. There are more parts than one {@code writev} takes. */
    @Test
    void manyPartsGoInOneSystemCall() throws IOException {
        ByteSlice whole = ByteSlice.of(arena, noise(8000));
        ByteSlice[] parts = IntStream.range(0, 2000)
                .mapToObj(i -> whole.slice(4L * i, 4L * i + 4))
                .toArray(ByteSlice[]::new);
        try (DatagramChannel receiver =
                        DatagramChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
                DatagramChannel sender = DatagramChannel.open()
                        .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                        .connect(receiver.getLocalAddress())) {
            receiver.connect(sender.getLocalAddress());
            assertEquals(8000, ByteChannels.write(sender, parts, 0));
            assertEquals(8000, ByteChannels.drain(sender, tableOf(cursor, parts), cursor));
            for (int datagram = 0; datagram < 2; datagram++) {
                taken.remake(0, 1 << 16).readFrom(receiver);
                assertArrayEquals(whole.toArray(), taken.toArray());
            }
        }
    }

    @Test
    void resumesAfterStoppingAtAnyByte() throws IOException {
        byte[] bytes = {1, 2, 3, 4, 5, 6};
        ByteSlice whole = ByteSlice.of(arena, bytes);
        ByteSlice nil = ByteSlice.nil(arena);
        ByteSlice[] parts = {nil, whole.slice(0, 2), whole.slice(2, 3), nil, nil, whole.slice(3, 6), nil};
        for (int stop = 0; stop <= bytes.length; stop++) {
            taken.release();
            assertEquals(stop, ByteChannels.write(takingUpTo(stop), parts, 0));
            assertEquals(6 - stop, ByteChannels.write(takingUpTo(6), parts, stop));
            assertArrayEquals(bytes, taken.toArray());

            taken.release();
            SliceTable<ByteSlice> rows = tableOf(cursor, parts);
            assertEquals(stop, ByteChannels.drain(takingUpTo(stop), rows, cursor));
            assertEquals(stop == 6, rows.isEmpty());
            assertEquals(6 - stop, ByteChannels.drain(takingUpTo(6), rows, cursor));
            assertArrayEquals(bytes, taken.toArray());
            assertTrue(rows.isEmpty() && cursor.isNil());
        }
        assertArrayEquals(bytes, whole.toArray());
    }

    /** It takes a byte at a time, until {@link #taken} has so many. */
    private Custom takingUpTo(int total) {
        return new Custom(buffer -> {
            if (taken.len() == total) {
                return 0;
            }
            taken.append(buffer.get());
            return 1;
        });
    }

    @ParameterizedTest
    @EnumSource
    void partsOfEverySizeReachASlowReaderInOrder(Arenas kind) throws IOException {
        byte[] bytes = noise(2 << 20);
        SplittableRandom random = new SplittableRandom(1);
        Pipe pipe = Pipe.open();
        try (SliceArena own = kind.open();
                SliceScope scope = own.newScope();
                Pipe.SinkChannel sink = pipe.sink();
                Pipe.SourceChannel source = pipe.source()) {
            sink.configureBlocking(false);
            source.configureBlocking(false);
            List<ByteSlice> list = new ArrayList<>();
            for (int at = 0, end; at < bytes.length; at = end) {
                end = Math.min(bytes.length, at + random.nextInt(1 << random.nextInt(19)));
                list.add(ByteSlice.of(scope, Arrays.copyOfRange(bytes, at, end)));
            }
            ByteSlice[] parts = list.toArray(ByteSlice[]::new);
            for (long sent = 0; taken.len() < bytes.length; readSome(source, random)) {
                sent += ByteChannels.write(sink, parts, sent);
            }
            assertArrayEquals(bytes, taken.toArray());

            taken.release();
            ByteSlice row = ByteSlice.nil(scope);
            try (SliceTable<ByteSlice> rows = tableOf(row, parts)) {
                for (; taken.len() < bytes.length; readSome(source, random)) {
                    ByteChannels.drain(sink, rows, row);
                }
                assertTrue(rows.isEmpty());
            }
            assertArrayEquals(bytes, taken.toArray());
        }
    }

    private void readSome(Pipe.SourceChannel source, SplittableRandom random) throws IOException {
        ByteBuffer some = ByteBuffer.allocate(random.nextInt(1, 40_000));
        source.read(some);
        taken.appendAll(some.flip());
    }

    @Test
    void aQueueKeepsExactlyWhatAFailingChannelDidNotTake() {
        SliceTable<ByteSlice> rows = tableOf(cursor, ByteSlice.of(arena, 1, 2), ByteSlice.of(arena, 3, 4));
        Custom failing = new Custom(buffer -> {
            if (buffer.position() > 0) {
                throw new UnsupportedOperationException();
            }
            return buffer.position(3).position();
        });
        assertThrows(UnsupportedOperationException.class, () -> ByteChannels.drain(failing, rows, cursor));
        assertEquals("[[4]]", rows.toString());
    }

    @Test
    void badArgumentsAreRefusedBeforeAnythingIsSent() {
        Custom unasked = new Custom(_ -> {
            throw new AssertionError("the channel was written");
        });
        ByteSlice large = ByteSlice.make(arena, 100_000);
        ByteSlice closed = ByteSlice.nil(arena);
        closed.close();
        ByteSlice[] parts = {large};
        assertThrows(IndexOutOfBoundsException.class, () -> ByteChannels.write(unasked, parts, -1));
        assertThrows(IndexOutOfBoundsException.class, () -> ByteChannels.write(unasked, parts, 100_001));
        assertThrows(
                IllegalStateException.class, () -> ByteChannels.write(unasked, new ByteSlice[] {large, closed}, 0));
        SliceTable<ByteSlice> rows = tableOf(cursor, cursor, large);
        try (SliceArena other = SliceArena.ofConfined()) {
            assertThrows(IllegalArgumentException.class, () -> ByteChannels.drain(unasked, rows, ByteSlice.nil(other)));
        }
        assertEquals(2, rows.len());
    }

    private static SliceTable<ByteSlice> tableOf(ByteSlice like, ByteSlice... parts) {
        SliceTable<ByteSlice> rows = SliceTable.nil(like.arena(), like);
        for (ByteSlice part : parts) {
            rows.append(part);
        }
        return rows;
    }
}
