package io.offslice.internal.io;

import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.ChunkBuffers;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channel;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.channels.WritableByteChannel;

/** Single calls of a channel. Each transfer returns the channel's count. */
public final class Transfers {
    private Transfers() {}

    /** Writes from the chunk itself, to a channel that {@linkplain Staging#isTrusted is trusted}. */
    public static int writeInPlace(WritableByteChannel channel, Chunk chunk, long offset, long bytes)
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

    /** Writes a staging buffer's remaining bytes. */
    static int writeStaged(WritableByteChannel channel, ByteBuffer buffer) throws IOException {
        int start = buffer.position();
        int offered = buffer.remaining();
        int n = channel.write(buffer);
        int moved = buffer.position() - start;
        if (n != moved || n < 0 || n > offered) {
            throw broken(channel, offered, n, moved);
        }
        return n;
    }

    /**
     * Reads into an empty staging buffer. Whether this returns or throws, the position is then the number of bytes that
     * were delivered. Those of a channel that has broken its contract do not count.
     */
    public static int readStaged(ReadableByteChannel channel, ByteBuffer buffer) throws IOException {
        int offered = buffer.limit();
        int n;
        int moved;
        try {
            n = channel.read(buffer);
        } finally {
            moved = buffer.position();
            if (moved > offered) {
                buffer.position(0);
            }
        }
        if ((n == -1 ? 0 : n) != moved || n > offered) {
            buffer.position(0);
            throw broken(channel, offered, n, moved);
        }
        return n;
    }

    /**
     * Returns the position of a file that says it has no more bytes, or else -1. Devices and the files of {@code /proc}
     * say so wrongly, so only a read can confirm it.
     *
     * @param mayBeEmpty whether to look further into a size of 0, which for a named pipe costs an exception
     */
    public static long claimedEnd(SeekableByteChannel file, boolean mayBeEmpty) throws ClosedChannelException {
        try {
            long size = file.size();
            long position = size > 0 || mayBeEmpty ? file.position() : -1;
            return position >= size ? position : -1;
        } catch (ClosedChannelException e) {
            throw e;
        } catch (IOException | UnsupportedOperationException cannotSeek) {
            return -1;
        }
    }

    private static IOException broken(Channel channel, int offered, int reported, int moved) {
        return new IOException(channel.getClass().getName() + " broke the contract of a channel: offered " + offered
                + " bytes, it reported " + reported + " and moved the buffer's position by " + moved);
    }
}
