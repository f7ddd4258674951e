package io.offslice.misuse;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.Arrays;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * A thread that waits to read a silent socket into a slice. A platform thread waits inside the system call, and so
 * holds the memory; a virtual thread parks, and does not. A pipe would not do: JDK 22 polls it outside the call.
 */
final class BlockedRead implements AutoCloseable {
    interface Reader {
        long read(ByteSlice slice, ReadableByteChannel source) throws IOException;
    }

    private final SocketChannel sink;
    private final SocketChannel source;
    private final FutureTask<Long> read;

    BlockedRead(SliceArena arena, Reader reader) throws IOException, InterruptedException {
        this(Thread.ofPlatform().daemon(), arena, reader);
    }

    BlockedRead(Thread.Builder kind, SliceArena arena, Reader reader) throws IOException, InterruptedException {
        try (ServerSocketChannel server = ServerSocketChannel.open()) {
            server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            sink = SocketChannel.open(server.getLocalAddress());
            source = server.accept();
        }
        read = new FutureTask<>(() -> reader.read(ByteSlice.nil(arena), source));
        Thread thread = kind.start(read);
        while (!read.isDone() && !isWaiting(thread)) {
            Thread.sleep(1);
        }
    }

    private static boolean isWaiting(Thread thread) {
        return thread.isVirtual()
                ? thread.getState() == Thread.State.WAITING
                : Arrays.stream(thread.getStackTrace()).limit(1).anyMatch(BlockedRead::isRead);
    }

    private static boolean isRead(StackTraceElement frame) {
        return frame.isNativeMethod() && frame.getMethodName().equals("read0");
    }

    /** Sends three bytes and returns the result of the read. */
    long finish() throws IOException, InterruptedException, ExecutionException {
        sink.write(ByteBuffer.allocate(3));
        return read.get();
    }

    @Override
    public void close() throws IOException {
        sink.close();
        source.close();
    }
}
