package io.offslice.internal.log;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel.MapMode;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Objects;

/**
 * A log's calls to the file system, made so that an interrupt closes nothing. It closes a {@code FileChannel}, so only
 * {@link #map}, for which the JDK has no other way, uses one. For one thread at a time.
 */
final class LogFile implements Closeable {
    /** An interrupt seldom falls within the microseconds of one attempt, so this many in a row will not stop soon. */
    private static final int MAP_ATTEMPTS = 8;

    /** About how long it takes to map a file. */
    private static final long MAP_NANOS = 20_000;

    final Path path;

    private final boolean writable;
    private final Descriptor file;

    /** The descriptor whose channel maps: {@link #file}, until an interrupt has closed that one's channel. */
    private Descriptor mapper;

    LogFile(Path path, boolean writable) throws IOException {
        this.path = path;
        this.writable = writable;
        file = Descriptor.open(path, writable);
        mapper = file;
    }

    boolean tryLockAsWriter() throws IOException {
        return file.tryLockAsWriter();
    }

    long size() throws IOException {
        return file.length();
    }

    /** Returns the file's size, which must be at least {@code needed} bytes. */
    long checkSize(long needed) throws IOException {
        long size = size();
        if (size < needed) {
            throw cutShort(needed);
        }
        return size;
    }

    /** Reads {@code n} bytes, or up to the end of the file, and returns how many. */
    int read(long position, byte[] target, int n) throws IOException {
        file.seek(position);
        int done = 0;
        while (done < n) {
            int count = file.read(target, done, n - done);
            if (count < 0) {
                break;
            }
            done += count;
        }
        return done;
    }

    void write(long position, byte[] source, int n) throws IOException {
        file.seek(position);
        file.write(source, 0, n);
    }

    void truncate(long size) throws IOException {
        file.setLength(size);
    }

    void sync() throws IOException {
        file.getFD().sync();
    }

    /** Puts the file's name on the disk, which syncing the file need not do. Only POSIX systems can open a directory. */
    void syncDirectory() throws IOException {
        Path directory = path.toRealPath().getParent();
        if (directory != null
                && path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            // This kind of channel ignores interrupts, and forcing it starts no thread.
            try (AsynchronousFileChannel channel = AsynchronousFileChannel.open(directory)) {
                channel.force(true);
            }
        }
    }

    /** Maps the first {@code size} bytes. A shorter file is extended with a hole if writable, and refused if not. */
    MemorySegment map(long size, Arena lifetime) throws IOException {
        boolean interrupted = false;
        try {
            for (int attempt = 0; attempt < MAP_ATTEMPTS; attempt++) {
                interrupted |= Thread.interrupted();
                // An interrupt during the call costs a descriptor, so there is no attempt amid a stream of them.
                if (interrupted && isInterruptedSoon()) {
                    continue;
                }
                if (!mapper.getChannel().isOpen()) {
                    replaceMapper();
                }
                try {
                    return mapper.getChannel()
                            .map(writable ? MapMode.READ_WRITE : MapMode.READ_ONLY, 0, size, lifetime);
                } catch (ClosedChannelException closedByInterrupt) {
                    interrupted = true;
                }
            }
            throw new InterruptedIOException(
                    path + ": the thread was interrupted in each of " + MAP_ATTEMPTS + " attempts to map the log");
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static boolean isInterruptedSoon() {
        long start = System.nanoTime();
        while (System.nanoTime() - start < MAP_NANOS) {
            Thread.onSpinWait();
        }
        return Thread.interrupted();
    }

    private void replaceMapper() throws IOException {
        if (!Objects.equals(Descriptor.keyOf(path), file.key)) {
            throw failure("the path names another file now, so the log cannot be mapped again after an interrupt");
        }
        Descriptor old = mapper;
        mapper = Descriptor.open(path, writable);
        releaseUnlessMain(old);
    }

    @SuppressWarnings("ReferenceEquality") // A descriptor is equal only to itself.
    private void releaseUnlessMain(Descriptor descriptor) throws IOException {
        if (descriptor != file) {
            descriptor.release();
        }
    }

    FileSystemException failure(String reason) {
        return new FileSystemException(path.toString(), null, reason);
    }

    FileSystemException cutShort(long needed) throws IOException {
        return failure("the log is cut short: it needs " + needed + " bytes, and the file has " + size());
    }

    @Override
    public void close() throws IOException {
        try {
            releaseUnlessMain(mapper);
        } finally {
            file.release();
        }
    }
}
