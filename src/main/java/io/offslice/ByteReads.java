package io.offslice;

import io.offslice.internal.io.Datagrams;
import io.offslice.internal.io.DirectFiles;
import io.offslice.internal.io.Staging;
import io.offslice.internal.io.Transfers;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.ChunkBuffers;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.FileChannel;
import java.nio.channels.IllegalBlockingModeException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.channels.SelectableChannel;
import java.util.Objects;

/** Reads from a channel into a slice of bytes: in place where that is safe, and otherwise through a reused buffer. */
final class ByteReads {
    /** Bytes. The least that a full slice grows by before a read, so that a nil one does not start with reads of 8. */
    private static final int LEAST_READ = 512;

    private ByteReads() {}

    static long readFrom(ByteSlice slice, ReadableByteChannel channel) throws IOException {
        Objects.requireNonNull(channel, "channel");
        Builtins.checkSource(slice, slice);
        long len = slice.length();
        if (len < slice.capacity()) {
            checkWritable(slice);
        }
        if (channel instanceof DatagramChannel socket) {
            return readDatagram(slice, socket, len, Long.MAX_VALUE);
        }
        if (len == slice.capacity()) {
            if (channel instanceof SeekableByteChannel file) {
                long end = Transfers.claimedEnd(file, slice.wantedCap <= 1);
                if (end >= 0) {
                    return readPastEnd(slice, file, end);
                }
            }
            Builtins.grow(slice, LEAST_READ);
        }
        // Only a race leaves the capacity below the length.
        long spare = Math.max(0, slice.capacity() - len);
        return read(slice, channel, len, spare, Staging.isTrusted(channel));
    }

    /** The slice grows only if the file has more after all. If it cannot, the file keeps those bytes. */
    private static int readPastEnd(Slice slice, SeekableByteChannel file, long end) throws IOException {
        try {
            return read(slice, file, slice.length(), LEAST_READ, false);
        } catch (ArenaLimitException refused) {
            file.position(end);
            throw refused;
        }
    }

    static void readFully(ByteSlice slice, ReadableByteChannel channel) throws IOException {
        Objects.requireNonNull(channel, "channel");
        Builtins.checkSource(slice, slice);
        if (channel instanceof SelectableChannel selectable && !selectable.isBlocking()) {
            throw new IllegalBlockingModeException();
        }
        long len = slice.length();
        for (long at = 0; at < len; ) {
            ByteBuffers.checkReadable(slice, at, len);
            checkWritable(slice);
            int n = channel instanceof DatagramChannel socket
                    ? readDatagram(slice, socket, at, len - at)
                    : read(slice, channel, at, len - at, Staging.isTrusted(channel));
            // A datagram may be empty.
            if (n < 0 || (n == 0 && !(channel instanceof DatagramChannel socket && socket.isBlocking()))) {
                String after = " after " + at + " of " + len + " bytes";
                throw n < 0
                        ? new EOFException("the stream ended" + after)
                        : new IOException("the channel gave nothing" + after + "; readFully needs one that blocks");
            }
            at += n;
        }
    }

    /**
     * Reads one whole datagram. A socket drops whatever does not fit the buffer that it is given, so it is always given
     * one that holds the longest. A datagram that cannot be stored is kept for the next read. The JDK reports an
     * empty one as -1, which would end the caller's read loop, so this gives 0.
     */
    private static int readDatagram(ByteSlice slice, DatagramChannel socket, long index, long most) throws IOException {
        long len = slice.length();
        ByteBuffer datagram = Datagrams.poll(socket);
        if (datagram == null) {
            if (Math.min(most, slice.capacity() - index) >= Datagrams.LONGEST && Staging.isTrusted(socket)) {
                return Math.max(0, readInPlace(slice, socket, index, Datagrams.LONGEST));
            }
            datagram = Staging.take(Datagrams.LONGEST);
            if (Transfers.readStaged(socket, datagram) <= 0) {
                Staging.giveBack(datagram);
                return 0;
            }
        }
        int n = datagram.position();
        try {
            checkUnchanged(slice.length() == len);
            if (n > most) {
                throw new IOException("a datagram of " + n + " bytes does not fit the " + most
                        + " that were left to fill; the next readFrom returns it");
            }
            if (n > slice.capacity() - index) {
                Builtins.grow(slice, n);
            }
            store(slice, index, datagram, 0, n);
        } catch (IOException | RuntimeException | Error e) {
            Datagrams.putBack(socket, datagram);
            throw e;
        }
        Staging.giveBack(datagram);
        return n;
    }

