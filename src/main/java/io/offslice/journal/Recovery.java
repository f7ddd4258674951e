package io.offslice.journal;

import io.offslice.SliceArena;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * What opening a journal finds. Nothing tells a loss of power from a writer that was killed or is still at work, so every
 * opening checks the messages that were not forced. It reads no others, and writes nothing.
 *
 * @param ends where the sound messages end in each segment, from that of the checkpoint on
 */
record Recovery(List<Position> ends) {
    /**
     * Walks from the checkpoint up to the first frame that is not sound, or up to message {@code limit}.
     *
     * @throws UnreadableMessageException if a file is missing or cut short. A loss of power does neither, because each
     *     file's name and size are on the disk before it takes a message
     */
    static Recovery of(Directory directory, Head head, Checkpoint checkpoint, SliceArena arena, long limit)
            throws IOException {
        Position forced = checkpoint.forced();
        long lastFile = head.lastFile();
        try (Cursor cursor = new Cursor(directory, checkpoint.id(), arena, forced.file(), forced.sequence())) {
            if (!cursor.moveTo(forced)) {
                throw lost(cursor, forced.file(), Losses.whyUnusable(directory, forced.file()));
            }
            List<Position> ends = new ArrayList<>();
            ends.add(walk(cursor, forced.latest(), limit));
            while (cursor.sequence < limit && cursor.enterNextFile()) {
                ends.add(walk(cursor, Long.MIN_VALUE, limit));
            }
            for (long file = cursor.nextFile; file <= lastFile; file++) {
                if (directory.sizeOf(file) < SegmentHeader.SIZE) {
                    throw lost(cursor, file, Losses.whyUnusable(directory, file));
                }
            }
            return new Recovery(ends);
        }
    }

    private static Position walk(Cursor cursor, long latestSoFar, long limit) throws IOException {
        long latest = latestSoFar;
        for (int size; cursor.sequence < limit && (size = cursor.check()) != Frames.NONE; cursor.advance(size)) {
            latest = Math.max(latest, cursor.frames.time());
        }
        if (Losses.isCutShort(cursor)) {
            throw lost(cursor, cursor.nextFile - 1, Losses.CUT_SHORT);
        }
        return new Position(cursor.nextFile - 1, cursor.offset, cursor.sequence, latest);
    }

    private static UnreadableMessageException lost(Cursor cursor, long file, String why) {
        return new UnreadableMessageException(
                cursor.directory.segment(file),
                "the journal cannot go on from message " + cursor.sequence + ": " + why
                        + "; restore the file, or start a new journal in another directory",
                cursor.sequence,
                cursor.sequence);
    }

    Position end() {
        return ends.getLast();
    }
}
