package io.offslice;

import static io.offslice.ByteChannelsTest.noise;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.testing.Arenas;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousServerSocketChannel;
import java.nio.channels.AsynchronousSocketChannel;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A slice of bytes as a buffer, as a stream and as a checksum's input. */
class ByteViewsTest {
    @AutoClose
    private final SliceArena arena = SliceArena.ofShared();

    @Test
    void aBufferShowsExactlyTheElementsAndDiesWithTheArena() {
        ByteSlice s = ByteSlice.make(arena, 8, 32).reslice(2);
        ByteBuffer buffer = s.asByteBuffer().putInt(1, 0x01020304);
        assertEquals(6, buffer.capacity());
        assertEquals(0x01020304, s.getInt(1));
        assertEquals(0, ByteSlice.nil(arena).asByteBuffer().capacity());
        arena.close();
        assertThrows(IllegalStateException.class, () -> buffer.get(0));
    }

    @Test
    void appendsAnyKindOfBuffer() {
        byte[] bytes = {1, 2, 3, 4, 5};
        for (ByteBuffer whole : List.of(
                ByteBuffer.wrap(bytes),
                ByteBuffer.wrap(bytes).asReadOnlyBuffer(),
                ByteBuffer.allocateDirect(5).put(bytes))) {
            ByteBuffer source = whole.slice(1, 4).position(1).limit(3);
            assertArrayEquals(
                    new byte[] {9, 3, 4},
                    ByteSlice.of(arena, 9).appendAll(source).appendAll(source).toArray());
            assertFalse(source.hasRemaining());
        }
    }

    @Test
    void appendsItsOwnBufferThoughGrowthReleasesTheBlock() {
        try (SliceArena poisoning = Arenas.CHECKED.open();
                ByteSlice s = ByteSlice.of(poisoning, 1, 2)) {
            assertArrayEquals(
                    new byte[] {1, 2, 1, 2}, s.appendAll(s.asByteBuffer()).toArray());
        }
    }

