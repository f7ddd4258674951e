package io.offslice.misuse;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.channels.ReadableByteChannel;
import java.util.Arrays;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** A thread that is inside the system call that reads an empty pipe into a slice. */
final class BlockedRead implements AutoCloseable {
    interface Reader {
        long read(ByteSlice slice, ReadableByteChannel source) throws IOException;
    }

    private final Pipe pipe = Pipe.open();
    private final FutureTask<Long> read;

    BlockedRead(SliceArena arena, Reader reader) throws IOException, InterruptedException {
        read = new FutureTask<>(() -> reader.read(ByteSlice.nil(arena), pipe.source()));
        Thread thread = Thread.ofPlatform().daemon().start(read);
        while (!read.isDone() && Arrays.stream(thread.getStackTrace()).limit(1).noneMatch(BlockedRead::isRead)) {
            Thread.sleep(1);
        }
    }

    private static boolean isRead(StackTraceElement frame) {
        return frame.isNativeMethod() && frame.getMethodName().equals("read0");
    }

    /** Sends three bytes and returns the result of the read. */
    long finish() throws IOException, InterruptedException, ExecutionException {
        pipe.sink().write(ByteBuffer.allocate(3));
        return read.get();
    }

    @Override
    public void close() throws IOException {
        pipe.sink().close();
        pipe.source().close();
    }
}
