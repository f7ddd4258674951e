package io.offslice.internal.log;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The mappings of an open log's elements.
 *
 * <p>Each starts at the start of the file, so any range is contiguous in the newest. The writer doubles the file, so
 * there is one for each doubling. The old ones stay until the log closes: unmapping takes time in proportion to the
 * pages that were touched, and neither an append nor the release of a view should wait for it.
 */
final class Mappings {
    /** Bytes. The limit of a slice, and what the header has slots for. */
    static final long MAX_FILE_SIZE = 1L << 48;

    private final LogFile file;

    /** Each is at least twice as long as the one before. */
    private final List<Mapping> held = new ArrayList<>();

    Mappings(LogFile file) {
        this.file = file;
    }

    /** A mapping of at least {@code end} bytes, which the file must have. */
    Mapping covering(long end) throws IOException {
        if (covers(end)) {
            return held.getLast();
        }
        long size = file.checkSize(end);
        try {
            return add(size);
        } catch (IOException e) {
            // The writer may just have closed, and cut its spare capacity off the file.
            file.checkSize(end);
            return add(end);
        }
    }

    /** A mapping of at least {@code end} bytes, for which the file is extended to a power of two if need be. */
    Mapping extendedTo(long end) throws IOException {
        return covers(end) ? held.getLast() : add(fileSizeFor(end));
    }

    /** The least power of two that is at least {@code end}. */
    static long fileSizeFor(long end) {
        return Long.highestOneBit(end - 1) << 1;
    }

    private boolean covers(long end) {
        return !held.isEmpty() && held.getLast().chunk.size >= end;
    }

    private Mapping add(long size) throws IOException {
        Mapping mapping = new Mapping(file, size);
        // Smaller steps come from writers that close and open again, and there may be any number of those.
        if (!held.isEmpty() && held.getLast().chunk.size > size / 2) {
            held.removeLast().release();
        }
        held.add(mapping);
        return mapping;
    }

    void release() {
        while (!held.isEmpty()) {
            held.removeLast().release();
        }
    }
}
