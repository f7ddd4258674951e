package io.offslice.netty;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.netty.buffer.AdaptiveByteBufAllocator;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.buffer.Unpooled;
import io.netty.util.IllegalReferenceCountException;
import io.offslice.ArenaLimitException;
import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.SliceScope;
import io.offslice.internal.memory.ChunkBuffers;
import io.offslice.testing.Arenas;
import io.offslice.testing.Garbage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ReadOnlyBufferException;
import java.nio.channels.DatagramChannel;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** In a confined arena, {@code transfer} copies, as it does in any arena before JDK 25. */
@ParameterizedClass
@ValueSource(booleans = {true, false})
class NettyBridgeTest {
    private static final byte[] BYTES = new byte[21];

    static {
        new SplittableRandom(1).nextBytes(BYTES);
    }

    /** It poisons released blocks, and fails a test that leaks a share. */
    @AutoClose
    private final SliceArena arena;

    private final SliceScope scope;

    NettyBridgeTest(boolean shared) {
        arena = (shared ? Arenas.SHARED : Arenas.CONFINED).builder().checked().build();
        scope = arena.newScope();
    }

    @AfterEach
    void releaseTheScope() {
        scope.release();
    }

    private ByteBuf ours() {
        return NettyBridge.transfer(
                ByteSlice.of(scope, 0).appendAll(BYTES).append(0).reslice(1, 1 + BYTES.length));
    }

    @Test
    void aBufferOutlivesItsSliceAndScopeUntilItsLastRelease() {
        ByteBuf buffer = ours();
        scope.release();
        ByteBuf part = buffer.retainedSlice(1, 2);
        assertFalse(buffer.release());
        assertEquals(
                ChunkBuffers.SHARED_HAVE_ADDRESS && arena.isShared() ? 1 : 0,
                arena.stats().liveBlocks());
        assertArrayEquals(BYTES, ByteBufUtil.getBytes(buffer));
        assertTrue(part.release());
        assertEquals(0, arena.stats().liveBlocks());
        assertThrows(IllegalReferenceCountException.class, () -> buffer.getByte(0));
        assertThrows(IllegalReferenceCountException.class, buffer::nioBuffer);
        assertThrows(IllegalReferenceCountException.class, buffer::release);
    }

    @Test
    void everyGetterAgreesWithNettysOwnAtEveryIndex() throws ReflectiveOperationException {
        ByteBuf buffer = ours();
        ByteBuf model = Unpooled.wrappedBuffer(BYTES);
        List<Method> getters = Arrays.stream(ByteBuf.class.getMethods())
                .filter(method -> method.getName().startsWith("get"))
                .filter(method -> Arrays.equals(method.getParameterTypes(), new Class<?>[] {int.class}))
                .toList();
        assertTrue(getters.size() > 20);
        for (Method getter : getters) {
            for (int index = -1; index <= BYTES.length; index++) {
                assertEquals(outcome(getter, model, index), outcome(getter, buffer, index), getter + " at " + index);
            }
        }
        buffer.release();
    }

    private static Object outcome(Method getter, ByteBuf buffer, int index) throws IllegalAccessException {
        try {
            return getter.invoke(buffer, index);
        } catch (InvocationTargetException e) {
            return e.getCause() instanceof IndexOutOfBoundsException ? "out of bounds" : e.getCause();
        }
    }

