package io.offslice.internal.log;

import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.Classes;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.lang.foreign.MemoryLayout;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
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
        Classes.initialise(Platform.class, Descriptor.class, LogFile.class, FileHeader.class, Mapping.class);
    }

    private final boolean shared;
    private final long generation;
    private final Claim claim;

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
        super(file, header);
        this.shared = shared;
        try {
            claim = Claim.own(file.key());
            Claim found = state.claim();
            // This process has no writer, or the JDK would have refused the lock.
            if (!found.equals(claim) && found.holds(file.key())) {
                throw file.failure("the log already has a writer, in process " + found.pid());
            }
            Recovery recovery = Recovery.of(file, state, elementSize);
            if (recovery.isOvertaken(state)) {
                throw hasAnotherWriter(file);
            }
            len = recovery.last().len();
            sum = recovery.last().sum();
            allocated = endOf(len);
            forcedLen = recovery.forced().len();
            state.setClaim(claim);
            generation = state.beginGeneration(len);
            saveRepair(recovery);
        } catch (IOException | RuntimeException | Error e) {
            unmap();
            throw e;
        }
    }

    /** The repair must be on the disk before new elements take the place of a lost tail. */
    private void saveRepair(Recovery recovery) throws IOException {
        try {
            if (len > forcedLen) {
                // The last writer's force may have failed, and left these elements in the page cache alone.
                file.rewrite(endOf(forcedLen), endOf(len));
                checkSum(recovery.forced(), recovery.last());
            }
            force(recovery.last(), mappings.covering(allocated));
            file.syncDirectory();
        } catch (IOException | RuntimeException | Error e) {
            withdrawClaim();
            throw e;
        }
    }

    /** Opens or creates a log. Unless it is {@code shared}, only one thread appends. */
    public static LogWriter open(Path path, MemoryLayout layout, boolean shared) throws IOException {
        FileHeader header = new FileHeader(layout);
        if (Files.notExists(path)) {
            Description.checkNames(layout);
        }
        return open(new LogFile(path, true), header, shared);
    }

    /** Takes over a file, and closes it if it fails. */
    static LogWriter open(LogFile file, FileHeader header, boolean shared) throws IOException {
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
            LogFile.abandon(file, e);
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

    /** Makes the file's first {@code end} bytes safe to store to, by writing zeroes in the place of holes. */
    private void allocate(long end) throws IOException {
        if (end > Mappings.MAX_FILE_SIZE) {
            throw file.failure("a log cannot grow beyond " + Mappings.MAX_FILE_SIZE + " bytes");
        }
        // Growing a file that was cut short would hide the loss behind a hole.
        long size = file.checkSize(allocated);
        long stepEnd = Math.ceilDiv(end, LogFile.STEP) * LogFile.STEP;
        long target = Math.min(stepEnd + LogFile.AHEAD, Mappings.fileSizeFor(stepEnd));
        if (target > memory.size) {
            file.checkNotDeleted();
        } else {
            file.checkNotDeletedQuickly(size);
        }
        try {
            file.writeZeroes(allocated, target);
            memory = mappings.extendedTo(target).chunk;
        } catch (IOException e) {
            throw refusal(e, size, target);
        }
        allocated = Math.max(allocated, target);
        storable = stepEnd;
    }

    /** Gives back the space that a failed growth took, which other files need, and returns what to throw. */
    private IOException refusal(IOException cause, long size, long target) {
        try {
            file.truncate(allocated);
            file.truncate(size);
        } catch (IOException stillMapped) {
            cause.addSuppressed(stillMapped);
        }
        if (cause instanceof InterruptedIOException) {
            return cause;
        }
        IOException failure = file.failure("the log cannot grow to " + target + " bytes: " + cause.getMessage());
        failure.initCause(cause);
        return failure;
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
                mapping = mappings.covering(endOf(len));
                mapping.retain();
            }
            try {
                if (commit.len() != forcedLen) {
                    force(commit, mapping);
                }
            } finally {
                mapping.release();
            }
            file.checkNotDeleted();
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

    /** Whoever else has changed the header has changed the elements too, and to go on would leave a gap or a mixture. */
    private void checkStillTheWriter() throws IOException {
        if (state.generation() != generation || state.published() != len) {
            throw file.failure("another writer has taken over the log, or the file was overwritten");
        }
    }

    private void withdrawClaim() throws IOException {
        if (file.size() >= FileHeader.SIZE && state.claim().equals(claim)) {
            state.setClaim(Claim.none());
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
                        // Windows does not shorten a file that is mapped.
                        mappings.release();
                        trim();
                    } finally {
                        try {
                            withdrawClaim();
                        } finally {
                            unmap();
                        }
                    }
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
