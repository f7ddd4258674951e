package io.offslice.journal;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Makes the next segment: ahead of time in the background, or else when a roll needs it. */
final class Spare implements Closeable {
    private final Directory directory;
    private final long segmentBytes;

    private long number;
    private @Nullable Segment ready;
    private boolean closed;

    Spare(Directory directory, long segmentBytes, long number) {
        this.directory = directory;
        this.segmentBytes = segmentBytes;
        this.number = number;
    }

    synchronized void makeAhead() throws IOException {
        if (ready == null && !closed) {
            Segment segment = Segment.create(directory, number, segmentBytes);
            try {
                segment.prepare();
            } catch (IOException | RuntimeException | Error e) {
                segment.discard();
                throw e;
            }
            ready = segment;
        }
    }

    /** Hands over a segment of that size, whose first {@code needed} bytes are safe to store to. */
    synchronized Segment take(long size, long needed) throws IOException {
        Segment segment = ready;
        ready = null;
        if (segment != null && (segment.memory.size != size || !isIntact(segment))) {
            segment.discard();
            segment = null;
        }
        if (segment == null) {
            segment = Segment.create(directory, number, size);
        }
        try {
            segment.allocate(needed);
        } catch (IOException | RuntimeException | Error e) {
            segment.discard();
            throw e;
        }
        number++;
        return segment;
    }

    private static boolean isIntact(Segment segment) {
        try {
            segment.checkIntact();
            return true;
        } catch (IOException harmedWhileEmpty) {
            return false;
        }
    }

    /** Deletes the segment that was made ahead, and makes no more. */
    synchronized void discard() throws IOException {
        boolean made = ready != null;
        close();
        if (made) {
            directory.delete(number);
        }
    }

    /** As {@link #discard}, but the file stays: another writer may have taken over, and be using its name. */
    @Override
    public synchronized void close() throws IOException {
        closed = true;
        Segment segment = ready;
        ready = null;
        if (segment != null) {
            segment.close();
        }
    }
}
