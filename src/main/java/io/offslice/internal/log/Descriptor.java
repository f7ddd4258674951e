package io.offslice.internal.log;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.FileChannel;
import java.nio.channels.FileChannel.MapMode;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import org.jspecify.annotations.Nullable;

/**
 * An open file, which its users in this JVM share, and which is never closed while this JVM holds the writer's lock on
 * it. Its monitor guards its position.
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

    /** The descriptors of each file, by its key. This also keeps the garbage collector from closing them. */
    private static final Map<Object, List<Descriptor>> OPEN = new HashMap<>();

    /** The keys of the files that have idle descriptors, with the one that was looked at longest ago first. */
    private static final SequencedSet<Object> IDLE = new LinkedHashSet<>();

    /** Identifies the file, whatever its path. */
    final Object key;

    private final boolean writable;

    /** The same file, for what {@code java.io} cannot do. This kind of channel ignores interrupts. */
    private final @Nullable AsynchronousFileChannel companion;

    // Locks have channels of their own, because an interrupt can close the one that maps, which releases its locks.
    private final FileChannel sharedLocks = new FileInputStream(getFD()).getChannel();
    private final FileChannel exclusiveLocks = new FileOutputStream(getFD()).getChannel();

    /** Readers map through this, since a channel that can write would extend a file that is too short. */
    private FileChannel readOnly = new Unclosing(getFD()).getChannel();

    private int users;

    private Descriptor(Path path, boolean writable, Object key, @Nullable AsynchronousFileChannel companion)
            throws IOException {
        super(path.toFile(), writable ? "rw" : "r");
        this.writable = writable;
        this.key = key;
        this.companion = companion;
    }

    /** Opens a file, until {@link #release}. If it is to be written, it need not exist. */
    static Descriptor open(Path path, boolean writable) throws IOException {
        synchronized (JVM_WIDE) {
            if (writable && Files.notExists(path)) {
                Files.newOutputStream(path, CREATE, WRITE).close();
            }
            // The key is that of the file only if the path led to it both before and after the opening.
            for (Object key = FileNames.keyOf(path); ; key = FileNames.keyOf(path)) {
                for (Descriptor known : descriptorsOf(key)) {
                    if (!writable || known.canMapToWrite()) {
                        known.users++;
                        return known;
                    }
                }
                Descriptor opened = openAnew(path.toAbsolutePath(), writable, key);
                if (FileNames.leadsTo(path, key)) {
                    OPEN.putIfAbsent(key, new ArrayList<>());
                    descriptorsOf(key).add(opened);
                    opened.users = 1;
                    return opened;
                }
                opened.closeNow();
            }
        }
    }

    private static Descriptor openAnew(Path path, boolean writable, Object key) throws IOException {
        boolean spelt = FileNames.survivesAsText(path);
        if (spelt && !(writable && Platform.MAC)) {
            return new Descriptor(path, writable, key, null);
        }
        AsynchronousFileChannel companion = AsynchronousFileChannel.open(path, READ, writable ? WRITE : READ);
        try {
            Path name = spelt ? path : FileNames.ownLinkTo(key);
            if (name == null) {
                throw new FileSystemException(path.toString(), null, "the JVM's locale cannot spell the file's name");
            }
            return new Descriptor(name, writable, key, companion);
        } catch (IOException | RuntimeException | Error e) {
            companion.close();
            throw e;
        }
    }

    private static List<Descriptor> descriptorsOf(Object key) {
        return OPEN.getOrDefault(key, List.of());
    }

    /** An interrupt during {@link #map} ends this for good: the JDK gives a file only one channel that reads and writes. */
    boolean canMapToWrite() {
        return writable && getChannel().isOpen();
    }

    /** Users take turns, so that an interrupt of one does not break off the call of another. */
    synchronized MemorySegment map(boolean toWrite, long size, Arena lifetime) throws IOException {
        if (toWrite) {
            return getChannel().map(MapMode.READ_WRITE, 0, size, lifetime);
        }
        if (!readOnly.isOpen()) {
            readOnly = new Unclosing(getFD()).getChannel();
        }
        return readOnly.map(MapMode.READ_ONLY, 0, size, lifetime);
    }

    /** Returns when the file is on the disk. On macOS only a channel has the drive empty its cache. */
    void sync() throws IOException {
        if (companion != null && writable) {
            companion.force(true);
        } else {
            getFD().sync();
        }
    }

    /** Takes the writer's locks, unless this process or another has them. It adds those that it got to a list. */
    boolean tryLockAsWriter(List<FileLock> locks) throws IOException {
        synchronized (JVM_WIDE) {
            try {
                return keep(exclusiveLocks.tryLock(WRITER_BYTE, 1, false), locks)
                        && keep(sharedLocks.tryLock(MARKER_BYTE, 1, true), locks);
            } catch (OverlappingFileLockException heldInThisJvm) {
                return false;
            }
        }
    }

    private static boolean keep(@Nullable FileLock lock, List<FileLock> locks) {
        return lock != null && locks.add(lock);
    }

    /** Ends one use of this descriptor, and releases the locks that the user took. */
    void release(List<FileLock> locks) throws IOException {
        synchronized (JVM_WIDE) {
            for (FileLock lock : locks.reversed()) {
                lock.release();
            }
            users--;
            closeIdle(key);
            // A writer of another class loader closes unseen, so each release also looks at one other file.
            if (!IDLE.isEmpty()) {
                closeIdle(IDLE.getFirst());
            }
        }
    }

    /** Closes the descriptors of a file that have no user, unless it has a writer in this JVM. */
    private static void closeIdle(Object key) throws IOException {
        IDLE.remove(key);
        List<Descriptor> all = descriptorsOf(key);
        for (int i = all.size() - 1; i >= 0; i--) {
            if (all.get(i).users == 0) {
                if (all.get(i).hasWriterInThisJvm()) {
                    IDLE.add(key);
                    return;
                }
                Descriptor idle = all.remove(i);
                if (all.isEmpty()) {
                    OPEN.remove(key);
                }
                idle.closeNow();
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
        try (companion) {
            super.close();
        }
    }

    /** Does nothing. The file's channel calls this when an interrupt closes it, and the descriptor must stay open. */
    @Override
    public void close() {}

    /** The source of a channel that leaves the descriptor open when an interrupt closes it. */
    private static final class Unclosing extends FileInputStream {
        Unclosing(FileDescriptor descriptor) {
            super(descriptor);
        }

        @Override
        public void close() {}
    }
}