    @Test
    void copiesToEveryKindOfTarget(@TempDir Path directory) throws IOException {
        ByteBuf buffer = ours();
        byte[] expected = Arrays.copyOfRange(BYTES, 2, 19);
        for (ByteBuf target : everyKind(new byte[BYTES.length])) {
            target.setBytes(3, buffer, 2, 17);
            assertArrayEquals(expected, ByteBufUtil.getBytes(target, 3, 17), target.toString());
            target.release();
        }
        ByteBuffer direct = ByteBuffer.allocateDirect(17);
        buffer.getBytes(2, direct);
        for (ByteBuffer shown : List.of(direct.flip(), buffer.nioBuffers(2, 17)[0], buffer.internalNioBuffer(2, 17))) {
            assertEquals(ByteBuffer.wrap(expected), shown);
            assertEquals(ByteBuffer.wrap(expected).getInt(), shown.getInt());
        }
        ByteBuf copy = buffer.copy(2, 17);
        assertEquals(Unpooled.wrappedBuffer(expected), copy);
        copy.release();
        var stream = new ByteArrayOutputStream();
        buffer.getBytes(2, stream, 17);
        assertArrayEquals(expected, stream.toByteArray());
        Path path = Files.createFile(directory.resolve("file"));
        try (FileChannel file = FileChannel.open(path, StandardOpenOption.WRITE)) {
            assertEquals(17, buffer.getBytes(2, file, 7) + buffer.getBytes(9, file, 7L, 10));
        }
        assertArrayEquals(expected, Files.readAllBytes(path));
        buffer.release();
    }

    @Test
    void nothingChangesTheSliceThroughItsBuffer() {
        ByteBuf buffer = ours();
        for (Consumer<ByteBuf> change : List.<Consumer<ByteBuf>>of(
                b -> b.setLong(0, 1),
                b -> b.setBytes(0, new byte[1]),
                b -> b.slice(1, 4).setZero(0, 4),
                b -> b.capacity(1),
                b -> b.duplicate().clear().ensureWritable(1),
                b -> b.getBytes(0, ByteBuffer.allocate(1).asReadOnlyBuffer()),
                b -> b.nioBuffer().put((byte) 1),
                b -> b.internalNioBuffer(0, 1).put((byte) 1),
                b -> b.skipBytes(1).discardReadBytes())) {
            assertThrows(ReadOnlyBufferException.class, () -> change.accept(buffer));
        }
        assertFalse(buffer.hasArray());
        assertArrayEquals(BYTES, ByteBufUtil.getBytes(buffer, 0, BYTES.length));
        buffer.release();
    }

    @Test
    void neitherItNorItsDerivedBuffersAreWritable() {
        ByteBuf buffer = ours();
        for (ByteBuf derived :
                List.of(buffer.duplicate(), buffer.slice(), buffer.slice(1, 4).slice(), buffer.readSlice(2), buffer)) {
            assertTrue(derived.isReadOnly() && derived.isDirect());
            assertFalse(derived.clear().isWritable() || derived.isWritable(1), derived.toString());
            assertThrows(ReadOnlyBufferException.class, () -> derived.ensureWritable(1));
        }
        assertArrayEquals(
                Arrays.copyOfRange(BYTES, 3, 7),
                ByteBufUtil.getBytes(buffer.setIndex(3, 7).duplicate()));
        assertTrue(buffer.retainedDuplicate().release(2));
    }

    @Test
    void anInterruptedThreadWritesToAStreamAndLeavesItOpen() throws IOException {
        byte[] bytes = new byte[200_000];
        new SplittableRandom(2).nextBytes(bytes);
        ByteBuf buffer = NettyBridge.buffer(ByteSlice.of(scope, bytes));
        var out = new ByteArrayOutputStream() {
            @Override
            public void close() {
                throw new AssertionError("closed");
            }
        };
        Thread.currentThread().interrupt();
        try {
            buffer.readBytes(out, bytes.length).release();
        } finally {
            assertTrue(Thread.interrupted());
        }
        assertArrayEquals(bytes, out.toByteArray());
    }

