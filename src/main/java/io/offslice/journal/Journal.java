package io.offslice.journal;

import com.google.errorprone.annotations.CheckReturnValue;
import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.internal.log.LogFile;
import io.offslice.internal.log.LogWriter;
import io.offslice.internal.log.OpenFiles;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.OutOfLine;
import io.offslice.internal.memory.SliceAccess;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The one writer of a directory of numbered messages of any length. It starts a new file when one is full, deletes old
 * ones, and has {@linkplain JournalReader readers} in any process.
 *
 * {@snippet :
 * try (var journal = Journal.builder(directory).retainBytes(10L << 30).open(arena);
 *         var message = ByteSlice.nil(arena).appendUtf8("buy 100")) {
 *     long sequence = journal.append(System.currentTimeMillis(), message);
 *     journal.force();
 * }
 * }
 *
 * <p>An append that has returned survives the death of its process. It survives a loss of power once {@link #force} has
 * returned. After either, the journal holds only whole messages, in order and with no gap.
 *
 * <p>A journal belongs to the threads of its arena, and closes with it. With a shared arena any thread may call any
 * method: appends take turns, and go on while another thread forces or deletes. An interrupt does not close the journal.
 * Any method may throw the following, and has then changed nothing.
 *
 * <ul>
 *   <li>{@link IllegalStateException} if the journal, its arena or a slice that is passed in is closed
 *   <li>{@link WrongThreadException} if one of their arenas is confined to another thread
 * </ul>
 *
 * @since 0.3.0
 */
public final class Journal implements Closeable {
    /** The length of the longest message, 1 GiB. */
    public static final int MAX_MESSAGE_BYTES = 1 << 30;

    private final Path path;
    private final Closeable lock;
    private final OpenFiles openFiles;

    /** Its monitor guards it, unless the arena is confined. */
    private final Appender appender;

    private final SliceAccess slices = SliceAccess.get();

    /** The thread of a confined arena, or null. */
    private final @Nullable Thread owner;

    private boolean closed;

    private Journal(Path path, Closeable lock, Appender appender, SliceArena arena) {
        this.path = path;
        this.lock = lock;
        this.appender = appender;
        openFiles = OpenFiles.of(arena);
        owner = arena.isShared() ? null : Thread.currentThread();
    }

    /**
     * Starts to describe a journal.
     *
     * @param directory a directory of the default file system. It may hold other files, which are left alone
     * @return a builder with the default options
     */
    @CheckReturnValue
    public static Builder builder(Path directory) {
        return new Builder(directory);
    }

    /**
     * Opens a journal to read, in any process, whether or not it has a writer. It takes time in proportion to what has
     * not been forced. If the directory has no journal yet, the reader waits for one.
     *
     * @param directory a directory of the default file system
     * @param arena the arena of the views that the reader will fill
     * @return a reader at the oldest message, which the caller closes
     * @throws NoSuchFileException if there is no such directory
     * @throws IOException if the journal's head is missing, damaged or of a newer version
     */
    @CheckReturnValue
    public static JournalReader openReader(Path directory, SliceArena arena) throws IOException {
        return new JournalReader(new Directory(directory), arena);
    }

    /**
     * Appends all of a slice, as {@link #append(long, ByteSlice, long, long)} does.
     *
     * @param time any number, by which readers can search. It may be less than an earlier one
     * @param bytes a slice of any arena
     * @return the message's sequence number
     * @throws IOException if the disk is full or fails, or work in the background has failed
     * @throws IllegalArgumentException if the message is longer than {@link #MAX_MESSAGE_BYTES}
     */
    public long append(long time, ByteSlice bytes) throws IOException {
        return append(time, bytes, 0, bytes.len());
    }

    /**
     * Copies {@code [from, to)} of a slice to the end of the journal, and publishes it as one message, which may be
     * empty. It makes no garbage unless it starts a new file. If it throws, no message has been added, and it can be
     * tried again.
     *
     * @param time any number, by which readers can search. It may be less than an earlier one
     * @param bytes a slice of any arena
     * @param from the first index
     * @param to the index after the last
     * @return the message's sequence number. The first is 0
     * @throws IOException if the disk is full or fails, work in the background has failed, or another writer has taken
     *     over
     * @throws IndexOutOfBoundsException unless {@code 0 <= from <= to <= bytes.len()}
     * @throws IllegalArgumentException if the message is longer than {@link #MAX_MESSAGE_BYTES}
     */
    public long append(long time, ByteSlice bytes, long from, long to) throws IOException {
        long offset = slices.checkRange(bytes, from, to);
        if (to - from > MAX_MESSAGE_BYTES) {
            throw OutOfLine.build(() -> new IllegalArgumentException("a message of " + (to - from)
                    + " bytes is longer than a journal's limit of " + MAX_MESSAGE_BYTES + "; split it"));
        }
        Chunk source = slices.chunk(bytes);
        if (isOwner() && !closed) {
            return appender.append(time, source, offset, (int) (to - from));
        }
        synchronized (appender) {
            checkAccess();
            return appender.append(time, source, offset, (int) (to - from));
        }
    }

    /** {@return the number of the oldest message, or {@link #nextSequence} if there is none} */
    public long firstSequence() {
        checkAccess();
        return appender.firstSequence();
    }

    /** {@return the number that the next message will have} */
    public long nextSequence() {
        synchronized (appender) {
            checkAccess();
            return appender.nextSequence();
        }
    }

    /**
     * Deletes each file whose messages all have lower numbers, apart from the file that takes appends. Readers that are
     * in such a file can finish it.
     *
     * @param sequence the first message that must be kept
     * @throws IOException if the disk fails, or a file cannot be deleted
     */
    public void deleteBefore(long sequence) throws IOException {
        checkAccess();
        appender.deleteBefore(sequence);
    }

    /**
     * Returns when every append that has returned is on the disk, where it survives a loss of power.
     *
     * @throws IOException if the disk fails, after which every later call throws too; if work in the background has
     *     failed; or if a file has been deleted, cut short or taken over by another writer
     */
    public void force() throws IOException {
        Background.Work forcing;
        synchronized (appender) {
            checkAccess();
            forcing = appender.forcing();
        }
        forcing.run();
    }

    /**
     * {@linkplain #force Forces} and closes the journal, and lets the next writer in. It waits for work that is running
     * in the background, but not for work that is queued. A second call does nothing.
     *
     * @throws IOException if forcing fails. The journal is closed all the same
     * @throws WrongThreadException if the arena is confined to another thread, which is alive
     */
    @Override
    public void close() throws IOException {
        openFiles.checkMayClose();
        synchronized (appender) {
            if (!closed) {
                closed = true;
                openFiles.remove(this);
                try (lock) {
                    appender.close();
                }
            }
        }
    }

    /** Returns the directory, such as {@code Journal[orders]}. */
    @Override
    public String toString() {
        return "Journal[" + path + (closed ? ", closed]" : "]");
    }

    @SuppressWarnings("ReferenceEquality") // A thread is equal only to itself.
    private boolean isOwner() {
        return owner == Thread.currentThread();
    }

    private void checkAccess() {
        if (closed) {
            throw OutOfLine.build(() -> new IllegalStateException("the journal " + path + " is closed"));
        }
        checkThread();
    }

    private void checkThread() {
        if (owner != null && !isOwner()) {
            throw OutOfLine.build(() ->
                    new WrongThreadException("the arena of the journal " + path + " is confined to another thread"));
        }
    }

    /**
     * The options of a journal's writer. None is stored, so they may differ from the last writer's.
     *
     * @since 0.3.0
     */
    public static final class Builder {
        /** Bytes. Large enough to make rolls rare, and small enough to force in a fraction of a second. */
        private static final long DEFAULT_SEGMENT_BYTES = 64 << 20;

        /** Bytes. One page, half of which is the header. */
        private static final long MIN_SEGMENT_BYTES = 4 << 10;

        /** Bytes. The index has 32 bits for an offset. */
        private static final long MAX_SEGMENT_BYTES = 4L << 30;

        private final Path directory;
        private long segmentBytes = DEFAULT_SEGMENT_BYTES;
        private long retainBytes = Long.MAX_VALUE;
        private @Nullable Executor executor;

        private Builder(Path directory) {
            this.directory = Objects.requireNonNull(directory, "directory");
        }

        /**
         * Sets the size of a file. A message that does not fit in an empty one gets a file of its own.
         *
         * @param bytes from 4 KiB to 4 GiB, which is rounded down to a multiple of 8. The default is 64 MiB
         * @return this builder
         * @throws IllegalArgumentException if the size is outside that range
         */
        public Builder segmentBytes(long bytes) {
            if (bytes < MIN_SEGMENT_BYTES || bytes > MAX_SEGMENT_BYTES) {
                throw new IllegalArgumentException("segmentBytes must be from " + MIN_SEGMENT_BYTES + " to "
                        + MAX_SEGMENT_BYTES + ", not " + bytes);
            }
            segmentBytes = bytes & -Long.BYTES;
            return this;
        }

        /**
         * Has the oldest files deleted, on opening and after each roll, while the files' sizes add up to more than this.
         * The file that takes appends counts in full, and always stays. One that is made ahead does not count.
         *
         * @param bytes 0 or more. The default keeps everything
         * @return this builder
         * @throws IllegalArgumentException if the size is negative
         */
        public Builder retainBytes(long bytes) {
            if (bytes < 0) {
                throw new IllegalArgumentException("retainBytes must be 0 or more, not " + bytes);
            }
            retainBytes = bytes;
            return this;
        }

        /**
         * Has an executor make the next file ahead of time, and force and delete old ones, so that appends do not wait
         * for the disk. If it falls behind, refuses a task or shuts down, {@code append} does that work, as it does
         * without one. A failure there is thrown once, by the next {@code append}, {@code force} or {@code close}.
         *
         * @param executor runs up to two tasks at once. The journal never shuts it down
         * @return this builder
         */
        public Builder background(Executor executor) {
            this.executor = Objects.requireNonNull(executor, "executor");
            return this;
        }

        /**
         * Opens the journal as its one writer, and creates it and its directory if need be. It checks and forces what
         * the last writer left unforced.
         *
         * @param arena says which threads may use the journal, and closes it at the latest
         * @return the writer, which the caller closes
         * @throws IOException if the journal has a writer already, its head is missing, damaged or of a newer version,
         *     or a file that was taking appends is missing or cut short. The journal is then left as it was
         */
        @CheckReturnValue
        public Journal open(SliceArena arena) throws IOException {
            try (ByteSlice probe = ByteSlice.nil(arena)) {
                SliceAccess.get().checkReadable(probe);
            }
            Directory files = new Directory(directory);
            files.create();
            Closeable lock = LogWriter.open(files.lock(), Chunk.BYTE, true);
            Appender appender;
            try {
                appender = new Appender(new Options(files, segmentBytes, retainBytes, executor), arena);
            } catch (IOException | RuntimeException | Error e) {
                LogFile.abandon(lock, e);
                throw e;
            }
            Journal journal = new Journal(directory, lock, appender, arena);
            journal.openFiles.add(journal);
            try {
                appender.start();
                return journal;
            } catch (IOException | RuntimeException | Error e) {
                LogFile.abandon(journal, e);
                throw e;
            }
        }
    }
}
