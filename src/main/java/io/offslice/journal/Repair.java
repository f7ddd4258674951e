package io.offslice.journal;

import io.offslice.SliceArena;
import io.offslice.internal.log.LogFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Brings a directory to where a writer, which holds its lock, can append. It may be killed at any step.
 *
 * @param segment the file that takes appends, which the caller closes
 * @param header its header
 * @param end where its frames end
 */
record Repair(Segment segment, SegmentHeader header, Position end, long generation) {
    /** Creates a journal. Until the head has its name there is none, and the next writer starts again. */
    static void create(Directory directory, long segmentBytes) throws IOException {
        SegmentHeader header = SegmentHeader.first(ThreadLocalRandom.current().nextLong(), segmentBytes);
        try (LogFile head = new LogFile(directory.newHead(), true)) {
            head.write(0, Head.empty(header), Head.SIZE);
            head.sync();
        }
        directory.sync();
        try (Segment first = Segment.create(directory, 0, segmentBytes)) {
            first.allocate(SegmentHeader.SIZE);
            header.storeIn(first.memory);
            first.force(SegmentHeader.SIZE);
        }
        Files.move(directory.newHead(), directory.head(), StandardCopyOption.ATOMIC_MOVE);
        directory.sync();
    }

    /** Keeps the messages that {@link Recovery} finds, puts them on the disk, and removes all that follows them. */
    static Repair of(Directory directory, Checkpoints checkpoints, SliceArena arena) throws IOException {
        Checkpoint checkpoint = checkpoints.last();
        boolean wasClosed = checkpoints.head.wasClosed();
        Recovery recovery = Recovery.of(directory, checkpoints.head, checkpoint, arena, Long.MAX_VALUE);
        if (recovery.end().isAfter(checkpoint.forced())) {
            for (Position fileEnd : recovery.ends()) {
                writeAgain(directory, checkpoint.forced(), fileEnd);
            }
            // The system may have dropped such a page in between, so it is this second reading that counts.
            recovery = Recovery.of(directory, checkpoints.head, checkpoint, arena, Long.MAX_VALUE);
        }
        Position end = recovery.end();
        SegmentHeader header = directory.header(checkpoint.id(), end.file());
        if (header == null) {
            throw checkpoints.head.failure("the journal's files changed while it was being opened");
        }
        long generation = checkpoints.beginGeneration(end);
        deleteAfter(directory, end.file());
        Segment segment = Segment.open(directory.segment(end.file()), header.fileSize(), end.offset());
        try {
            if (!wasClosed) {
                segment.eraseAfter(end.offset());
                segment.file.sync();
            }
            checkpoints.force(segment, end);
            return new Repair(segment, header, end, generation);
        } catch (IOException | RuntimeException | Error e) {
            LogFile.abandon(segment, e);
            throw e;
        }
    }

    /** Segments are made in order and go here in reverse, so there is never a gap behind which one could hide. */
    private static void deleteAfter(Directory directory, long lastKept) throws IOException {
        long last = lastKept;
        while (directory.sizeOf(last + 1) >= 0) {
            last++;
        }
        for (; last > lastKept; last--) {
            directory.delete(last);
            directory.sync();
        }
    }

    /** After a force has failed, Linux calls the pages clean. Only what is written again is sure to reach the disk. */
    private static void writeAgain(Directory directory, Position forced, Position end) throws IOException {
        if (end.isAfter(forced)) {
            try (LogFile file = new LogFile(directory.segment(end.file()), true)) {
                file.rewrite(end.file() == forced.file() ? forced.offset() : 0, end.offset() + Long.BYTES);
                file.sync();
            }
        }
    }
}
