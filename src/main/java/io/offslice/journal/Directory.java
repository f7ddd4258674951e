package io.offslice.journal;

import io.offslice.internal.log.LogFile;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The names of a journal's files. Segments are found by number, so nothing here takes longer for a longer journal.
 *
 * @param path the directory
 */
record Directory(Path path) {
    /** Enough for any segment's number, so that names sort as their numbers do. */
    private static final int DIGITS = 13;

    private static final String SUFFIX = ".segment";

    Path head() {
        return path.resolve("journal.head");
    }

    /** The head, until the journal's creation is complete. */
    Path newHead() {
        return path.resolve("journal.head.new");
    }

    Path lock() {
        return path.resolve("journal.lock");
    }

    Path segment(long number) {
        String digits = Long.toString(number);
        return path.resolve("0".repeat(Math.max(0, DIGITS - digits.length())) + digits + SUFFIX);
    }

    /** Makes the directory and its parents if they are missing, and puts their names on the disk. */
    void create() throws IOException {
        Path parent = path.toAbsolutePath().getParent();
        if (parent != null && Files.notExists(path)) {
            Directory above = new Directory(parent);
            above.create();
            Files.createDirectories(path);
            above.sync();
        }
    }

    /** Whether a writer has finished creating the journal. It throws if one has, and the head has gone since. */
    boolean hasJournal() throws IOException {
        if (Files.exists(head())) {
            return true;
        }
        // A writer makes the new head, then a segment, and then renames the head. So these tests go in this order.
        if (!hasSegments() || Files.exists(newHead())) {
            return false;
        }
        if (Files.notExists(head())) {
            throw new FileSystemException(
                    head().toString(), null, "the journal's head is missing, so no message can be found; restore it");
        }
        return true;
    }

    private boolean hasSegments() throws IOException {
        try (DirectoryStream<Path> segments = Files.newDirectoryStream(path, "[0-9]".repeat(DIGITS) + SUFFIX)) {
            return segments.iterator().hasNext();
        }
    }

    /** The size of a segment's file, or -1 if there is none. */
    long sizeOf(long number) throws IOException {
        try {
            return Files.size(segment(number));
        } catch (NoSuchFileException missing) {
            return -1;
        }
    }

    /** Returns null if the segment is missing, damaged, another journal's, or only made ahead. */
    @Nullable
    SegmentHeader header(long id, long number) throws IOException {
        try (LogFile file = new LogFile(segment(number), false)) {
            return SegmentHeader.read(file, id, number);
        } catch (NoSuchFileException missing) {
            return null;
        }
    }

    /** The first sound header of the segments {@code from} to {@code last}, if there is one. */
    @Nullable
    SegmentHeader firstHeader(long id, long from, long last) throws IOException {
        SegmentHeader header = null;
        for (long number = from; header == null && number <= last; number++) {
            header = header(id, number);
        }
        return header;
    }

    void delete(long number) throws IOException {
        Files.deleteIfExists(segment(number));
    }

    /** Puts the names on the disk. */
    void sync() {
        LogFile.syncDirectory(path);
    }
}