    /** The JDK's checksum would kill the JVM if it were given the mapped pages. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aMappedFileMayBeTruncatedUnderItsBuffer(@TempDir Path directory) throws IOException {
        Path path = Files.write(directory.resolve("file"), BYTES);
        try (Arena mapping = Arena.ofConfined();
                FileChannel file = FileChannel.open(path, StandardOpenOption.READ, StandardOpenOption.WRITE);
                ByteSlice s =
                        ByteSlice.wrap(arena, file.map(FileChannel.MapMode.READ_ONLY, 0, BYTES.length, mapping))) {
            ByteBuf buffer = NettyBridge.buffer(s);
            file.truncate(0);
            assertEquals(crcOf(ByteBuffer.wrap(BYTES)), crcOf(buffer.nioBuffer()));
            buffer.release();
            assertThrows(InternalError.class, () -> NettyBridge.buffer(s).release());
        }
    }

    /** Both ask for the buffer's address, which a shared FFM arena refuses before JDK 25. */
    @Test
    void aSharedArenasBufferCanBeChecksummedAndSentAsADatagram() throws IOException {
        try (SliceArena shared = SliceArena.ofShared();
                DatagramChannel socket =
                        DatagramChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
            ByteBuf buffer = NettyBridge.transfer(ByteSlice.of(shared, BYTES));
            assertEquals(crcOf(ByteBuffer.wrap(BYTES)), crcOf(buffer.nioBuffer()));
            socket.send(buffer.internalNioBuffer(0, BYTES.length), socket.getLocalAddress());
            ByteBuffer received = ByteBuffer.allocate(100);
            socket.receive(received);
            assertEquals(ByteBuffer.wrap(BYTES), received.flip());
            assertTrue(buffer.release());
            assertTrue(NettyBridge.buffer(ByteSlice.nil(shared)).release());
        }
    }

    private static long crcOf(ByteBuffer bytes) {
        var crc = new CRC32();
        crc.update(bytes);
        return crc.getValue();
    }

    @Test
    @SuppressWarnings("deprecation") // Netty still has little-endian buffers.
    void littleEndianPartsMayJoinAnywhere() {
        for (int join = 1; join < BYTES.length; join++) {
            ByteBuf joined = Unpooled.wrappedUnmodifiableBuffer(
                    Unpooled.directBuffer().writeBytes(BYTES, 0, join).order(ByteOrder.LITTLE_ENDIAN),
                    Unpooled.directBuffer()
                            .writeBytes(BYTES, join, BYTES.length - join)
                            .order(ByteOrder.LITTLE_ENDIAN));
            assertArrayEquals(
                    BYTES, NettyBridge.append(ByteSlice.nil(scope), joined).toArray());
            joined.release();
        }
    }

    @Test
    void copyToWritesAtTheWriterIndexOfEveryKindOfBuffer() {
        ByteSlice s = ByteSlice.of(scope, BYTES);
        for (ByteBuf target : everyKind(new byte[BYTES.length])) {
            NettyBridge.copyTo(s, 0, 3, target.clear());
            NettyBridge.copyTo(ByteSlice.nil(scope), 0, 0, target);
            assertArrayEquals(BYTES, ByteBufUtil.getBytes(NettyBridge.copyTo(s, 3, s.len(), target)));
            target.release();
            assertThrows(IllegalReferenceCountException.class, () -> NettyBridge.copyTo(s, 0, 1, target));
        }
    }

    @Test
    void copyToExpandsTheBufferOrChangesNothing() {
        ByteSlice s = ByteSlice.of(scope, BYTES).grow(1);
        for (ByteBuf target : List.of(Unpooled.buffer(1, 30), Unpooled.directBuffer(1, 30))) {
            NettyBridge.copyTo(s, 0, s.len(), target);
            assertEquals(
                    "10 bytes do not fit the 9 that the buffer can take",
                    assertThrows(IndexOutOfBoundsException.class, () -> NettyBridge.copyTo(s, 0, 10, target))
                            .getMessage());
            assertThrows(IndexOutOfBoundsException.class, () -> NettyBridge.copyTo(s, s.len(), s.len() + 1, target));
            assertThrows(ReadOnlyBufferException.class, () -> NettyBridge.copyTo(s, 0, 1, target.asReadOnly()));
            assertArrayEquals(BYTES, ByteBufUtil.getBytes(target));
            target.release();
        }
    }

