package io.offslice.journal;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.internal.log.LogFile;
import io.offslice.internal.log.Mapping;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.SliceAccess;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** Walks a journal's frames from segment to segment. Reading, searching and recovery all use it. For one thread. */
final class Cursor implements AutoCloseable {
    final Directory directory;
    final long id;
    final Frames frames = new Frames();

    /** The whole of the segment. It holds the mapping, and views take their shares from it. */
    final ByteSlice bytes;

    /** The memory of {@link #bytes}. */
    Chunk memory = Chunk.NONE;

    /** Null before the cursor has entered a segment. */
    @Nullable
    SegmentHeader header;

    /** The segment in which to look when this one's frames end. */
    long nextFile;

    long offset;

    /** The number of the message at {@link #offset}. */
    long sequence;

    /** A cursor just before a segment, whose first message has that number. It has yet to open any file. */
    Cursor(Directory directory, long id, SliceArena arena, long file, long sequence) {
        this.directory = directory;
        this.id = id;
        this.nextFile = file;
        this.sequence = sequence;
        bytes = ByteSlice.nil(arena);
    }

    /** Points a slice at the whole of a mapping, read-only, and hands it the caller's hold on the mapping. */
    static Chunk handOver(Mapping mapping, ByteSlice holder) {
        Chunk memory = mapping.view(0, mapping.chunk.size);
        mapping.release();
        try {
            SliceAccess.get().wrap(holder, memory);
            return memory;
        } catch (RuntimeException arenaClosedMeanwhile) {
            memory.close();
            throw arenaClosedMeanwhile;
        }
    }

    /** Goes to a place. Returns false, and stays, if its segment is missing or has no sound header. */
    boolean moveTo(Position place) throws IOException {
        if (!enter(place.file(), false)) {
            return false;
        }
        offset = place.offset();
        sequence = place.sequence();
        return true;
    }

    /** Goes to the start of the next segment, if this one's frames end here and that one goes on from them. */
    boolean enterNextFile() throws IOException {
        return Frames.endAt(memory, offset) && enter(nextFile, true);
    }

    private boolean enter(long number, boolean mustFollow) throws IOException {
        try (LogFile file = new LogFile(directory.segment(number), false)) {
            SegmentHeader found = SegmentHeader.read(file, id, number);
            if (found == null || (mustFollow && found.firstSequence() != sequence)) {
                return false;
            }
            // Of a file that is cut short, the messages before the cut can still be read.
            memory = handOver(new Mapping(file, file.size()), bytes);
            header = found;
            nextFile = number + 1;
            offset = SegmentHeader.SIZE;
            return true;
        } catch (NoSuchFileException missing) {
            return false;
        }
    }

    /** The size of the frame here if it is sound, and otherwise {@link Frames#NONE}. */
    int check() {
        return frames.check(memory, offset, sequence);
    }

    /** As {@link #check}, but it crosses into later segments to find the frame, and sums it only if asked to. */
    int find(boolean summed) throws IOException {
        while (true) {
            int size = summed ? check() : Frames.sizeAt(memory, offset);
            if (size != Frames.NONE) {
                return size;
            }
            throwAnyFault();
            if (!enterNextFile()) {
                return Frames.NONE;
            }
        }
    }

    /**
     * The JVM skips an access to a page that was cut off its file, and throws {@link InternalError} later, at the latest
     * when a native method returns. This brings the error on before a file is opened, which it could leave open.
     */
    private void throwAnyFault() {
        var _ = Thread.holdsLock(this);
    }

    /** Steps over a frame of that size. */
    void advance(int size) {
        offset += Frames.padded(size);
        sequence++;
    }

    @Override
    public void close() {
        bytes.close();
    }
}
