package io.offslice.netty;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.offslice.ArenaLimitException;
import io.offslice.ByteSlice;
import io.offslice.GoHeader;
import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.SliceScope;
import io.offslice.SliceTable;
import io.offslice.Strconv;
import io.offslice.StructSlice;
import io.offslice.Varints;
import io.offslice.agrona.AgronaBridge;
import io.offslice.testing.Arenas;
import java.io.ByteArrayInputStream;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.agrona.concurrent.UnsafeBuffer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** No append, insertion or deletion changes bytes that one of Netty's buffers still holds. */
class QueuedBytesTest {
    private static final String REPLY = "a reply, still queued";
    private static final byte[] NEXT = {1, 2, 3};
    private static final int MIB = 1 << 20;

    @AutoClose
    private final SliceArena arena = SliceArena.ofShared();

    private final ByteSlice reply = ByteSlice.make(arena, 0, 64).appendUtf8(REPLY);

    private static Named<ThrowingConsumer<ByteSlice>> edit(String name, ThrowingConsumer<ByteSlice> edit) {
        return Named.of(name, edit);
    }

    static Stream<Named<ThrowingConsumer<ByteSlice>>> appends() {
        return Stream.of(
                edit("append", s -> s.append(1)),
                edit("appendWithinCap", s -> s.appendWithinCap(1)),
                edit("appendShort", s -> s.appendShort(1)),
                edit("appendInt", s -> s.appendInt(1)),
                edit("appendLong", s -> s.appendLong(1)),
                edit("appendDouble", s -> s.appendDouble(1)),
                edit("appendUtf8", s -> s.appendUtf8("next")),
                edit("bytes", s -> s.appendAll(NEXT)),
                edit("literals", s -> s.appendAll(1, 2, 3, 4)),
                edit("part of an array", s -> s.appendAll(NEXT, 1, 2)),
                edit("a slice", s -> s.appendAll(ByteSlice.of(s.arena(), NEXT))),
                edit("itself", s -> s.appendAll(s)),
                edit("appendRange", s -> s.appendRange(ByteSlice.of(s.arena(), NEXT), 1, 3)),
                edit("a segment", s -> s.appendAll(MemorySegment.ofArray(NEXT))),
                edit("its own segment", s -> s.appendAll(s.asSegment())),
                edit("a ByteBuffer", s -> s.appendAll(ByteBuffer.allocateDirect(3))),
                edit("a stream", s -> s.appendAll(IntStream.of(1, 2))),
                edit("extend", s -> s.extend(3)),
                edit("grow", s -> s.grow(3).append(1)),
                edit("a number", s -> Strconv.appendLong(s, 12345)),
                edit("a fixed-point number", s -> Strconv.appendFixed(s, 12345, 2)),
                edit("a varint", s -> Varints.appendUnsigned(s, 12345)),
                edit("an output stream", s -> s.asOutputStream().write(NEXT)),
                edit("a list", s -> s.asList().add((byte) 1)),
                edit("readFrom", s -> s.readFrom(Channels.newChannel(new ByteArrayInputStream(NEXT)))),
                edit("from Netty", s -> NettyBridge.append(s, Unpooled.wrappedBuffer(ByteBuffer.allocateDirect(9)))),
                edit("from Agrona", s -> AgronaBridge.append(s, new UnsafeBuffer(NEXT), 0, 3)),
                edit("Agrona's put", s -> AgronaBridge.buffer(s).putInt((int) s.len(), 1)));
    }

    static Stream<Named<ThrowingConsumer<ByteSlice>>> shifts() {
        return Stream.of(
                edit("insert", s -> s.insert(1, 1)),
                edit("insertAll", s -> s.insertAll(1, s)),
                edit("delete", s -> s.delete(1, 3)),
                edit("delete the end", s -> s.delete(3, s.len())),
                edit("replace", s -> s.replace(1, 6, ByteSlice.of(s.arena(), NEXT))),
                edit("discardFront", s -> s.discardFront(s.len() - 1).appendAll(NEXT)),
                edit("removeLast", s -> s.append(s.removeLast() + 1)),
                edit("a list's remove", s -> s.asList().remove(1)),
                edit("a list's clear", s -> s.asList().clear()),
                edit("deleteFunc", s -> s.deleteFunc(b -> b == ' ')),
                edit("dedup", ByteSlice::dedup),
                edit("dedupFunc", s -> s.dedupFunc((_, b) -> b == ' ')),
                edit("a list's removeIf", s -> s.asList().removeIf(b -> b == ' ')),
                edit("gather", s -> s.gather(ByteSlice.of(s.arena(), NEXT), LongSlice.of(s.arena(), 2, 0))));
    }

