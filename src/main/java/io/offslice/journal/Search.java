package io.offslice.journal;

import java.io.IOException;
import java.util.function.Predicate;

/**
 * Moves a cursor from just before the oldest segment to a message. It reads the headers of about log<sub>2</sub> of the
 * segments, and walks one part of one.
 */
final class Search {
    private Search() {}

    static void bySequence(Cursor cursor, Extent extent, long sequence) throws IOException {
        if (sequence < extent.oldest().sequence()) {
            throw Losses.deleted(cursor.directory.path(), extent, sequence);
        }
        SegmentHeader header = null;
        for (long low = extent.oldest().file(), high = extent.lastFile(); low <= high; ) {
            long middle = (low + high) >>> 1;
            SegmentHeader found = cursor.directory.firstHeader(cursor.id, middle, high);
            if (found == null || found.firstSequence() > sequence) {
                high = middle - 1;
            } else {
                header = found;
                low = found.number() + 1;
            }
        }
        if (header != null) {
            moveToLast(cursor, extent, header, place -> place.sequence() <= sequence);
        }
        // Only sizes are read, so that a damaged message does not hide those after it. Reading checks the outcome.
        while (cursor.sequence < sequence) {
            int size = cursor.find(false);
            if (size == Frames.NONE) {
                throw Losses.explain(cursor, extent, sequence);
            }
            cursor.advance(size);
        }
    }

    static void byTime(Cursor cursor, Extent extent, long time) throws IOException {
        SegmentHeader header =
                cursor.directory.header(cursor.id, extent.oldest().file());
        for (long file = extent.oldest().file(), level = longestRun(file, extent); level >= 0; ) {
            SegmentHeader after = cursor.directory.header(cursor.id, file + (1L << level));
            if (after != null && after.latestOfRun((int) level) < time) {
                header = after;
                file = after.number();
                level = longestRun(file, extent);
            } else {
                level--;
            }
        }
        if (header != null) {
            moveToLast(cursor, extent, header, place -> place.latest() < time);
        }
        while (cursor.sequence < extent.nextSequence()) {
            int size = cursor.find(true);
            if (size == Frames.NONE) {
                throw Losses.explain(cursor, extent, cursor.sequence);
            }
            if (cursor.frames.time() >= time) {
                return;
            }
            cursor.advance(size);
        }
    }

    /** The level of the longest run of segments that starts at one and has a header after it, or -1. */
    private static int longestRun(long file, Extent extent) {
        int fitting = Long.SIZE - 1 - Long.numberOfLeadingZeros(extent.lastFile() - file);
        return Math.min(Math.min(fitting, Long.numberOfTrailingZeros(file)), SegmentHeader.LEVELS - 1);
    }

    /** Goes to the last known place of a segment that is not past the goal. */
    private static void moveToLast(Cursor cursor, Extent extent, SegmentHeader header, Predicate<Position> isEarly)
            throws IOException {
        Position last = header.start();
        for (Position place : extent.placesIn(header.number())) {
            if (isEarly.test(place) && place.isAfter(last)) {
                last = place;
            }
        }
        if (!cursor.moveTo(last)) {
            // The file has gone since its header was read. The walk will report that.
            cursor.nextFile = header.number();
            cursor.sequence = header.firstSequence();
        }
    }
}
