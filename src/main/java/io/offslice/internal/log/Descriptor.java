package io.offslice.internal.log;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An open file that is never closed while this JVM holds the writer's lock on it.
 *
 * <p>POSIX drops all of a process's locks on a file when the process closes <em>any</em> descriptor of that file. So a
 * descriptor that is no longer needed stays idle until the writer has gone, and serves later openings meanwhile.
 *
 * <p>The writer may have come by another path or from another class loader. What knows of them all is the JDK's table
 * of locks, which refuses a lock that overlaps another of this JVM. The writer therefore also takes a shared lock on a
 * marker byte, and trying for that one finds the writer without ever being in the way of another process.
 */
final class Descriptor extends RandomAccessFile {
    /** Beyond any element, since a lock on Windows keeps readers from the bytes that it covers. */
    private static final long WRITER_BYTE = 1L << 62;

    private static final long MARKER_BYTE = WRITER_BYTE + 1;

    /** Held while locking or closing. A literal is one object in all class loaders, so this text must never change. */
    private static final Object JVM_WIDE = "The monitor of the file locks of all slice logs";

    /** Keeps the garbage collector from closing the descriptor of a log that was never closed. */
    private static final Set<Descriptor> IN_USE = new HashSet<>();

    private static final List<Descriptor> IDLE = new ArrayList<>();

    /** Identifies the file, whatever its path. Null where the system does not say. */
    final @Nullable Object key;

    private final boolean writable;

    // Locks have channels of their own, because an interrupt can close the one that maps, which releases its locks.
    private final FileChannel sharedLocks = new FileInputStream(getFD()).getChannel();
    private final FileChannel exclusiveLocks = new FileOutputStream(getFD()).getChannel();
    private final List<FileLock> locks = new ArrayList<>();

    private Descriptor(Path path, boolean writable, @Nullable Object key) throws IOException {
        super(path.toFile(), writable ? "rw" : "r");
        this.writable = writable;
        this.key = key != null ? key : keyOf(path);
    }

    /** Opens a file. If it is to be written, it need not exist. */
    static Descriptor open(Path path, boolean writable) throws IOException {
        Object key = writable && Files.notExists(path) ? null : keyOf(path);
        synchronized (JVM_WIDE) {
            Descriptor descriptor = takeIdle(key, writable);
            if (descriptor == null) {
                descriptor = new Descriptor(path, writable, key);
            }
            IN_USE.add(descriptor);
            return descriptor;
        }
    }

    /** Throws {@link NoSuchFileException} if there is no file, and refuses a pipe, whose opening could block. */
    static @Nullable Object keyOf(Path path) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw new FileSystemException(path.toString(), null, "not a log: it is not a regular file");
        }
        return attributes.fileKey();
    }

    private static @Nullable Descriptor takeIdle(@Nullable Object key, boolean writable) {
        for (int i = 0; key != null && i < IDLE.size(); i++) {
            Descriptor idle = IDLE.get(i);
            if (key.equals(idle.key)
                    && idle.writable == writable
                    && idle.getChannel().isOpen()) {
                return IDLE.remove(i);
            }
        }
        return null;
    }

    /** Takes the writer's lock until {@link #release}, unless this process or another has it. */
    boolean tryLockAsWriter() throws IOException {
        synchronized (JVM_WIDE) {
            try {
                return keep(exclusiveLocks.tryLock(WRITER_BYTE, 1, false))
                        && keep(sharedLocks.tryLock(MARKER_BYTE, 1, true));
            } catch (OverlappingFileLockException heldInThisJvm) {
                return false;
            }
        }
    }

    private boolean keep(@Nullable FileLock lock) {
        return lock != null && locks.add(lock);
    }

    /** Gives up this descriptor and its locks, and closes every idle descriptor whose file has no writer here. */
    void release() throws IOException {
        synchronized (JVM_WIDE) {
            while (!locks.isEmpty()) {
                locks.removeLast().release();
            }
            IN_USE.remove(this);
            IDLE.add(this);
            for (int i = IDLE.size() - 1; i >= 0; i--) {
                if (!IDLE.get(i).hasWriterInThisJvm()) {
                    IDLE.remove(i).closeNow();
                }
            }
        }
    }

    private boolean hasWriterInThisJvm() {
        try (FileLock _ = sharedLocks.tryLock(MARKER_BYTE, 1, true)) {
            return false;
        } catch (OverlappingFileLockException heldInThisJvm) {
            return true;
        } catch (IOException fileSystemWithoutLocks) {
            return false;
        }
    }

    private void closeNow() throws IOException {
        super.close();
    }

    /** Does nothing. The file's channel calls this when an interrupt closes it, and the descriptor must stay open. */
    @Override
    public void close() {}
}
