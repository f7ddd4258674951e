package io.offslice;

import io.offslice.internal.go.Panics;
import io.offslice.internal.io.Batch;
import io.offslice.internal.io.Staging;
import io.offslice.internal.io.Transfers;
import java.io.IOException;
import java.nio.channels.WritableByteChannel;
import java.util.Objects;

/**
 * Gathering writes, like those of Go's {@code net.Buffers}. For one slice, see {@link ByteSlice#writeTo}.
 *
 * {@snippet :
 * ByteSlice[] message = {header, body};
 * sent += ByteChannels.write(socket, message, sent); // again when the socket is writable, until all is sent
 * }
 *
 * <p>Up to 64 KiB, in any number of slices, go in one call of the channel, and so in one system call or one datagram.
 * More takes at most one further call for each 64 KiB, as long as the channel takes what it is offered. The methods
 * make no garbage.
 */
public final class ByteChannels {
    private ByteChannels() {}

    /**
     * Writes slices one after another, until all is written or the channel takes no more. They do not change.
     *
     * @param channel a blocking or non-blocking channel
     * @param parts slices of any arenas
     * @param from how many bytes of the whole to skip: 0 at first, and then the sum of the results so far
     * @return how many bytes this call wrote, which is less than the rest only if a non-blocking channel is full
     * @throws IndexOutOfBoundsException unless {@code from} is from 0 to the sum of the lengths
     * @throws IOException if the channel fails, perhaps after taking some bytes
     */
    public static long write(WritableByteChannel channel, ByteSlice[] parts, long from) throws IOException {
        Objects.requireNonNull(channel, "channel");
        long total = 0;
        for (Slice part : parts) {
            Builtins.checkSource(part, part);
            total += part.length();
        }
        Panics.checkSlice(from, total);
        Batch batch = Batch.take();
        long skip = from;
        for (int i = 0; i < parts.length && !batch.isStalled(); i++) {
            long len = parts[i].length();
            long skipped = Math.min(skip, len);
            skip -= skipped;
            add(batch, channel, parts[i], skipped, len);
        }
        return batch.finish(channel);
    }

    /**
     * Writes a table's rows in order, until all is written or the channel takes no more, and removes what was written.
     * So the table is a queue: whole rows are deleted, and a row of which a part was written is resliced to the rest.
     * No byte of a row changes, so rows may share their blocks with other queues.
     *
     * @param channel a blocking or non-blocking channel
     * @param rows the queue, which ends empty unless a non-blocking channel is full
     * @param cursor a header of the table's arena to work with, which is released
     * @return how many bytes were written
     * @throws IOException if the channel fails; what it had reported as written by then has been removed
     */
    public static long drain(WritableByteChannel channel, SliceTable<ByteSlice> rows, ByteSlice cursor)
            throws IOException {
        Objects.requireNonNull(channel, "channel");
        if (!rows.isEmpty()) {
            // A wrong cursor or thread is refused here, before anything has changed.
            rows.view(0, cursor);
        }
        Batch batch = Batch.take();
        try {
            for (long row = 0; row < rows.len() && !batch.isStalled(); row++) {
                add(batch, channel, rows.view(row, cursor), 0, cursor.length());
            }
            batch.flush(channel);
        } finally {
            discardFront(rows, cursor.release(), batch.written());
        }
        return batch.finish(channel);
    }

    private static void discardFront(SliceTable<ByteSlice> rows, ByteSlice cursor, long bytes) {
        long row = 0;
        long left = bytes;
        for (long len; row < rows.len() && (len = rows.rowLen(row)) <= left; row++) {
            left -= len;
        }
        if (left > 0) {
            rows.put(row, rows.take(row, cursor).reslice(left));
        }
        rows.delete(0, row);
    }

    static long write(Slice slice, WritableByteChannel channel, long from, long to) throws IOException {
        boolean inPlace = Staging.isTrusted(channel);
        ByteBuffers.checkReadable(slice, from, to);
        if (!inPlace) {
            Batch batch = Batch.take();
            add(batch, channel, slice, from, to);
            return batch.finish(channel);
        }
        long at = from;
        for (int n = 1; n > 0 && at < to; at += n) {
            n = Transfers.writeInPlace(channel, slice.chunk, ByteBuffers.checkReadable(slice, at, to), to - at);
        }
        return at - from;
    }

    private static void add(Batch batch, WritableByteChannel channel, Slice slice, long from, long to)
            throws IOException {
        for (long at = from; at < to && !batch.isStalled(); ) {
            at += batch.add(channel, slice.chunk, ByteBuffers.checkReadable(slice, at, to), to - at);
        }
    }
}
