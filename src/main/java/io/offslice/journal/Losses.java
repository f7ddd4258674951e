package io.offslice.journal;

import java.io.IOException;
import java.nio.file.Path;

/** Works out why a cursor has found no frame where a message was published, and where reading can resume. */
final class Losses {
    static final String CUT_SHORT = "the file is cut short";

    private Losses() {}

    /** The failure to reach message {@code wanted}, which is the cursor's or a later one. */
    static UnreadableMessageException explain(Cursor cursor, Extent extent, long wanted) throws IOException {
        Directory directory = cursor.directory;
        if (wanted < extent.oldest().sequence()) {
            return deleted(directory.segment(cursor.nextFile), extent, wanted);
        }
        SegmentHeader later = directory.firstHeader(cursor.id, cursor.nextFile, extent.lastFile());
        long laterSequence = later == null ? extent.nextSequence() : later.firstSequence();
        long file = cursor.nextFile - 1;
        if (isCutShort(cursor)) {
            return failure(directory.segment(file), CUT_SHORT, wanted, laterSequence);
        }
        boolean nextIsUsable = later != null && later.number() == cursor.nextFile;
        if (cursor.header == null
                || (Frames.endAt(cursor.memory, cursor.offset) && !nextIsUsable && file < extent.lastFile())) {
            return failure(
                    directory.segment(cursor.nextFile), whyUnusable(directory, cursor.nextFile), wanted, laterSequence);
        }
        long resumeAt = nextFrameIsSound(cursor) && wanted == cursor.sequence ? wanted + 1 : laterSequence;
        for (Position place : extent.placesIn(file)) {
            if (place.sequence() > wanted) {
                resumeAt = Math.min(resumeAt, place.sequence());
            }
        }
        String why = "the file is damaged in the frame at byte " + cursor.offset;
        return failure(directory.segment(file), why, wanted, resumeAt);
    }

    static UnreadableMessageException deleted(Path where, Extent extent, long wanted) {
        return failure(where, "it has been deleted", wanted, extent.oldest().sequence());
    }

    private static boolean nextFrameIsSound(Cursor cursor) {
        int size = Frames.sizeAt(cursor.memory, cursor.offset);
        return size != Frames.NONE
                && cursor.frames.check(cursor.memory, cursor.offset + Frames.padded(size), cursor.sequence + 1)
                        != Frames.NONE;
    }

    /** Whether the cursor's file is shorter than its header says, or was when it was mapped. */
    static boolean isCutShort(Cursor cursor) throws IOException {
        SegmentHeader header = cursor.header;
        if (header == null) {
            return false;
        }
        long size = cursor.directory.sizeOf(header.number());
        return cursor.memory.size < header.fileSize() || (size >= 0 && size < header.fileSize());
    }

    /** Why a cursor could not enter a segment. */
    static String whyUnusable(Directory directory, long file) throws IOException {
        long size = directory.sizeOf(file);
        if (size < 0) {
            return "the file is missing";
        }
        return size < SegmentHeader.SIZE ? CUT_SHORT : "the file's header is damaged, or the file belongs elsewhere";
    }

    private static UnreadableMessageException failure(Path file, String why, long wanted, long laterSequence) {
        long resumeAt = Math.max(wanted, laterSequence);
        return new UnreadableMessageException(
                file,
                "message " + wanted + " cannot be read: " + why + "; seek to " + resumeAt + " to go on",
                wanted,
                resumeAt);
    }
}