    @Test
    void takesNilAndReadOnlySlicesAndChecksRangesAgainstTheLength() {
        ByteBuf empty = NettyBridge.buffer(ByteSlice.nil(scope));
        assertEquals(0, empty.readableBytes() + empty.nioBuffer().remaining());
        empty.release();
        try (Arena owner = Arena.ofConfined();
                ByteSlice s = ByteSlice.wrap(arena, owner.allocateFrom("abc").asReadOnly())) {
            ByteBuf buffer = NettyBridge.buffer(s);
            assertEquals('b', buffer.getByte(1));
            buffer.release();
            assertThrows(
                    IndexOutOfBoundsException.class,
                    () -> NettyBridge.buffer(s.reslice(0, 2), 0, 3).release());
        }
    }

    @Test
    void appendsEveryKindOfBufferAndConsumesIt() {
        for (ByteBuf source : everyKind(BYTES)) {
            ByteSlice s = NettyBridge.append(ByteSlice.of(scope, BYTES[0], BYTES[1]), source.skipBytes(2));
            assertArrayEquals(BYTES, NettyBridge.append(s, source).toArray(), source.toString());
            assertTrue(source.release());
            assertThrows(IllegalReferenceCountException.class, () -> NettyBridge.append(s, source));
        }
    }

    @Test
    void appendsItsOwnBorrowedBlockThoughGrowthReleasesIt() {
        ByteSlice s = ByteSlice.of(scope, 1, 2);
        assertArrayEquals(
                new byte[] {1, 2, 1, 2},
                NettyBridge.append(s, Unpooled.wrappedBuffer(s.asByteBuffer())).toArray());
    }

    @Test
    void aRefusedAppendConsumesNothing() {
        try (SliceArena small = SliceArena.builder().limit(1 << 20).build()) {
            ByteSlice full = ByteSlice.make(small, 1 << 20);
            for (ByteBuf source : everyKind(BYTES)) {
                assertThrows(ArenaLimitException.class, () -> NettyBridge.append(full, source));
                assertEquals(BYTES.length, source.readableBytes());
                assertFalse(full.isShared());
                source.release();
            }
        }
    }

    @Test
    void copyingEitherWayMakesNoGarbage() {
        assumeTrue(arena.isShared(), "one run covers both kinds of arena");
        Garbage.assertNone(Work.class);
    }

    public static final class Work implements Garbage.Workloads {
        @Override
        public void define(SliceArena arena, BiConsumer<String, Runnable> measure) {
            ByteSlice s = ByteSlice.nil(arena);
            for (ByteBuf source : everyKind(BYTES)) {
                measure.accept(source.toString(), () -> NettyBridge.append(s.release(), source.readerIndex(0)));
                measure.accept("to " + source, () -> NettyBridge.copyTo(s, 0, s.len(), source.clear()));
                source.release();
            }
        }
    }

    @SuppressWarnings("deprecation") // Netty still has little-endian buffers.
    private static List<ByteBuf> everyKind(byte[] bytes) {
        ByteBufAllocator pooled = PooledByteBufAllocator.DEFAULT;
        return List.of(
                pooled.heapBuffer().writeBytes(bytes),
                pooled.directBuffer().writeBytes(bytes),
                pooled.directBuffer().writeBytes(bytes).order(ByteOrder.LITTLE_ENDIAN),
                new AdaptiveByteBufAllocator().directBuffer().writeBytes(bytes),
                Unpooled.directBuffer().writeByte(0).writeBytes(bytes).slice(1, bytes.length),
                Unpooled.wrappedBuffer(
                        Unpooled.buffer().writeBytes(bytes, 0, 5),
                        pooled.directBuffer().writeBytes(bytes, 5, bytes.length - 5)));
    }
}
