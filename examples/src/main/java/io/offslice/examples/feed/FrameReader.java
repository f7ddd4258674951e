package io.offslice.examples.feed;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.channels.ReadableByteChannel;

/** Cuts a blocking channel's bytes into length-prefixed frames, which it hands out as views of its buffer. */
final class FrameReader implements AutoCloseable {
    /** Bytes. A longer frame is taken for a broken stream, before any memory is spent on it. */
    private static final int LONGEST_FRAME = 1 << 20;

    /** Bytes. Enough for a read to be worth its system call. */
    private static final int BUFFER = 64 << 10;

    private static final int PREFIX = Integer.BYTES;

    private final ReadableByteChannel channel;
    private final ByteSlice buffer;
    private long frames;

    FrameReader(SliceArena arena, ReadableByteChannel channel) {
        this.channel = channel;
        this.buffer = ByteSlice.make(arena, 0, BUFFER);
    }

    /** Points a header at the next frame, which stays as it is until released. Returns false at the end. */
    boolean next(ByteSlice frame) throws IOException {
        if (!fill(PREFIX)) {
            if (buffer.isEmpty()) {
                return false;
            }
            throw cutShort(buffer.len() + " of the " + PREFIX + " bytes of its length");
        }
        long length = buffer.getUnsignedInt(0);
        if (length == 0 || length > LONGEST_FRAME) {
            throw new ProtocolException("frame " + (frames + 1) + " claims a length of " + length
                    + " bytes; a frame has from 1 to " + LONGEST_FRAME);
        }
        long end = PREFIX + length;
        if (!fill(end)) {
            throw cutShort((buffer.len() - PREFIX) + " of its " + length + " bytes");
        }
        frame.view(buffer, PREFIX, end);
        buffer.discardFront(end);
        frames++;
        return true;
    }

    private boolean fill(long bytes) throws IOException {
        while (buffer.len() < bytes) {
            // Once full, the buffer moves on. Frames still in use keep the old block, and the last returns it.
            if (buffer.readFrom(channel) < 0) {
                return false;
            }
        }
        return true;
    }

    private EOFException cutShort(String arrived) {
        return new EOFException("frame " + (frames + 1) + " is cut short: the stream ended after " + arrived);
    }

    @Override
    public void close() {
        buffer.close();
    }
}
