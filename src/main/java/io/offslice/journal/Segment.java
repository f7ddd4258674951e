package io.offslice.journal;

import io.offslice.internal.log.LogFile;
import io.offslice.internal.log.Mapping;
import io.offslice.internal.memory.Chunk;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * One file of messages, open for writing. Its size never changes, so no mapping of it ever loses a page. Its disk blocks
 * are allocated before they are stored to, because a store into a hole on a full disk is a bus error.
 */
final class Segment implements Closeable {
    /** Bytes. The smallest page of any system. */
    private static final int PAGE = 4096;

    final LogFile file;

    /** Offsets in it are positions in the file. */
    final Chunk memory;

    private final Mapping mapping;

    /** The position up to which the file's blocks are allocated. All that lies beyond is zero. */
    private long allocated;

    private Segment(LogFile file, long size, long allocated) throws IOException {
        this.file = file;
        this.allocated = allocated;
        mapping = new Mapping(file, size);
        memory = mapping.chunk;
    }

    /** Makes a file of zeroes, and puts its name and size on the disk. If that fails, no file is left. */
    static Segment create(Directory directory, long number, long size) throws IOException {
        Path path = directory.segment(number);
        Files.deleteIfExists(path);
        LogFile file = new LogFile(path, true);
        try {
            file.truncate(size);
            file.sync();
            directory.sync();
            return new Segment(file, size, 0);
        } catch (IOException e) {
            LogFile.abandon(file, e);
            Files.deleteIfExists(path);
            throw cannotGrow(file, size, e);
        }
    }

    /** Opens a file whose frames end at an offset. */
    static Segment open(Path path, long size, long end) throws IOException {
        LogFile file = new LogFile(path, true);
        try {
            return new Segment(file, size, end);
        } catch (IOException | RuntimeException | Error e) {
            LogFile.abandon(file, e);
            throw e;
        }
    }

    /** Makes the first {@code end} bytes safe to store to, and returns how many are. */
    long allocate(long end) throws IOException {
        long storable = Math.min(Math.ceilDiv(end, LogFile.STEP) * LogFile.STEP, memory.size);
        long target = Math.min(storable + LogFile.AHEAD, memory.size);
        if (allocated < target) {
            // Writing to a file that was cut short would hide the loss behind a hole.
            checkSize();
            try {
                file.writeZeroes(allocated, target);
            } catch (IOException e) {
                throw cannotGrow(file, target, e);
            }
            allocated = target;
        }
        return allocated == memory.size ? memory.size : storable;
    }

    /** Allocates the rest of the file and takes its page faults, so that appends have neither to do. */
    void prepare() throws IOException {
        long firstEmptyPage = Math.ceilDiv(allocated, PAGE) * PAGE;
        allocate(memory.size);
        for (long at = firstEmptyPage; at < memory.size; at += PAGE) {
            memory.setLong(at, 0);
        }
    }

    private static IOException cannotGrow(LogFile file, long size, IOException cause) {
        if (cause instanceof InterruptedIOException) {
            return cause;
        }
        IOException failure =
                file.failure("the journal's file cannot grow to " + size + " bytes: " + cause.getMessage());
        failure.initCause(cause);
        return failure;
    }

    /** Zeroes what a lost tail has left after an offset, or a second loss of power could bring its frames back. */
    void eraseAfter(long end) throws IOException {
        Index.clearAfter(memory, end);
        byte[] found = new byte[LogFile.STEP];
        byte[] zeroes = new byte[LogFile.STEP];
        for (long at = end; at < memory.size; at += LogFile.STEP) {
            int n = file.read(at, found, LogFile.STEP);
            if (!Arrays.equals(found, 0, n, zeroes, 0, n)) {
                file.write(at, zeroes, n);
            }
        }
    }

    /** Checks that the file has been neither deleted nor cut short. */
    void checkIntact() throws IOException {
        file.checkNotDeleted();
        checkSize();
    }

    private void checkSize() throws IOException {
        if (file.size() < memory.size) {
            throw file.failure(Losses.CUT_SHORT);
        }
    }

    /** Returns when the first {@code end} bytes are on the disk. Only the pages that have changed cost anything. */
    void force(long end) throws IOException {
        mapping.force(0, end);
    }

    /** Closes and deletes a file that has no message. */
    void discard() throws IOException {
        close();
        Files.deleteIfExists(file.path);
    }

    @Override
    public void close() throws IOException {
        try (file) {
            mapping.release();
        }
    }
}