    @Test
    void copiesToAnyKindOfBufferOrChangesNothing() {
        ByteSlice s = ByteSlice.of(arena, 1, 2, 3).grow(8);
        for (ByteBuffer whole : List.of(ByteBuffer.allocate(8), ByteBuffer.allocateDirect(8))) {
            ByteBuffer target = whole.slice(1, 7).position(1);
            s.copyTo(target);
            s.copyTo(target, 1, 3);
            ByteSlice.nil(arena).copyTo(target);
            assertEquals(
                    "3 bytes do not fit the 1 that remain in the buffer",
                    assertThrows(IndexOutOfBoundsException.class, () -> s.copyTo(target))
                            .getMessage());
            assertThrows(IndexOutOfBoundsException.class, () -> s.copyTo(target, 3, 4));
            assertThrows(IllegalArgumentException.class, () -> s.copyTo(target.asReadOnlyBuffer(), 0, 1));
            assertEquals(6, target.position());
            assertEquals(ByteBuffer.wrap(new byte[] {0, 0, 1, 2, 3, 2, 3, 0}), whole);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 0", "0, 1500000", "1500000, 0", "7, 7"})
    void copiesOfSeveralStepsMayOverlap(int from, int to) {
        int n = 2_500_000;
        byte[] bytes = noise(4_000_000);
        byte[] expected = bytes.clone();
        System.arraycopy(bytes, from, expected, to, n);
        ByteSlice out = ByteSlice.of(arena, bytes);
        out.copyTo(out.asByteBuffer().position(to), from, from + n);
        assertArrayEquals(expected, out.toArray());
        ByteSlice in = ByteSlice.of(arena, bytes);
        in.slice(0, to).appendAll(in.asByteBuffer().slice(from, n));
        assertArrayEquals(expected, in.toArray());
    }

    @Test
    void aDeadBufferChangesNothing() {
        ByteBuffer dead;
        try (Arena owner = Arena.ofConfined()) {
            dead = owner.allocate(8).asByteBuffer();
        }
        ByteSlice s = ByteSlice.nil(arena);
        assertThrows(IllegalStateException.class, () -> s.appendAll(dead));
        assertTrue(s.isNil());
    }

    @Test
    void streamsCarryGzip() throws IOException {
        byte[] bytes = noise(50_000);
        ByteSlice s = ByteSlice.nil(arena);
        try (OutputStream out = new GZIPOutputStream(s.asOutputStream())) {
            out.write(bytes);
        }
        try (InputStream in = new GZIPInputStream(s.asInputStream())) {
            assertArrayEquals(bytes, in.readAllBytes());
        }
    }

    @Test
    void anInputStreamFollowsItsSlice() throws IOException {
        ByteSlice s = ByteSlice.of(arena, 200, 2);
        InputStream in = s.asInputStream();
        assertEquals(200, in.read());
        in.mark(0);
        assertEquals(0, in.skip(-1));
        assertEquals(1, in.skip(5));
        assertEquals(-1, in.read());
        assertEquals(-1, in.read(new byte[1]));
        assertEquals(0, in.read(new byte[0]));
        s.asOutputStream().write(0x103);
        in.reset();
        assertEquals(2, in.available());
        assertArrayEquals(new byte[] {2, 3}, in.readAllBytes());
        s.release();
        assertEquals(-1, in.read());
        s.close();
        assertThrows(IllegalStateException.class, in::read);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void inputStreamsKeepTheirPlaceWhenBytesLeaveTheFront(boolean blockIsShared) throws IOException {
        for (Consumer<ByteSlice> dropTwo : List.<Consumer<ByteSlice>>of(
                s -> s.discardFront(2),
                s -> s.discardFront(1).discardFront(1),
                s -> s.reslice(2),
                s -> s.reslice(2, 4),
                s -> s.reslice(2, 4, 4),
                s -> s.delete(0, 2))) {
            ByteSlice s = ByteSlice.of(arena, 1, 2, 3, 4);
            try (ByteSlice _ = blockIsShared ? s.alias() : ByteSlice.nil(arena)) {
                InputStream behind = s.asInputStream();
                InputStream ahead = s.asInputStream();
                ahead.skipNBytes(3);
                ahead.mark(0);
                dropTwo.accept(s);
                assertThrows(IndexOutOfBoundsException.class, () -> s.discardFront(3));
                assertArrayEquals(new byte[] {3, 4}, behind.readAllBytes());
                assertArrayEquals(new byte[] {3, 4}, s.asInputStream().readAllBytes());
                assertEquals(4, ahead.read());
                ahead.reset();
                assertArrayEquals(new byte[] {4}, ahead.readAllBytes());
            }
        }
    }

    @Test
    void anInputStreamStartsAgainOnceItsSliceHasBeenEmptied() throws IOException {
        ByteSlice s = ByteSlice.nil(arena);
        InputStream in = s.asInputStream();
        for (Runnable empty : List.<Runnable>of(
                s::release, () -> s.reslice(0, 0), () -> s.discardFront(2), () -> s.delete(0, 2), s::release)) {
            s.appendAll(1, 2);
            assertArrayEquals(new byte[] {1, 2}, in.readAllBytes());
            empty.run();
        }
    }

    @ParameterizedTest
    @EnumSource
    void checksumsWorkInEveryArena(Arenas kind) {
        byte[] bytes = noise(2_500_000);
        List<Supplier<Checksum>> algorithms = List.of(CRC32::new, CRC32C::new, Adler32::new, () -> new CRC32() {});
        try (SliceArena own = kind.open();
                Arena shared = Arena.ofShared();
                ByteSlice made = ByteSlice.of(own, bytes);
                ByteSlice wrapped =
                        ByteSlice.wrap(own, shared.allocate(bytes.length).copyFrom(made.asSegment()))) {
            for (Supplier<Checksum> algorithm : algorithms) {
                Checksum expected = algorithm.get();
                expected.update(bytes);
                assertEquals(expected.getValue(), made.checksum(algorithm.get()));
                Checksum inParts = algorithm.get();
                made.checksum(inParts, 0, 7);
                assertEquals(expected.getValue(), wrapped.checksum(inParts, 7, bytes.length));
            }
            assertThrows(IndexOutOfBoundsException.class, () -> made.checksum(new CRC32(), 0, bytes.length + 1L));
        }
    }

    /** One of the limits that docs/bytes.md states. */
    @Test
    void theJdksOwnChecksumTakesASharedBufferFromRelease25() {
        ByteBuffer buffer = ByteSlice.of(arena, 1).asByteBuffer();
        if (Runtime.version().feature() >= 25) {
            new CRC32().update(buffer);
            assertFalse(buffer.hasRemaining());
        } else {
            assertThrows(UnsupportedOperationException.class, () -> new CRC32().update(buffer));
        }
    }

    /** The other. */
    @Test
    void asynchronousSocketsTakeOnlyASharedArenasBuffers() throws Exception {
        try (var server = AsynchronousServerSocketChannel.open()
                        .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
                var client = AsynchronousSocketChannel.open();
                SliceArena confined = SliceArena.ofConfined()) {
            client.connect(server.getLocalAddress()).get();
            assertEquals(
                    2, client.write(ByteSlice.of(arena, 1, 2).asByteBuffer()).get());
            Throwable refusal = assertThrows(
                    Exception.class,
                    () -> client.write(ByteSlice.of(confined, 1).asByteBuffer()).get());
            while (refusal.getCause() != null) {
                refusal = refusal.getCause();
            }
            assertTrue(
                    assertInstanceOf(RuntimeException.class, refusal)
                            .getMessage()
                            .contains("onfined"),
                    refusal.toString());
        }
    }
}
