package io.offslice;

import io.offslice.internal.go.Panics;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.ChunkBuffers;
import io.offslice.internal.memory.Staging;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channel;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;

/** Transfers between a slice of bytes and a channel: in place for the JDK's channels, and staged for any other. */
@SuppressWarnings("ByteBufferBackingArray") // A staging buffer is the whole of its array.
final class ByteChannels {
    /** Bytes. The least that a full slice grows by before a read, so that a nil one does not start with reads of 8. */
    private static final int LEAST_READ = 512;

    private ByteChannels() {}

    static long read(Slice slice, ReadableByteChannel channel) throws IOException {
        Builtins.checkSource(slice, slice);
        boolean inPlace = ChunkBuffers.mayShow(channel);
        if (slice.len == slice.cap) {
            Builtins.grow(slice, LEAST_READ);
        } else if (slice.chunk.segment().isReadOnly()) {
            throw new IllegalArgumentException("cannot read into a slice over read-only memory");
        }
        return inPlace ? readInPlace(slice, channel) : readStaged(slice, channel);
    }

    private static int readInPlace(Slice slice, ReadableByteChannel channel) throws IOException {
        Chunk chunk = slice.chunk;
        long block = slice.block;
        long len = slice.len;
        long offset = slice.offset + len;
        ChunkBuffers windows = chunk.buffers();
        ByteBuffer buffer = windows.take(offset, (int) Math.min(slice.cap - len, ChunkBuffers.LONGEST));
        int n;
        try {
            n = channel.read(buffer);
        } catch (IllegalStateException e) {
            throw chunk.explain(e);
        } finally {
            windows.giveBack(offset, buffer);
        }
        if (n > 0) {
            // Channels.newChannel runs the user's stream, which could have done anything to the header.
            if (slice.block != block || slice.offset + slice.len != offset || n > slice.cap - slice.len) {
                throw new IllegalStateException("the slice was changed during a read into it");
            }
            slice.len += n;
        }
        return n;
    }

    private static int readStaged(Slice slice, ReadableByteChannel channel) throws IOException {
        ByteBuffer buffer = Staging.take(slice.cap - slice.len);
        int offered = buffer.limit();
        int n = channel.read(buffer);
        checkCount(channel, n == -1 ? 0 : n, buffer, offered);
        if (n > 0) {
            long newLen = Builtins.makeRoom(slice, n);
            Bulk.copyIn(buffer.array(), 0, slice.chunk, Chunk.BYTE, slice.offset + slice.len, n);
            slice.len = newLen;
        }
        // Not in a finally block: a channel that has failed, or broken its contract, may still be using the buffer.
        Staging.giveBack(buffer);
        return n;
    }

    static long write(Slice slice, WritableByteChannel channel, long from, long to) throws IOException {
        boolean inPlace = ChunkBuffers.mayShow(channel);
        long at = from;
        int n;
        do {
            // Each time, since the channel may run code that changes the slice.
            Builtins.checkSource(slice, slice);
            Panics.checkSlice(from, to, slice.len, slice.cap);
            if (at == to) {
                break;
            }
            n = inPlace
                    ? writeInPlace(slice.chunk, slice.offset + at, to - at, channel)
                    : writeStaged(slice.chunk, slice.offset + at, to - at, channel);
            at += n;
        } while (n > 0 && at < to);
        return at - from;
    }

    private static int writeInPlace(Chunk chunk, long offset, long bytes, WritableByteChannel channel)
            throws IOException {
        ChunkBuffers windows = chunk.buffers();
        ByteBuffer buffer = windows.take(offset, (int) Math.min(bytes, ChunkBuffers.LONGEST));
        try {
            return channel.write(buffer);
        } catch (IllegalStateException e) {
            throw chunk.explain(e);
        } finally {
            windows.giveBack(offset, buffer);
        }
    }

    private static int writeStaged(Chunk chunk, long offset, long bytes, WritableByteChannel channel)
            throws IOException {
        ByteBuffer buffer = Staging.copyOf(chunk, offset, bytes);
        int offered = buffer.limit();
        int n = channel.write(buffer);
        checkCount(channel, n, buffer, offered);
        Staging.giveBack(buffer);
        return n;
    }

    private static void checkCount(Channel channel, int n, ByteBuffer buffer, int offered) throws IOException {
        if (n != buffer.position() || n > offered) {
            throw new IOException(channel.getClass().getName() + " broke the contract of a channel: offered " + offered
                    + " bytes, it reported " + n + " and moved the buffer's position by " + buffer.position());
        }
    }
}
