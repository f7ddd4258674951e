package io.offslice.journal;

import io.offslice.internal.memory.Chunk;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The places in a segment from which a search may start. The file has {@link #ENTRIES} equal parts, and an entry for the
 * first frame in each. An entry that is lost or damaged only makes a search start earlier.
 */
final class Index {
    /** Where the entries start in the segment's header. */
    static final int START = 512;

    /** Bytes: the offset and the count of messages before it, the latest time, and a check. */
    private static final int ENTRY = 24;

    private static final int LATEST = 8;
    private static final int CHECK = 16;

    private static final int ENTRIES = (SegmentHeader.SIZE - START) / ENTRY;

    private Index() {}

    /** Bytes. The length of a part. */
    static long stride(long fileSize) {
        return Math.ceilDiv(fileSize, ENTRIES);
    }

    /** Records a place, which is in the part with that index, and has {@code count} of the file's messages before it. */
    static void store(Chunk file, long part, long offset, long count, long latest) {
        long at = START + part * ENTRY;
        long place = (count << Integer.SIZE) | offset;
        file.setLong(at, place);
        file.setLong(at + LATEST, latest);
        file.setLong(at + CHECK, checkOf(place, latest));
    }

    /** Removes the entries that a lost tail has left beyond an offset. */
    static void clearAfter(Chunk file, long offset) {
        for (int at = START; at < SegmentHeader.SIZE; at += ENTRY) {
            if (offsetOf(file.getLong(at)) > offset) {
                store(file, (at - START) / ENTRY, 0, 0, 0);
            }
        }
    }

    /** The sound entries of a header, in order. */
    static List<Position> read(ByteBuffer header, Position start) {
        List<Position> places = new ArrayList<>();
        for (int at = START; at < SegmentHeader.SIZE; at += ENTRY) {
            long place = header.getLong(at);
            long latest = header.getLong(at + LATEST);
            if (offsetOf(place) >= start.offset() && header.getLong(at + CHECK) == checkOf(place, latest)) {
                long sequence = start.sequence() + (place >>> Integer.SIZE);
                places.add(new Position(start.file(), offsetOf(place), sequence, latest));
            }
        }
        return places;
    }

    private static long offsetOf(long place) {
        return Integer.toUnsignedLong((int) place);
    }

    private static long checkOf(long place, long latest) {
        return Checks.extend(Checks.of(place), latest);
    }
}
