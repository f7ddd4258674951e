package io.offslice.examples.feed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.examples.OrderBook;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.util.HexFormat;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class FeedHandlerTest {
    private final SliceArena arena = SliceArena.builder().shared().build();
    private final OrderBook book = new OrderBook(arena);
    private final ByteSlice stream = ByteSlice.nil(arena);

    @AfterEach
    void nothingLeaks() {
        stream.close();
        book.close();
        assertEquals(0, arena.stats().liveBlocks());
        arena.close();
    }

    @Test
    void appliesFramesThatArriveAByteAtATime() throws Exception {
        Messages.add(stream, 1, true, 99, 10);
        Messages.add(stream, 2, true, 100, 5);
        Messages.add(stream, 3, false, 101, 7);
        Messages.execute(stream, 3, 4);
        Messages.cancel(stream, 2);
        var trickle = new ByteArrayInputStream(stream.toArray()) {
            @Override
            public synchronized int read(byte[] target, int index, int most) {
                return super.read(target, index, 1);
            }

            @Override
            public synchronized int available() {
                return 0;
            }
        };
        assertEquals(5, FeedHandler.run(arena, Channels.newChannel(trickle), book));
        assertEquals(99, book.bestBid());
        assertEquals(3, book.quantityAt(false, 101));
    }

    @Test
    void anEmptyStreamHasNoMessages() throws Exception {
        assertEquals(0, FeedHandler.run(arena, Channels.newChannel(stream.asInputStream()), book));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0900             | frame 2 is cut short: the stream ended after 2 of the 4 bytes of its length
            09000000580100   | frame 2 is cut short: the stream ended after 3 of its 9 bytes
            ffffffff         | frame 2 claims a length of 4294967295 bytes; a frame has from 1 to 1048576
            01001000         | frame 2 claims a length of 1048577 bytes; a frame has from 1 to 1048576
            00000000         | frame 2 claims a length of 0 bytes; a frame has from 1 to 1048576
            01000000ff       | frame 2: unknown type 255
            020000005801     | frame 2: type X takes 9 bytes, not 2
            """)
    void aBadFrameIsNamedAndThoseBeforeItCount(String hex, String message) {
        Messages.add(stream, 1, true, 99, 10);
        stream.appendAll(HexFormat.of().parseHex(hex));
        var channel = Channels.newChannel(stream.asInputStream());
        assertEquals(
                message,
                assertThrows(IOException.class, () -> FeedHandler.run(arena, channel, book))
                        .getMessage());
        assertEquals(99, book.bestBid());
        assertTrue(arena.stats().peakLiveBytes() < 1 << 20);
    }

    @Test
    void aMessageThatTheBookRefusesEndsTheRunThoughTheSenderStays() {
        for (int i = 0; i < 100; i++) {
            Messages.add(stream, 1, true, 99, 10);
        }
        var channel = new Lingering(ByteBuffer.wrap(stream.toArray()), new CompletableFuture<>());
        assertEquals(
                "frame 2: order 1 is already in the book",
                assertThrows(IOException.class, () -> FeedHandler.run(arena, channel, book))
                        .getMessage());
        assertFalse(channel.isOpen());
    }

    /** Gives its bytes, then blocks until closed. On JDK 22, a pipe's reader can sleep through a racing close. */
    private record Lingering(ByteBuffer bytes, CompletableFuture<Integer> end) implements ReadableByteChannel {
        @Override
        public int read(ByteBuffer target) {
            int n = bytes.remaining();
            target.put(bytes);
            return n > 0 ? n : end.join();
        }

        @Override
        public boolean isOpen() {
            return !end.isDone();
        }

        @Override
        public void close() {
            end.complete(-1);
        }
    }
}
