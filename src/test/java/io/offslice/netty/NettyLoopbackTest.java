package io.offslice.netty;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.internal.memory.ChunkBuffers;
import io.offslice.testing.ChildJvm;
import java.net.InetAddress;
import java.nio.channels.ClosedChannelException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A real server and client, in a JVM whose leak detector tracks every buffer. */
@Tag("long")
@SuppressWarnings("FutureReturnValueIgnored") // A write with the void promise reports its failure to the pipeline.
class NettyLoopbackTest {
    /** Bytes. A socket's buffers are far smaller than the stream, so that writes must wait. */
    private static final int SOCKET_BUFFER = 16 << 10;

    private static final int STREAM = 1 << 20;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void everyByteArrivesAndNothingLeaks(boolean noUnsafe) {
        List<String> flags = List.of(
                "-Dio.netty.leakDetection.level=paranoid",
                "-Dio.netty.noUnsafe=" + noUnsafe,
                "-XX:TieredStopAtLevel=1");
        ChildJvm.run(flags, NettyLoopbackTest.class).success();
    }

    public static void main(String[] args) throws Exception {
        Leaks leaks = new Leaks();
        Logger.getLogger("").addHandler(leaks);
        EventLoopGroup loop = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
        try {
            aSlowReaderGetsWhatWasReleasedBeforeTheFlush(loop);
            closingWithWritesPendingReleasesThem(loop);
            aConfinedArenaOfAnotherThreadLeaksNothing(loop);
        } finally {
            loop.shutdownGracefully(0, 1, TimeUnit.MINUTES).sync();
        }
        leaks.assertOnlyADeliberateOneIsReported();
    }

    /** The client's arena is shared and the server's is confined to the event loop. */
    private static void aSlowReaderGetsWhatWasReleasedBeforeTheFlush(EventLoopGroup loop) throws Exception {
        byte[] stream = new byte[STREAM];
        SplittableRandom random = new SplittableRandom(1);
        random.nextBytes(stream);
        SliceArena servers =
                loop.submit(() -> SliceArena.builder().checked().build()).get();
        try (SliceArena arena = SliceArena.builder().shared().checked().build();
                ByteSlice received = ByteSlice.make(arena, 0, STREAM);
                ByteSlice out = ByteSlice.nil(arena)) {
            var complete = new CompletableFuture<Boolean>();
            Channel client = connect(loop, new Echo(servers), new SimpleChannelInboundHandler<ByteBuf>() {
                @Override
                protected void channelRead0(ChannelHandlerContext context, ByteBuf in) {
                    if (NettyBridge.append(received, in).len() == STREAM) {
                        complete.complete(true);
                    }
                }
            });
            for (int at = 0, n; at < STREAM; at += n) {
                n = Math.min(STREAM - at, random.nextInt(20_000));
                client.write(NettyBridge.transfer(out.appendAll(stream, at, n)), client.voidPromise());
            }
            client.writeAndFlush(Unpooled.EMPTY_BUFFER).sync();
            assertEquals(1, loop.submit(() -> arena.stats().liveBlocks()).get());
            assertEquals(0, loop.submit(() -> servers.stats().liveBytes()).get());

            client.config().setAutoRead(true);
            complete.get();
            assertArrayEquals(stream, received.toArray());
            client.close().sync();
        }
        loop.submit(servers::close).get();
    }

    private static void closingWithWritesPendingReleasesThem(EventLoopGroup loop) throws Exception {
        try (SliceArena arena = SliceArena.ofShared()) {
            Channel client = connect(loop, new Deaf(), new Deaf());
            try (ByteSlice s = ByteSlice.make(arena, STREAM)) {
                var pending = client.writeAndFlush(NettyBridge.transfer(s));
                assertEquals(
                        ChunkBuffers.SHARED_HAVE_ADDRESS ? 1 : 0,
                        loop.submit(() -> arena.stats().liveBlocks()).get());
                client.close().sync();
                assertInstanceOf(ClosedChannelException.class, pending.await().cause());
            }
            assertEquals(0, loop.submit(() -> arena.stats().liveBlocks()).get());
        }
    }

    private static void aConfinedArenaOfAnotherThreadLeaksNothing(EventLoopGroup loop) throws Exception {
        try (SliceArena arena = SliceArena.builder().checked().build();
                ByteSlice s = ByteSlice.make(arena, 8)) {
            Channel client = connect(loop, new Deaf(), new Deaf());
            ByteBuf copy = NettyBridge.buffer(s);
            ByteBuf transferred = NettyBridge.transfer(s);
            client.write(copy, client.voidPromise());
            client.writeAndFlush(transferred).sync();
            client.close().sync();
            assertEquals(0, copy.refCnt() + transferred.refCnt() + arena.stats().liveBlocks());
        }
    }

    /** Returns a client that does not read yet. */
    private static Channel connect(EventLoopGroup loop, ChannelHandler serving, ChannelHandler receiving)
            throws InterruptedException {
        Channel server = new ServerBootstrap()
                .group(loop)
                .channel(NioServerSocketChannel.class)
                .option(ChannelOption.SO_RCVBUF, SOCKET_BUFFER)
                .childOption(ChannelOption.SO_SNDBUF, SOCKET_BUFFER)
                .childOption(ChannelOption.AUTO_READ, !(serving instanceof Deaf))
                .childHandler(serving)
                .bind(InetAddress.getLoopbackAddress(), 0)
                .sync()
                .channel();
        return new Bootstrap()
                .group(loop)
                .channel(NioSocketChannel.class)
                .option(ChannelOption.SO_RCVBUF, SOCKET_BUFFER)
                .option(ChannelOption.SO_SNDBUF, SOCKET_BUFFER)
                .option(ChannelOption.AUTO_READ, false)
                .handler(receiving)
                .connect(server.localAddress())
                .sync()
                .channel();
    }

    private static final class Echo extends SimpleChannelInboundHandler<ByteBuf> {
        private final SliceArena arena;

        Echo(SliceArena arena) {
            this.arena = arena;
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, ByteBuf in) {
            try (ByteSlice s = ByteSlice.nil(arena)) {
                context.writeAndFlush(NettyBridge.buffer(NettyBridge.append(s, in)), context.voidPromise());
            }
        }
    }

    private static final class Deaf extends ChannelInboundHandlerAdapter {}

    /** What the leak detector logs. It looks only when it is asked to track another buffer. */
    private static final class Leaks extends Handler {
        private final BlockingQueue<String> reports = new LinkedBlockingQueue<>();

        void assertOnlyADeliberateOneIsReported() throws InterruptedException {
            // This arena stays open: its close would refuse to free the block that the lost buffer holds.
            ByteSlice s = ByteSlice.make(SliceArena.ofShared(), 1);
            NettyBridge.transfer(s.copy()).touch("deliberate");
            for (int rounds = 0; rounds < 3; rounds += reports.size()) {
                System.gc();
                Thread.sleep(10);
                NettyBridge.transfer(s.copy()).release();
                Unpooled.directBuffer(1).release();
            }
            assertEquals(1, reports.size(), reports::toString);
            assertTrue(reports.take().contains("deliberate"));
        }

        @Override
        public void publish(LogRecord entry) {
            if (entry.getMessage().startsWith("LEAK")) {
                reports.add(entry.getMessage());
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