    @ParameterizedTest
    @MethodSource("appends")
    void anAppendAfterAResliceLeavesThemAlone(ThrowingConsumer<ByteSlice> append) throws Throwable {
        assertLeavesThemAlone(s -> append.accept(s.reslice(0, 2)));
    }

    @ParameterizedTest
    @MethodSource("shifts")
    void anInsertionOrDeletionLeavesThemAlone(ThrowingConsumer<ByteSlice> shift) throws Throwable {
        assertLeavesThemAlone(shift);
    }

    /** And the edit gives what it gives with no buffer. */
    private static void assertLeavesThemAlone(ThrowingConsumer<ByteSlice> edit) throws Throwable {
        for (Arenas kind : List.of(Arenas.CONFINED, Arenas.SHARED)) {
            try (SliceArena own = kind.open()) {
                for (ByteSlice s :
                        List.of(ByteSlice.nil(own), ByteSlice.make(own, 0, 64), ByteSlice.make(own, 0, MIB))) {
                    ByteSlice model = ByteSlice.make(own, 0, 64).appendUtf8(REPLY);
                    ByteBuf queued = NettyBridge.buffer(s.appendUtf8(REPLY));
                    assertTrue(s.isShared(), "the bytes were copied");
                    edit.accept(s);
                    edit.accept(model);
                    assertSends(REPLY, queued);
                    assertArrayEquals(model.toArray(), s.toArray());
                }
            }
        }
    }

    private static void assertSends(String expected, ByteBuf buffer) {
        assertEquals(expected, new String(ByteBufUtil.getBytes(buffer), UTF_8));
        assertEquals(ByteBuffer.wrap(expected.getBytes(UTF_8)), buffer.nioBuffer());
        assertTrue(buffer.release());
    }

    private static long addressOf(ByteSlice slice) {
        try (var pin = slice.pin()) {
            return pin.segment().address();
        }
    }

    @ParameterizedTest
    @MethodSource("appends")
    void anAppendBehindThemStaysInTheBlock(ThrowingConsumer<ByteSlice> append) throws Throwable {
        long address = addressOf(reply);
        ByteBuf queued = NettyBridge.buffer(reply);
        append.accept(reply);
        assertEquals(address, addressOf(reply));
        assertSends(REPLY, queued);
    }

    @Test
    void aHeaderMadeEarlierGetsNettyACopy() {
        ByteSlice alias = reply.slice(0, 0);
        ByteBuf queued = NettyBridge.buffer(reply, 2, 7);
        assertEquals(2, arena.stats().liveBlocks());
        alias.appendUtf8("overwritten");
        assertSends("reply", queued);
        assertEquals(1, arena.stats().liveBlocks());
    }

    @Test
    void headersMadeLaterMoveToo() {
        ByteBuf queued = NettyBridge.buffer(reply);
        reply.slice(0, 0).append(1);
        reply.alias().slice(1, 1, 5).append(1);
        ByteSlice.nil(arena).view(reply, 0, 8).reslice(0, 0).append(1);
        LongSlice.nil(arena).view(reply, 0, 16).reslice(0, 0).append(1);
        StructSlice.nil(arena, MemoryLayout.structLayout(ValueLayout.JAVA_LONG))
                .view(reply, 0, 16)
                .reslice(0, 0)
                .appendZero();
        ByteSlice.nil(arena).swap(reply.alias()).reslice(0, 0).append(1);
        ByteSlice.nil(arena).moveFrom(reply).reslice(0, 0).append(1);
        assertSends(REPLY, queued);
    }

    @Test
    void aTablesRowsMoveToo() {
        SliceTable<ByteSlice> rows = SliceTable.make(arena, reply, 1);
        ByteBuf queued = NettyBridge.buffer(reply);
        rows.put(0, reply).view(0, reply).reslice(0, 0).append(1);
        ByteBuf ofAView = NettyBridge.buffer(rows.view(0, reply));
        rows.put(0, rows.take(0, reply).reslice(0, 0).appendUtf8("next"));
        ByteBuf ofANewRow = NettyBridge.buffer(rows.view(0, reply));
        rows.take(0, reply).reslice(0, 0).append(1);
        assertSends(REPLY, queued);
        assertSends(REPLY, ofAView);
        assertSends("next", ofANewRow);
    }

