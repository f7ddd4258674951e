package io.offslice.internal.io;

import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.Pool;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.WritableByteChannel;

/**
 * Ranges on their way to a channel, in order. They are gathered in a staging buffer, which goes in one write. What is
 * left of a range that would fill the buffer by itself goes in place, if the channel is trusted.
 *
 * <p>The JDK's own gathering write is of no use here: it makes two objects for each buffer of an FFM arena.
 */
public final class Batch {
    private static final Pool<Batch> POOL = new Pool<>(Staging.MOST_IDLE);

    private final ByteBuffer buffer = ByteBuffer.allocate(Staging.SIZE);
    private long written;
    private boolean stalled;

    private Batch() {}

    /** An empty batch for this thread alone. */
    public static Batch take() {
        Batch batch = POOL.poll();
        if (batch == null) {
            return new Batch();
        }
        batch.buffer.clear().order(ByteOrder.BIG_ENDIAN);
        batch.written = 0;
        batch.stalled = false;
        return batch;
    }

    /** Whether the channel has stopped taking bytes, so that no more may be added. */
    public boolean isStalled() {
        return stalled;
    }

    /** How many bytes the channel has taken. */
    public long written() {
        return written;
    }

    /** Takes the start of a range, and returns how much. The channel may have run, so the rest may have moved. */
    public int add(WritableByteChannel channel, Chunk chunk, long offset, long bytes) throws IOException {
        if (buffer.position() == 0 && bytes >= Staging.SIZE && Staging.isTrusted(channel)) {
            return count(Transfers.writeInPlace(channel, chunk, offset, bytes));
        }
        int n = Staging.put(chunk, offset, bytes, buffer);
        if (!buffer.hasRemaining()) {
            flush(channel);
        }
        return n;
    }

    /** Writes what has been gathered, as far as the channel takes it. */
    public void flush(WritableByteChannel channel) throws IOException {
        int end = buffer.position();
        for (int at = 0; at < end && !stalled; ) {
            at += count(Transfers.writeStaged(channel, buffer.limit(end).position(at)));
        }
        buffer.clear();
    }

    /** Flushes, ends the batch's use, and returns how many bytes the channel took. */
    public long finish(WritableByteChannel channel) throws IOException {
        flush(channel);
        long total = written;
        POOL.offer(this);
        return total;
    }

    private int count(int taken) {
        written += taken;
        stalled = taken == 0;
        return taken;
    }
}
