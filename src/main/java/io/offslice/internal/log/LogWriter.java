package io.offslice.internal.log;

import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.Classes;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.lang.foreign.MemoryLayout;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The one writer of a log.
 *
 * <p>An append copies its elements into a mapping, adds them to the {@link RunningSum}, and has {@link State} record
 * and publish the new length. The system writes those pages out in any order, so after a loss of power {@link Recovery}
 * believes only a length whose sum matches the elements. Forcing records a length below which it need not look.
 */
public final class LogWriter extends Log {
    static {
        Classes.initialise(Descriptor.class, FileHeader.class, Mapping.class);
    }

    /**
     * Its length is the step in which disk blocks are allocated. Writing 64 KiB delays an append by some tens of
     * microseconds, beside which the system calls themselves cost little.
     */
    private static final byte[] ZEROES = new byte[64 << 10];

    /**
     * Bytes by which allocation runs ahead of the appends. A store makes Linux allocate blocks for the whole aligned
     * unit of its page cache, which is up to 2 MiB with pages of 4 KiB.
     */
    private static final long AHEAD = 2 << 20;

    private final boolean shared;
    private final long generation;

    private long len;
    private long sum;

    /** The position up to which the file's blocks are allocated. */
    private long allocated;

    /** The position up to which {@link #memory} is safe to store to. */
    private long storable;

    private Chunk memory = Chunk.NONE;

    /** Guards the next two fields, and is taken before this object's monitor. Appends go on while it is held. */
    private final Object forcing = new Object();

    private long forcedLen;
    private @Nullable IOException forceFailure;

    private LogWriter(LogFile file, FileHeader header, boolean shared) throws IOException {
        super(file, header, shared);
        this.shared = shared;
        try {
            Recovery recovery = Recovery.of(file, state, elementSize);
            if (recovery.isOvertaken(state)) {
                throw hasAnotherWriter(file);
            }
            len = recovery.last().len();
            sum = recovery.last().sum();
            allocated = endOf(len);
            forcedLen = recovery.forced().len();
            generation = state.beginGeneration(len);
            // The repair must be on the disk before new elements take the place of a lost tail.
            force(recovery.last(), mappings.covering(allocated));
            file.syncDirectory();
        } catch (IOException | RuntimeException | Error e) {
            unmap();
            throw e;
        }
    }

    /** Opens or creates a log for this thread, or for all if it is {@code shared}. */
    public static LogWriter open(Path path, MemoryLayout layout, boolean shared) throws IOException {
        FileHeader header = new FileHeader(layout);
        LogFile file = new LogFile(path, true);
        try {
            if (!file.tryLockAsWriter()) {
                throw hasAnotherWriter(file);
            }
            if (header.isUnfinishedIn(file)) {
                header.create(file);
            }
            header.check(file);
            return new LogWriter(file, header, shared);
        } catch (IOException | RuntimeException | Error e) {
            abandon(file, e);
            throw e;
        }
    }

    /** Appends {@code count} elements from a chunk, and returns the new length. */
    public long append(Chunk source, long offset, long count) throws IOException {
        if (!shared) {
            return appendAlone(source, offset, count);
        }
        synchronized (this) {
            checkOpen();
            return appendAlone(source, offset, count);
        }
    }

    private long appendAlone(Chunk source, long offset, long count) throws IOException {
        if (count == 0) {
            return len;
        }
        checkStillTheWriter();
        long oldLen = len;
        long from = oldLen * elementSize;
        long to = from + count * elementSize;
        if (FileHeader.SIZE + to > storable) {
            allocate(FileHeader.SIZE + to);
        }
        Bulk.copy(source, offset, memory, FileHeader.SIZE + from, to - from);
        // The copy is summed and not the source, which another thread could change in between.
        long newSum = RunningSum.extend(sum, memory, FileHeader.SIZE, from, to);
        state.commit(oldLen, oldLen + count, newSum);
        sum = newSum;
        len = oldLen + count;
        return len;
    }

    /**
     * Makes the file's first {@code end} bytes safe to store to. A store into a hole on a full disk is a bus error,
     * where a write is an exception, so zeroes are written first.
     */
    private void allocate(long end) throws IOException {
        if (end > Mappings.MAX_FILE_SIZE) {
            throw file.failure("a log cannot grow beyond " + Mappings.MAX_FILE_SIZE + " bytes");
        }
        // Growing a file that was cut short would hide the loss behind a hole.
        file.checkSize(allocated);
        long stepEnd = Math.ceilDiv(end, ZEROES.length) * ZEROES.length;
        long target = Math.min(stepEnd + AHEAD, Mappings.fileSizeFor(stepEnd));
        try {
            memory = mappings.extendedTo(target).chunk;
            while (allocated < target) {
                int n = (int) (ZEROES.length - allocated % ZEROES.length);
                file.write(allocated, ZEROES, n);
                allocated += n;
            }
            storable = stepEnd;
        } catch (InterruptedIOException e) {
            throw e;
        } catch (IOException e) {
            IOException failure = file.failure("the log cannot grow to " + target + " bytes: " + e.getMessage());
            failure.initCause(e);
            throw failure;
        }
    }

    /** Returns when every append that has returned is on the disk. */
    public void force() throws IOException {
        synchronized (forcing) {
            Commit commit;
            Mapping mapping;
            synchronized (this) {
                checkOpen();
                file.checkSize(allocated);
                checkStillTheWriter();
                commit = new Commit(len, sum);
                if (commit.len() == forcedLen) {
                    return;
                }
                mapping = mappings.covering(endOf(len));
                mapping.retain();
            }
            try {
                force(commit, mapping);
            } finally {
                mapping.release();
            }
        }
    }

    private void force(Commit commit, Mapping mapping) throws IOException {
        // Linux reports a failed write once and then calls the page clean, so a second attempt would succeed falsely.
        if (forceFailure != null) {
            throw new IOException(file.path + ": an earlier force failed, so the disk may lack elements", forceFailure);
        }
        try {
            mapping.force(endOf(forcedLen), endOf(commit.len()));
            state.setForced(commit);
        } catch (IOException e) {
            forceFailure = e;
            throw e;
        }
        forcedLen = commit.len();
    }

    /** Other code in this process can drop the lock, by opening and closing the file. Two writers must not go on. */
    private void checkStillTheWriter() throws IOException {
        if (state.generation() != generation) {
            throw file.failure("another writer has taken over the log, or its header was overwritten");
        }
    }

    private static FileSystemException hasAnotherWriter(LogFile file) {
        return file.failure("the log already has a writer, in this process or another");
    }

    /** Forces the log and cuts the spare capacity off the file. It is closed even if forcing fails. */
    @Override
    public void close() throws IOException {
        synchronized (forcing) {
            synchronized (this) {
                if (isClosed()) {
                    return;
                }
                try (file) {
                    try {
                        force();
                    } finally {
                        unmap();
                    }
                    trim();
                }
            }
        }
    }

    private void trim() {
        try {
            file.truncate(endOf(len));
        } catch (IOException stillMapped) {
            // Windows does not shorten a file that is mapped anywhere. The format allows spare bytes at the end.
        }
    }
}