    /** Reads once, to an index within the length or at it. Even if it throws, the length then covers what came. */
    private static int read(Slice slice, ReadableByteChannel channel, long index, long most, boolean inPlace)
            throws IOException {
        if (channel instanceof FileChannel file && DirectFiles.isKnown(file)) {
            return readAligned(slice, file, index, most);
        }
        try {
            return inPlace ? readInPlace(slice, channel, index, most) : readStaged(slice, channel, index, most);
        } catch (IOException e) {
            if (channel instanceof FileChannel file && DirectFiles.recognise(file, e)) {
                return readAligned(slice, file, index, most);
            }
            throw e;
        }
    }

    private static int readInPlace(Slice slice, ReadableByteChannel channel, long index, long most) throws IOException {
        Chunk chunk = slice.chunk;
        long len = slice.length();
        long offset = slice.start + index;
        ChunkBuffers windows = chunk.buffers();
        ByteBuffer buffer = windows.take(offset, (int) Math.min(most, ChunkBuffers.LONGEST));
        int start = buffer.position();
        try {
            return channel.read(buffer);
        } catch (IllegalStateException e) {
            throw chunk.explain(e);
        } finally {
            int n = buffer.position() - start;
            windows.giveBack(offset, buffer);
            if (n > 0) {
                checkUnchanged(slice.chunk == chunk
                        && slice.start + index == offset
                        && slice.length() == len
                        && index + n <= slice.capacity());
                slice.setLength(Math.max(len, index + n));
            }
        }
    }

    private static int readStaged(Slice slice, ReadableByteChannel channel, long index, long most) throws IOException {
        long len = slice.length();
        ByteBuffer buffer = Staging.take(most);
        int result;
        try {
            result = Transfers.readStaged(channel, buffer);
        } finally {
            int n = buffer.position();
            if (n > 0) {
                checkUnchanged(slice.length() == len);
                store(slice, index, buffer, 0, n);
            }
        }
        Staging.giveBack(buffer);
        return result;
    }

    /** Reads one of the {@link DirectFiles}. Its position passes only the bytes that have been stored. */
    private static int readAligned(Slice slice, FileChannel file, long index, long most) throws IOException {
        int wanted = (int) Math.min(most, ChunkBuffers.LONGEST);
        int total = 0;
        // A read of a channel is atomic, so two threads must not both start from one position.
        synchronized (file) {
            for (int n = 1; n > 0 && total < wanted; total += n) {
                long position = file.position();
                ByteBuffer piece = DirectFiles.read(file, position);
                try {
                    n = Math.min(piece.remaining(), wanted - total);
                    store(slice, index + total, piece, piece.position(), n);
                } finally {
                    DirectFiles.giveBack(piece);
                }
                file.position(position + n);
            }
        }
        return total > 0 ? total : -1;
    }

    /** Copies bytes to an index within the length or at it, and raises the length to cover them. */
    private static void store(Slice slice, long index, ByteBuffer source, int sourceIndex, int n) {
        long len = slice.len();
        long newLen = index + n > len ? Builtins.makeRoom(slice, index + n - len) : len;
        ChunkBuffers.copy(source, sourceIndex, slice.chunk, slice.start + index, n);
        slice.setLength(newLen);
    }

    private static void checkWritable(Slice slice) {
        if (slice.chunk.segment().isReadOnly()) {
            throw new IllegalArgumentException("cannot read into a slice over read-only memory");
        }
    }

    /** A channel may run the user's code, as those of {@code Channels.newChannel} do, and that may do anything. */
    private static void checkUnchanged(boolean unchanged) {
        if (!unchanged) {
            throw new IllegalStateException("the slice was changed during a read into it");
        }
    }
}