    @Test
    void nativeCodeIsGivenSpareCapacityThatIsClearOfThem() {
        long[] header = new long[3];
        long address = addressOf(reply);
        ByteBuf queued = NettyBridge.buffer(reply);
        GoHeader.write(reply, MemorySegment.ofArray(header));
        assertEquals(address, header[0]);
        GoHeader.write(reply.reslice(0, 2), MemorySegment.ofArray(header));
        assertNotEquals(address, header[0]);
        assertArrayEquals(new long[] {addressOf(reply), 2, 64}, header);
        assertSends(REPLY, queued);
    }

    @Test
    void severalBuffersShareOneBlockWhichIsReusedAfterTheLast() {
        long address = addressOf(reply);
        ByteBuf whole = NettyBridge.buffer(reply);
        ByteBuf head = NettyBridge.buffer(reply, 0, 1);
        assertEquals(1, arena.stats().liveBlocks());
        CompletableFuture.runAsync(() -> assertSends("a", head)).join();
        reply.slice(0, 5).append(1).close();
        CompletableFuture.runAsync(() -> assertSends(REPLY, whole)).join();
        assertEquals(address, addressOf(reply.reslice(0, 0).append(1)));
        ByteBuf next = NettyBridge.buffer(reply.reslice(0, 0).appendUtf8("next"));
        reply.reslice(0, 0).append(1);
        assertSends("next", next);
    }

    @Test
    void aReleaseThatFailsOnTheWrongThreadKeepsThemSafe() {
        try (SliceArena confined = SliceArena.ofConfined()) {
            ByteSlice s = ByteSlice.nil(confined).appendUtf8(REPLY);
            ByteBuf queued = NettyBridge.buffer(s);
            CompletableFuture.runAsync(() -> assertThrows(WrongThreadException.class, queued::release))
                    .join();
            s.reslice(0, 0).append(1);
            assertSends(REPLY, queued);
        }
    }

    @ParameterizedTest
    @MethodSource("appends")
    void aRefusedMoveChangesNothing(ThrowingConsumer<ByteSlice> append) throws Throwable {
        try (SliceArena tight = SliceArena.builder().limit(3 * MIB / 2).build()) {
            ByteSlice s = ByteSlice.make(tight, 0, MIB).appendUtf8(REPLY);
            ByteBuf queued = NettyBridge.buffer(s);
            assertThrows(ArenaLimitException.class, () -> append.accept(s.reslice(0, 2)));
            assertEquals("a ", s.getUtf8());
            assertSends(REPLY, queued);
            append.accept(s);
            assertTrue(s.len() > 2);
        }
    }

    @Test
    void aRefusedCopyLeavesNothingBehind() {
        try (SliceArena tight = SliceArena.builder().limit(MIB).checked().build();
                ByteSlice s = ByteSlice.make(tight, MIB);
                ByteSlice _ = s.alias()) {
            assertThrows(ArenaLimitException.class, () -> NettyBridge.buffer(s).release());
            assertEquals(1, tight.stats().liveBlocks());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRandomProgramSendsWhatItQueued(Arenas kind) {
        record Queued(String text, ByteBuf buffer) {}
        SplittableRandom random = new SplittableRandom(1);
        try (SliceArena own = kind.open()) {
            SliceScope scope = own.newScope();
            List<ByteSlice> headers = new ArrayList<>();
            for (int i = 0; i < 3; i++) {
                headers.add(ByteSlice.nil(scope));
            }
            var queue = new ArrayDeque<Queued>();
            for (int step = 0; step < 20_000; step++) {
                ByteSlice s = headers.get(random.nextInt(3));
                long at = random.nextLong(s.len() + 1);
                switch (random.nextInt(10)) {
                    case 0, 1 -> Strconv.appendLong(s, step);
                    case 2 -> s.reslice(0, at);
                    case 3 -> s.discardFront(at);
                    case 4 -> s.insert(at, 'i');
                    case 5 -> s.assign(headers.get(random.nextInt(3)));
                    case 6 -> s.release();
                    case 7 -> {
                        // A deletion through another header leaves zeroes, which are text too.
                        queue.add(new Queued(s.getUtf8(at, s.len()), NettyBridge.buffer(s, at, s.len())));
                        s.delete(0, at / 2);
                    }
                    default -> {
                        if (queue.size() > random.nextInt(4)) {
                            assertSends(queue.element().text(), queue.remove().buffer());
                        }
                    }
                }
            }
            queue.forEach(queued -> assertSends(queued.text(), queued.buffer()));
            scope.release();
            assertEquals(0, own.stats().liveBlocks());
        }
    }
}
