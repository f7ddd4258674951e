package io.offslice.journal;

import io.offslice.internal.log.LogFile;
import io.offslice.internal.log.Mapping;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Moves a journal's {@link Checkpoint}: its end by forcing segments, and its start by deleting them. This object's
 * monitor is held while the disk works, and appends go on meanwhile.
 *
 * <p>A segment is deleted only once a checkpoint on the disk has a later one as its oldest. That one's header is on the
 * disk too, so the sequence numbers survive the deletion of every message.
 */
final class Checkpoints implements Closeable {
    /** A segment that a roll has left, and the one that it went to. */
    private record Full(Segment segment, Position end, Segment next, SegmentHeader nextHeader) {}

    final Head head;

    private final Directory directory;
    private final LogFile headFile;
    private final Mapping headMapping;
    private final Queue<Full> full = new ConcurrentLinkedQueue<>();

    /** The one on the disk. */
    private volatile Checkpoint last;

    /** As in the checkpoint, which learns of a deletion only when it is next stored. */
    private long undeleted;

    private @Nullable IOException forceFailure;
    private boolean closed;

    Checkpoints(Directory directory) throws IOException {
        this.directory = directory;
        headFile = new LogFile(directory.head(), true);
        Mapping mapping = null;
        try {
            mapping = Head.map(headFile);
            head = new Head(headFile.path, mapping.chunk);
            last = head.checkpoint();
        } catch (IOException | RuntimeException | Error e) {
            if (mapping != null) {
                mapping.release();
            }
            LogFile.abandon(headFile, e);
            throw e;
        }
        headMapping = mapping;
        undeleted = last.undeleted();
    }

    Checkpoint last() {
        return last;
    }

    /** Records on the disk that a writer starts at a place, and returns its generation. */
    long beginGeneration(Position end) throws IOException {
        long generation = head.beginGeneration(end);
        headMapping.force(0, Head.SIZE);
        return generation;
    }

    /** Takes over a segment that a roll has left. It waits for nothing. */
    void add(Segment segment, Position end, Segment next, SegmentHeader nextHeader) {
        full.add(new Full(segment, end, next, nextHeader));
    }

    /** How many segments wait to be forced. */
    int backlog() {
        return full.size();
    }

    /** Forces and closes the full segments. */
    synchronized void forceFull() throws IOException {
        for (Full oldest = full.peek(); oldest != null; oldest = full.peek()) {
            checkNoFailure();
            try {
                // The word of zeroes after the last frame leads readers to the next file.
                oldest.segment().force(oldest.end().offset() + Long.BYTES);
                oldest.next().force(SegmentHeader.SIZE);
                store(last.oldest(), oldest.nextHeader().start());
            } catch (IOException e) {
                forceFailure = e;
                throw e;
            }
            full.remove();
            try (Segment segment = oldest.segment()) {
                checkIntact(segment, oldest.end());
            }
        }
    }

    /** Forces all up to a place in a segment, which may have become full since. */
    synchronized void force(Segment segment, Position end) throws IOException {
        if (closed) {
            if (end.isAfter(last.forced())) {
                throw head.failure("another thread has closed the journal, and failed to force it");
            }
            return;
        }
        forceFull();
        checkNoFailure();
        if (last.forced().file() > end.file()) {
            return;
        }
        checkIntact(segment, end);
        headFile.checkNotDeleted();
        if (end.isAfter(last.forced())) {
            try {
                segment.force(end.offset());
                store(last.oldest(), end);
            } catch (IOException e) {
                forceFailure = e;
                throw e;
            }
        }
    }

    private static void checkIntact(Segment segment, Position end) throws IOException {
        try {
            segment.checkIntact();
        } catch (FileSystemException e) {
            IOException failure = segment.file.failure(
                    "the file has been deleted or cut short, with its messages" + " before message " + end.sequence());
            failure.initCause(e);
            throw failure;
        }
    }

    /** Linux reports a failed write once and then calls the page clean, so a second attempt would succeed falsely. */
    private void checkNoFailure() throws IOException {
        if (forceFailure != null) {
            throw new IOException(
                    directory.path()
                            + ": an earlier force failed, so the disk may lack messages; open the journal again",
                    forceFailure);
        }
    }

    /**
     * Deletes the oldest segments while all their messages are before a sequence number, or while the segments take more
     * than {@code retainBytes}. The last segment that has been forced stays.
     */
    synchronized void delete(long beforeSequence, long retainBytes) throws IOException {
        if (closed) {
            return;
        }
        Checkpoint checkpoint = last;
        long lastFile = checkpoint.forced().file();
        SegmentHeader newest = directory.header(checkpoint.id(), lastFile);
        long bytesEver = newest == null ? 0 : newest.bytesBefore() + newest.fileSize();
        Checkpoint.Oldest oldest = checkpoint.oldest();
        while (oldest.sequence() < beforeSequence || bytesEver - oldest.bytesBefore() > retainBytes) {
            SegmentHeader next = directory.firstHeader(checkpoint.id(), oldest.file() + 1, lastFile);
            if (next == null
                    || (next.firstSequence() > beforeSequence && bytesEver - oldest.bytesBefore() <= retainBytes)) {
                break;
            }
            oldest = new Checkpoint.Oldest(next.number(), next.firstSequence(), next.bytesBefore());
        }
        if (oldest.file() > checkpoint.oldest().file()) {
            store(oldest, checkpoint.forced());
        }
        if (undeleted < oldest.file()) {
            for (long file = undeleted; file < oldest.file(); file++) {
                directory.delete(file);
            }
            directory.sync();
            undeleted = oldest.file();
        }
    }

    private void store(Checkpoint.Oldest oldest, Position forced) throws IOException {
        Checkpoint next = new Checkpoint(last.id(), last.serial() + 1, undeleted, oldest, forced);
        head.store(next, headMapping);
        last = next;
    }

    /** Closes the head, and the full segments that could not be forced. */
    @Override
    public synchronized void close() throws IOException {
        closed = true;
        try (headFile) {
            headMapping.release();
            while (!full.isEmpty()) {
                full.remove().segment().close();
            }
        }
    }
}
