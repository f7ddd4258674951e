package io.offslice.journal;

import io.offslice.SliceArena;
import io.offslice.internal.log.LogFile;
import io.offslice.internal.memory.Chunk;
import java.io.Closeable;
import java.io.IOException;

/**
 * Appends to a journal, and rolls it from segment to segment. For one thread at a time, apart from the calls that say
 * otherwise.
 *
 * <p>An append stores a {@linkplain Frames frame} in a mapping, and then publishes the next sequence number in the
 * {@link Head}. The system writes those pages out in any order, so after a loss of power {@link Recovery} believes only
 * the frames that follow the {@link Checkpoint} with no gap.
 */
final class Appender implements Closeable {
    /**
     * How many full segments may wait for the background before a roll forces them itself. It bounds the open files and
     * the work of a recovery, and absorbs a burst of some hundreds of megabytes with the default size.
     */
    private static final int MAX_BACKLOG = 8;

    private final Options options;
    private final Checkpoints checkpoints;
    private final Head head;
    private final long generation;
    private final Spare spare;
    private final Background background;
    private final Background.Task makeAhead;
    private final Background.Task tidy;
    private final Frames frames = new Frames();

    private Segment segment;
    private SegmentHeader header;
    private Chunk memory;

    private long offset;
    private long sequence;

    /** The greatest time in this segment. */
    private long latest;

    /** A frame that ends before this offset needs no disk blocks, no entry in the index and no roll. */
    private long stop;

    /** The first frame at or after this offset gets an entry in the index. */
    private long nextPart;

    /** Opens the journal, whose lock the caller holds. */
    Appender(Options options, SliceArena arena) throws IOException {
        this.options = options;
        Directory directory = options.directory();
        if (!directory.hasJournal()) {
            Repair.create(directory, options.segmentBytes());
        }
        checkpoints = new Checkpoints(directory);
        Repair repair;
        try {
            repair = Repair.of(directory, checkpoints, arena);
        } catch (IOException | RuntimeException | Error e) {
            LogFile.abandon(checkpoints, e);
            throw e;
        }
        head = checkpoints.head;
        generation = repair.generation();
        segment = repair.segment();
        memory = segment.memory;
        header = repair.header();
        offset = repair.end().offset();
        sequence = repair.end().sequence();
        latest = repair.end().latest();
        nextPart = Math.ceilDiv(offset, Index.stride(memory.size)) * Index.stride(memory.size);
        spare = new Spare(directory, options.segmentBytes(), header.number() + 1);
        background = new Background(options.executor());
        makeAhead = background.new Task(spare::makeAhead);
        tidy = background.new Task(this::tidy);
    }

    /** Applies the retention, and does ahead what the first appends would wait for. */
    void start() throws IOException {
        tidy();
        if (options.executor() != null) {
            try {
                segment.prepare();
            } catch (IOException fullDisk) {
                // The journal must open, so that it can be shortened. An append that needs the space reports it.
                return;
            }
            makeAhead.submit();
        }
    }

    /** Appends {@code length} bytes from a chunk, and returns their sequence number. */
    long append(long time, Chunk source, long from, int length) throws IOException {
        int size = Frames.HEADER + length;
        int padded = Frames.padded(size);
        if (offset + padded >= stop || background.hasFailed() || !isStillTheWriter()) {
            makeRoom(padded);
        }
        long at = offset;
        long number = sequence;
        frames.write(memory, at, size, number, time, source, from);
        head.publish(number + 1);
        offset = at + padded;
        sequence = number + 1;
        latest = Math.max(latest, time);
        return number;
    }

    private boolean isStillTheWriter() {
        return head.generation() == generation && head.published() == sequence;
    }

    private void checkStillTheWriter() throws IOException {
        if (!isStillTheWriter()) {
            throw head.failure("another writer has taken over the journal, or its head was overwritten");
        }
    }

    /** All but the usual case of an append. A word of zeroes must fit after the frame, to end the segment. */
    private void makeRoom(long padded) throws IOException {
        background.throwAnyFailure();
        checkStillTheWriter();
        long needed = padded + Long.BYTES;
        long room = Math.min(memory.size, options.segmentBytes());
        if (offset + needed > (offset == SegmentHeader.SIZE ? memory.size : room)) {
            roll(SegmentHeader.SIZE + needed);
        }
        long storable = segment.allocate(offset + needed);
        if (offset >= nextPart) {
            long stride = Index.stride(memory.size);
            Index.store(memory, offset / stride, offset, sequence - header.firstSequence(), latest);
            nextPart = (offset / stride + 1) * stride;
        }
        stop = Math.min(Math.min(storable, room), nextPart) & -Long.BYTES;
    }

    private void roll(long needed) throws IOException {
        if (checkpoints.backlog() >= MAX_BACKLOG) {
            tidy();
        }
        // An append that failed midway may have left its bytes here.
        segment.allocate(offset + Long.BYTES);
        memory.setLong(offset, 0);
        Position end = end();
        SegmentHeader nextHeader = header.next(end, Math.max(options.segmentBytes(), needed));
        Segment next = spare.take(nextHeader.fileSize(), needed);
        nextHeader.storeIn(next.memory);
        head.setLastFile(nextHeader.number());
        checkpoints.add(segment, end, next, nextHeader);
        segment = next;
        memory = next.memory;
        header = nextHeader;
        offset = SegmentHeader.SIZE;
        latest = Long.MIN_VALUE;
        stop = 0;
        nextPart = Index.stride(memory.size);
        // An executor with one thread should make the file first, since the next roll cannot do without it.
        makeAhead.submit();
        if (!tidy.submit()) {
            tidy();
        }
    }

    /** Any thread may call it. */
    private void tidy() throws IOException {
        deleteBefore(0);
    }

    /** Any thread may call it. */
    void deleteBefore(long first) throws IOException {
        checkpoints.forceFull();
        checkpoints.delete(first, options.retainBytes());
    }

    private Position end() {
        return new Position(header.number(), offset, sequence, latest);
    }

    long firstSequence() {
        return checkpoints.last().oldest().sequence();
    }

    long nextSequence() {
        return sequence;
    }

    /** Returns the work of forcing all that has been appended so far, which any thread may do while appends go on. */
    Background.Work forcing() throws IOException {
        checkStillTheWriter();
        Segment current = segment;
        Position end = end();
        return () -> {
            checkpoints.force(current, end);
            background.throwAnyFailure();
        };
    }

    /** Forces the journal. It is closed even if that fails. */
    @Override
    public void close() throws IOException {
        // They close in reverse, so no work in the background outlasts the segment.
        try (Segment _ = segment;
                checkpoints;
                spare) {
            forcing().run();
            tidy();
            spare.discard();
            head.markClosed();
        }
    }
}
