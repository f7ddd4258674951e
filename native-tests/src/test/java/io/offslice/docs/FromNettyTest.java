package io.offslice.docs;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.netty.buffer.AdaptiveByteBufAllocator;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.util.IllegalReferenceCountException;
import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FromNettyTest {
    private static final ByteBufAllocator POOLED = PooledByteBufAllocator.DEFAULT;

    private final SliceArena arena = SliceArena.ofConfined();
    private final ByteBuf buffer = POOLED.directBuffer(16);
    private final ByteSlice slice = ByteSlice.make(arena, 0, 16);

    @BeforeEach
    void fill() {
        for (int i = 0, v = 1; i < 25; i++, v *= -0x12345) {
            buffer.writeInt(v).writeIntLE(v);
            slice.appendInt(v, BIG_ENDIAN).appendInt(v);
        }
    }

    @AfterEach
    void releaseAll() {
        buffer.release();
        arena.close();
    }

    private static void assertAlike(ByteBuf expected, ByteSlice actual) {
        assertArrayEquals(ByteBufUtil.getBytes(expected), actual.toArray());
    }

    @Test
    @Row("A pooled or adaptive allocator -> SliceArena.ofShared(), or ofConfined() for one event loop")
    void anotherThreadAllocates() {
        for (ByteBufAllocator allocator : List.of(POOLED, new AdaptiveByteBufAllocator())) {
            try (SliceArena shared = SliceArena.ofShared()) {
                ByteBuf theirs = CompletableFuture.supplyAsync(
                                () -> allocator.directBuffer().writeByte(7))
                        .join();
                ByteSlice ours = CompletableFuture.supplyAsync(
                                () -> ByteSlice.nil(shared).append(7))
                        .join();
                assertAlike(theirs, ours);
                assertTrue(theirs.release());
                ours.close();
                assertEquals(0, shared.stats().liveBlocks());
            }
        }
    }

    @Test
    @Row({
        "directBuffer(n) -> ByteSlice.make(arena, 0, n)",
        "readableBytes(), writableBytes(), ensureWritable(n) -> len(), cap() - len(), grow(n)"
    })
    void sizes() {
        for (int n : new int[] {0, 1, 100, 5000}) {
            ByteBuf theirs = POOLED.directBuffer(n);
            ByteSlice ours = ByteSlice.make(arena, 0, n);
            assertEquals(theirs.writableBytes(), ours.cap() - ours.len());
            assertEquals(
                    theirs.writeInt(1).skipBytes(1).ensureWritable(n).readableBytes(),
                    ours.appendInt(1).discardFront(1).grow(n).len());
            assertTrue(theirs.writableBytes() >= n && ours.cap() - ours.len() >= n);
            theirs.release();
        }
    }

    @Test
    @Row("writeInt(v), writeIntLE(v) -> appendInt(v, BIG_ENDIAN), appendInt(v)")
    void writing() {
        assertAlike(buffer, slice);
    }

    @Test
    @Row("readInt() -> getInt(0, BIG_ENDIAN) and discardFront(4), or an index of your own")
    void reading() {
        while (buffer.isReadable()) {
            assertEquals(buffer.readInt(), slice.getInt(0, BIG_ENDIAN));
            assertAlike(buffer, slice.discardFront(4));
        }
    }

    @Test
    @Row("skipBytes(n) with discardSomeReadBytes() -> discardFront(n), which never moves bytes under a view")
    void skipping() {
        byte[] before = slice.toArray();
        ByteSlice view = slice.alias();
        for (int n : new int[] {0, 3, 150, 47}) {
            assertAlike(buffer.skipBytes(n).discardSomeReadBytes(), slice.discardFront(n));
        }
        assertArrayEquals(before, view.toArray());
    }

    @Test
    @Row(
            "retainedSlice(i, n), retainedDuplicate() -> slice(i, i + n, i + n), alias(); or assign to a header that you reuse")
    void viewing() {
        int i = 5;
        int n = 20;
        ByteBuf part = buffer.retainedSlice(i, n).setByte(1, 9);
        ByteBuf whole = buffer.retainedDuplicate();
        ByteSlice ourPart = slice.slice(i, i + n, i + n);
        ByteSlice ourWhole = slice.alias();
        ByteSlice reused = ByteSlice.nil(arena).assign(slice, i, i + n, i + n);
        slice.close();
        ourPart.set(1, 9);
        assertAlike(part, ourPart);
        assertAlike(part, reused);
        assertAlike(whole, ourWhole);
        part.release();
        whole.release();
    }

    @Test
    @Row("release() -> close()")
    void releasingTwice() {
        ByteBuf theirs = POOLED.directBuffer().writeByte(1);
        ByteBuf theirView = theirs.retainedDuplicate();
        theirs.release();
        theirs.release();
        assertThrows(IllegalReferenceCountException.class, () -> theirView.getByte(0));

        ByteSlice view = slice.alias();
        slice.close();
        slice.close();
        assertAlike(buffer, view);
        view.close();
        assertEquals(0, arena.stats().liveBlocks());
    }

    @Test
    @Row({
        "writeBytes(channel, n) -> grow(n).readFrom(channel), which may read more than n, up to the capacity",
        "readBytes(channel, n) -> discardFront(writeTo(channel, 0, n))"
    })
    void channels(@TempDir Path folder) throws IOException {
        for (int n : new int[] {0, 1, 150}) {
            Path theirs = Files.createTempFile(folder, "theirs", "");
            Path ours = Files.createTempFile(folder, "ours", "");
            try (FileChannel theirOut = FileChannel.open(theirs, StandardOpenOption.WRITE);
                    FileChannel ourOut = FileChannel.open(ours, StandardOpenOption.WRITE)) {
                buffer.readBytes(theirOut, n);
                assertAlike(buffer, slice.discardFront(slice.writeTo(ourOut, 0, n)));
            }
            assertEquals(-1, Files.mismatch(theirs, ours));
            try (FileChannel theirIn = FileChannel.open(theirs);
                    FileChannel ourIn = FileChannel.open(ours)) {
                buffer.writeBytes(theirIn, n);
                slice.grow(n).readFrom(ourIn);
                assertAlike(buffer, slice);
            }
        }
    }

    @Test
    @Row("nioBuffer() -> asByteBuffer().order(BIG_ENDIAN)")
    void nioBuffers() {
        buffer.skipBytes(3);
        slice.discardFront(3);
        assertEquals(buffer.nioBuffer(), slice.asByteBuffer().order(BIG_ENDIAN));
        assertEquals(
                buffer.nioBuffer().getLong(),
                slice.asByteBuffer().order(BIG_ENDIAN).getLong());
    }

    /** Netty's side is left out: it reports to a log, for a sample of buffers, once the collector has found them. */
    @Test
    @Row("The leak detector -> SliceArena.builder().checked()")
    void leaks() {
        SliceArena checked = SliceArena.builder().checked().build();
        assertEquals(8, ByteSlice.make(checked, 8).len());
        String report =
                assertThrows(IllegalStateException.class, checked::close).getMessage();
        assertTrue(report.contains("leaked ByteSlice"), report);
    }
}
