package io.offslice.netty;

import static io.offslice.internal.memory.ChunkBuffers.SHARED_HAVE_ADDRESS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.netty.buffer.ByteBuf;
import io.offslice.ByteSlice;
import io.offslice.Pin;
import io.offslice.SliceArena;
import io.offslice.SliceScope;
import io.offslice.SliceTable;
import io.offslice.testing.Arenas;
import java.io.ByteArrayInputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Nothing changes the bytes that Netty has queued, and they hold no more memory than they should. */
class QueuedBytesTest {
    private static final String REPLY = "a reply, still queued";
    private static final int MIB = 1 << 20;

    /** How many blocks a transferred slice leaves with Netty. */
    private static final int HELD = SHARED_HAVE_ADDRESS ? 1 : 0;

    /** It poisons released blocks, and fails a test that leaks a share. */
    @AutoClose
    private final SliceArena arena = Arenas.CHECKED.builder().shared().build();

    private final ByteSlice reply = ByteSlice.nil(arena).appendUtf8(REPLY);

    @AfterEach
    void closeTheReply() {
        reply.close();
    }

    /** Reads and releases on another thread, as an event loop does. */
    private static void assertSends(String expected, ByteBuf buffer) {
        CompletableFuture.runAsync(() -> {
                    assertTrue(buffer.isReadOnly() && buffer.isDirect());
                    assertEquals(expected, buffer.toString(UTF_8));
                    assertEquals(ByteBuffer.wrap(expected.getBytes(UTF_8)), buffer.nioBuffer());
                    assertTrue(buffer.release());
                })
                .join();
    }

    @ParameterizedTest
    @EnumSource
    void noEditChangesACopyAndNorDoesClosingTheArena(Arenas kind) throws Throwable {
        for (ThrowingConsumer<ByteSlice> edit : List.<ThrowingConsumer<ByteSlice>>of(
                s -> s.set(3, (byte) 1),
                s -> s.fill((byte) 1),
                s -> s.copyFrom(s.slice(1)),
                s -> s.readFully(Channels.newChannel(new ByteArrayInputStream(new byte[REPLY.length()]))),
                s -> s.asSegment().fill((byte) 1),
                s -> s.reslice(0, 0).appendUtf8("overwritten"))) {
            ByteBuf whole;
            ByteBuf part;
            try (SliceArena own = kind.open()) {
                SliceScope scope = own.newScope();
                ByteSlice s = ByteSlice.nil(scope).appendUtf8(REPLY);
                whole = NettyBridge.buffer(s);
                part = NettyBridge.buffer(s, 2, 7);
                assertFalse(s.isShared());
                edit.accept(s);
                scope.release();
            }
            assertSends(REPLY, whole);
            assertSends("reply", part);
        }
    }

    @Test
    void smallRepliesAfterALargeOneHoldLittle() {
        for (Function<ByteSlice, ByteBuf> send :
                List.<Function<ByteSlice, ByteBuf>>of(NettyBridge::buffer, NettyBridge::transfer)) {
            ByteBuf large = send.apply(reply.remake(8 * MIB));
            List<ByteBuf> queued = new ArrayList<>();
            for (int i = 0; i < 200; i++) {
                queued.add(send.apply(reply.reslice(0, 0).appendUtf8("+OK\r\n")));
            }
            assertTrue(arena.stats().liveBytes() < 9 * MIB, arena.stats()::toString);
            assertEquals(200 * 5, queued.stream().mapToInt(ByteBuf::capacity).sum());
            queued.forEach(buffer -> assertSends("+OK\r\n", buffer));
            assertTrue(large.release());
        }
    }

    @Test
    void aSoleHolderInASharedArenaGivesNettyItsBlock() {
        long address = reply.reslice(2, 7).asSegment().address();
        ByteBuf queued = NettyBridge.transfer(reply);
        assertTrue(reply.isNil());
        assertEquals(
                SHARED_HAVE_ADDRESS, MemorySegment.ofBuffer(queued.nioBuffer()).address() == address);
        reply.appendUtf8("overwritten").release();
        assertEquals(HELD, arena.stats().liveBlocks());
        assertSends("reply", queued);
        assertEquals(0, arena.stats().liveBlocks());
    }

