package io.offslice.internal.log;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileLock;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A log's calls to the file system, made so that an interrupt closes nothing. It closes a {@code FileChannel}, so only
 * {@link #map}, for which the JDK has no other way, uses one. Any thread may make any call.
 *
 * <p>It is not final, so that a test can follow what reaches the disk.
 */
public class LogFile implements Closeable {
    /**
     * Bytes. The step in which disk blocks are allocated, and in which files are read. Writing 64 KiB delays an append by
     * some tens of microseconds, beside which the system calls themselves cost little.
     */
    public static final int STEP = 64 << 10;

    /**
     * Bytes by which allocation must run ahead of stores. A store makes Linux allocate blocks for the whole aligned unit
     * of its page cache, which is up to 2 MiB with pages of 4 KiB.
     */
    public static final long AHEAD = 2 << 20;

    private static final byte[] ZEROES = new byte[STEP];

    /** An interrupt seldom falls within the microseconds of one attempt, so this many in a row will not stop soon. */
    private static final int MAP_ATTEMPTS = 8;

    /** About how long it takes to map a file. */
    private static final long MAP_NANOS = 20_000;

    /** As the user gave it. */
    public final Path path;

    private final boolean writable;
    private final Descriptor file;
    private final LiveName name;
    private final List<FileLock> locks = new ArrayList<>();

    /** The descriptor whose channel maps: {@link #file}, until an interrupt has closed that one's channel. */
    private Descriptor mapper;

    private volatile boolean closed;

    /** Opens a file. If it is to be written, it need not exist. */
    public LogFile(Path path, boolean writable) throws IOException {
        this.path = path;
        this.writable = writable;
        if (!path.getFileSystem().equals(FileSystems.getDefault())) {
            throw new UnsupportedOperationException("a log must be in the default file system: " + path.toUri());
        }
        file = Descriptor.open(path, writable);
        name = new LiveName(path, file.key);
        mapper = file;
    }

    /** What identifies the file, whatever its path. */
    Object key() {
        return file.key;
    }

    /** Takes the writer's lock until {@link #close}, unless this process or another has it. */
    synchronized boolean tryLockAsWriter() throws IOException {
        return descriptor().tryLockAsWriter(locks);
    }

    /** Other users may keep the descriptor open after this one has closed. */
    private Descriptor descriptor() throws IOException {
        if (closed) {
            throw failure("the file is closed");
        }
        return file;
    }

    public long size() throws IOException {
        return descriptor().length();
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
    public int read(long position, byte[] target, int n) throws IOException {
        synchronized (file) {
            descriptor().seek(position);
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
    }

    public void write(long position, byte[] source, int n) throws IOException {
        synchronized (file) {
            descriptor().seek(position);
            file.write(source, 0, n);
        }
    }

    /** Gives a range its disk blocks. A store into a hole on a full disk is a bus error, where this is an exception. */
    public void writeZeroes(long from, long to) throws IOException {
        for (long at = from; at < to; ) {
            int n = (int) Math.min(STEP - at % STEP, to - at);
            write(at, ZEROES, n);
            at += n;
        }
    }

    /**
     * Writes a range again. When Linux has failed to write a page it calls the page clean, so that a later sync skips it.
     * It may also drop the page, so check the range after this and not before.
     */
    public void rewrite(long from, long to) throws IOException {
        byte[] buffer = new byte[Math.clamp(to - from, 0, STEP)];
        for (long at = from; at < to; at += STEP) {
            int n = (int) Math.min(STEP, to - at);
            if (read(at, buffer, n) < n) {
                throw cutShort(to);
            }
            write(at, buffer, n);
        }
    }

    public void truncate(long size) throws IOException {
        synchronized (file) {
            descriptor().setLength(size);
        }
    }

    public void sync() throws IOException {
        descriptor().sync();
    }

    /** Puts the file's name on the disk, which syncing the file need not do. */
    public void syncDirectory() throws IOException {
        Path directory = path.toRealPath().getParent();
        if (directory == null || !syncDirectory(directory)) {
            // Journalling file systems then save a new file's name with it.
            sync();
        }
    }

    /**
     * Puts a directory's names on the disk, and returns whether it could. Opening a directory takes a POSIX system and
     * permission to list it, and some file systems refuse to sync one.
     */
    public static boolean syncDirectory(Path directory) {
        // This kind of channel ignores interrupts, and forcing it starts no thread.
        try (AsynchronousFileChannel channel = AsynchronousFileChannel.open(directory)) {
            channel.force(true);
            return true;
        } catch (IOException refused) {
            return false;
        }
    }

    /** Throws if the file has no name left, so that it will be gone once it is closed. Only Linux can tell. */
    public void checkNotDeleted() throws IOException {
        var _ = name.current();
    }

    /** As {@link #checkNotDeleted}, with no garbage. It overlooks a replacement that has this file's size. */
    void checkNotDeletedQuickly(long size) throws IOException {
        if (!name.leadsToFileOf(size)) {
            checkNotDeleted();
        }
    }

    /** Maps the first {@code size} bytes. A shorter file is extended with a hole if writable, and refused if not. */
    synchronized MemorySegment map(long size, Arena lifetime) throws IOException {
        var _ = descriptor();
        boolean interrupted = false;
        try {
            for (int attempt = 0; attempt < MAP_ATTEMPTS; attempt++) {
                interrupted |= Thread.interrupted();
                // An interrupt during the call costs a descriptor, so there is no attempt amid a stream of them.
                if (interrupted && isInterruptedSoon()) {
                    continue;
                }
                if (writable && !mapper.canMapToWrite()) {
                    replaceMapper();
                }
                try {
                    return mapper.map(writable, size, lifetime);
                } catch (ClosedChannelException closedByInterrupt) {
                    // The next attempt has another channel.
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
        Path now = name.current();
        if (!FileNames.leadsTo(now, key())) {
            throw failure("the path names another file now, so the log cannot be mapped again after an interrupt");
        }
        Descriptor old = mapper;
        mapper = Descriptor.open(now, writable);
        releaseUnlessMain(old);
    }

    @SuppressWarnings("ReferenceEquality") // A descriptor is equal only to itself.
    private void releaseUnlessMain(Descriptor descriptor) throws IOException {
        if (descriptor != file) {
            descriptor.release(List.of());
        }
    }

    public FileSystemException failure(String reason) {
        return new FileSystemException(path.toString(), null, reason);
    }

    FileSystemException cutShort(long needed) throws IOException {
        return failure("the log is cut short: it needs " + needed + " bytes, and the file has " + size());
    }

    /** Undoes an opening that has failed. */
    public static void abandon(Closeable opened, Throwable failure) {
        try {
            opened.close();
        } catch (IOException e) {
            failure.addSuppressed(e);
        }
    }

    @Override
    public synchronized void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try {
            releaseUnlessMain(mapper);
        } finally {
            file.release(locks);
        }
    }
}