    @Test
    void aScopedSliceIsReusedAndItsScopeLeavesTheBlockAlone() {
        SliceScope scope = arena.newScope();
        ByteSlice s = ByteSlice.nil(scope);
        ByteBuf first = NettyBridge.transfer(s.appendUtf8("first"));
        ByteBuf second = NettyBridge.transfer(s.appendUtf8("second"));
        s.appendUtf8("third");
        scope.release();
        assertEquals(1 + 2 * HELD, arena.stats().liveBlocks());
        assertSends("first", first);
        assertSends("second", second);
    }

    @Test
    void blocksThatWereKeptForBorrowedSegmentsAreNotSent() {
        reply.asByteBuffer().put(0, (byte) 'A');
        reply.grow(MIB).asByteBuffer().put(2, (byte) 'R');
        assertEquals(2, arena.stats().liveBlocks());
        ByteBuf queued = NettyBridge.transfer(reply);
        assertEquals(HELD, arena.stats().liveBlocks());
        assertSends("A Reply, still queued", queued);
    }

    @Test
    void anotherHolderKeepsTheBlockAndCannotChangeWhatIsSent() {
        try (ByteSlice alias = reply.alias()) {
            assertTransferIsACopy(reply, () -> alias.fill((byte) 1));
        }
        try (Pin pin = reply.appendUtf8(REPLY).pin()) {
            assertTransferIsACopy(reply, () -> pin.segment().fill((byte) 1));
        }
        try (SliceTable<ByteSlice> rows = SliceTable.make(arena, reply, 1)) {
            rows.put(0, reply.appendUtf8(REPLY));
            assertTransferIsACopy(rows.view(0, reply), () -> rows.view(0, reply).fill((byte) 1));
        }
    }

    @Test
    @SuppressWarnings("MustBeClosedChecker") // It is closed midway, which is what is tested.
    void wrappedMemoryMayBeClosedAfterItsTransfer() {
        Arena owner = Arena.ofShared();
        try (ByteSlice s = ByteSlice.wrap(arena, owner.allocateFrom(REPLY).asSlice(0, REPLY.length()))) {
            assertTransferIsACopy(s, owner::close);
        }
    }

    @Test
    void aConfinedArenaHasItsBlockBackAtOnce() {
        SliceArena confined = Arenas.CHECKED.open();
        assertTransferIsACopy(ByteSlice.nil(confined).appendUtf8(REPLY), confined::close);
    }

    private static void assertTransferIsACopy(ByteSlice slice, Runnable damage) {
        ByteBuf queued = NettyBridge.transfer(slice);
        assertTrue(slice.isNil());
        damage.run();
        assertSends(REPLY, queued);
    }

    @Test
    void aTransferredBlockOutlastsItsArenasClose() {
        SliceArena own = SliceArena.ofShared();
        ByteBuf queued = NettyBridge.transfer(ByteSlice.nil(own).appendUtf8(REPLY));
        if (SHARED_HAVE_ADDRESS) {
            String message =
                    assertThrows(IllegalStateException.class, own::close).getMessage();
            assertTrue(message.contains("Netty"), message);
        } else {
            own.close();
        }
        assertSends(REPLY, queued);
        own.close();
        assertEquals(0, own.stats().reservedBytes());
    }

    @Test
    void anEmptySliceGivesUpItsBlock() {
        ByteBuf queued = NettyBridge.transfer(reply.reslice(0, 0));
        assertEquals(0, arena.stats().liveBlocks());
        assertSends("", queued);
        assertSends("", NettyBridge.transfer(reply));
    }

    @Test
    @SuppressWarnings("MustBeClosedChecker") // It is closed midway, which is what is tested.
    void aTransferThatFailsLeavesTheSliceAsItWas() {
        try (SliceArena confined = Arenas.CHECKED.open();
                ByteSlice s = ByteSlice.nil(confined).appendUtf8(REPLY)) {
            CompletableFuture.runAsync(() -> assertThrows(
                            WrongThreadException.class,
                            () -> NettyBridge.transfer(s).release()))
                    .join();
            assertEquals(REPLY, s.getUtf8());
        }
        Arena owner = Arena.ofConfined();
        try (ByteSlice s = ByteSlice.wrap(arena, owner.allocate(8))) {
            owner.close();
            assertThrows(
                    IllegalStateException.class, () -> NettyBridge.transfer(s).release());
            assertEquals(8, s.len());
        }
    }
}
