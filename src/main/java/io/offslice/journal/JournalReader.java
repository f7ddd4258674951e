package io.offslice.journal;

import com.google.errorprone.annotations.CheckReturnValue;
import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.internal.memory.OutOfLine;
import io.offslice.internal.memory.SliceAccess;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads a {@link Journal}'s messages in order, in any process, and follows its writer and any later one. It needs only
 * permission to read, and holds no file descriptor between calls.
 *
 * {@snippet :
 * try (var reader = Journal.openReader(directory, arena);
 *         var message = ByteSlice.nil(arena)) {
 *     while (reader.next(message)) {
 *         System.out.println(reader.sequence() + " " + message.getUtf8());
 *     }
 * }
 * }
 *
 * <p>It never skips a message in silence. A call that throws leaves it at the message where it was.
 *
 * <p>Like an iterator, it is for one thread at a time. Its methods throw {@link IllegalStateException} if it or its
 * arena is closed, and {@link WrongThreadException} if the arena is confined to another thread.
 *
 * @since 0.3.0
 */
public final class JournalReader implements Closeable {
    private static final long NO_MESSAGE = -1;

    private final Directory directory;
    private final SliceArena arena;

    /** Null until a writer has created the journal. */
    private @Nullable Follower follower;

    private Cursor cursor;

    /** The messages below this are known to be published. */
    private long limit;

    private long sequence = NO_MESSAGE;
    private long time;
    private boolean closed;

    @FunctionalInterface
    private interface Seek {
        void run(Cursor cursor, Extent extent) throws IOException;
    }

    JournalReader(Directory directory, SliceArena arena) throws IOException {
        this.directory = directory;
        this.arena = arena;
        cursor = new Cursor(directory, 0, arena, 0, 0);
        try {
            Follower found = follower();
            if (found != null) {
                moveBy(found, (fresh, extent) -> moveToOldest(fresh));
            }
        } catch (IOException | RuntimeException | Error e) {
            close();
            throw e;
        }
    }

    /** Maps the oldest file at once, so that the writer cannot delete it before the first message is read. */
    private void moveToOldest(Cursor fresh) throws IOException {
        while (!fresh.enterNextFile()) {
            Checkpoint.Oldest oldest = extent().oldest();
            if (oldest.file() == fresh.nextFile) {
                return;
            }
            fresh.nextFile = oldest.file();
            fresh.sequence = oldest.sequence();
        }
    }

    /**
     * Checks the next message's checksum, and points a header at the message, read-only and with no copy. The view is
     * good until the header is released or its arena closes, even if the file is deleted or this reader closes.
     *
     * <p>It makes no garbage and no system call, except when it crosses to another file or the journal has yet to be
     * created. So it can be polled.
     *
     * @param view a slice of this reader's arena, which gives up what it held
     * @return false, with the view unchanged, if there is no further message for now
     * @throws UnreadableMessageException if the message has been deleted or is damaged. {@link #seek} gets past it
     * @throws IOException if a file cannot be opened
     * @throws IllegalArgumentException if the view is of another arena
     */
    @CheckReturnValue
    public boolean next(ByteSlice view) throws IOException {
        if (cursor.sequence >= limit && !hasMore()) {
            return false;
        }
        Cursor at = cursor;
        int size;
        try {
            size = at.check();
            if (size == Frames.NONE) {
                size = findInLaterFile();
            }
        } catch (InternalError pageHasGone) {
            throw cutShort(pageHasGone, at, at.sequence);
        }
        long end = at.offset + size;
        view.assign(at.bytes, at.offset + Frames.HEADER, end, end);
        sequence = at.sequence;
        time = at.frames.time();
        at.advance(size);
        return true;
    }

    private boolean hasMore() throws IOException {
        Follower found = follower();
        if (found == null) {
            return false;
        }
        limit = found.nextSequence();
        if (limit < cursor.sequence) {
            throw takenBack();
        }
        return limit > cursor.sequence;
    }

    private FileSystemException takenBack() {
        return new FileSystemException(
                directory.head().toString(),
                null,
                "message " + cursor.sequence + " cannot be read: the journal now ends before message " + limit
                        + ", so it has been repaired or replaced; open a new reader");
    }

    private int findInLaterFile() throws IOException {
        int size = cursor.find(true);
        if (size != Frames.NONE) {
            return size;
        }
        Extent extent = extent();
        // The files that were deleted may all have been empty.
        if (extent.oldest().sequence() == cursor.sequence && extent.oldest().file() > cursor.nextFile) {
            cursor.nextFile = extent.oldest().file();
            return findInLaterFile();
        }
        throw Losses.explain(cursor, extent, cursor.sequence);
    }

    private IOException cutShort(InternalError fault, Cursor at, long wanted) throws IOException {
        if (!Losses.isCutShort(at)) {
            throw fault;
        }
        return Losses.explain(at, extent(), wanted);
    }

    /**
     * Returns the sequence number of the message that {@link #next} last gave.
     *
     * @return that number
     * @throws IllegalStateException if it has given none
     */
    public long sequence() {
        checkHasMessage();
        return sequence;
    }

    /**
     * Returns the time with which the message that {@link #next} last gave was appended.
     *
     * @return that time
     * @throws IllegalStateException if it has given none
     */
    public long time() {
        checkHasMessage();
        return time;
    }

    private void checkHasMessage() {
        if (sequence == NO_MESSAGE) {
            throw OutOfLine.illegalState(
                    closed ? "the journal's reader is closed" : "next has not given a message yet");
        }
    }

    /**
     * Returns the number of the journal's oldest message, or {@link #nextSequence} if it has none.
     *
     * @return the least number to which this reader can {@link #seek}
     * @throws IOException if the journal's head is damaged
     */
    public long firstSequence() throws IOException {
        return follower() == null ? 0 : extent().oldest().sequence();
    }

    /**
     * Returns the number that the journal's next message will have. Seek there to read only what is new.
     *
     * @return the greatest number to which this reader can {@link #seek}
     * @throws IOException if the journal's head is damaged
     */
    public long nextSequence() throws IOException {
        Follower found = follower();
        return found == null ? 0 : found.nextSequence();
    }

    /**
     * Moves so that {@link #next} gives the message with a sequence number.
     *
     * @param sequence from {@link #firstSequence} to {@link #nextSequence}
     * @throws UnreadableMessageException if the message has been deleted, or damage hides where it is
     * @throws IOException if a file cannot be opened
     * @throws IllegalArgumentException if the number is negative or above {@link #nextSequence}
     */
    public void seek(long sequence) throws IOException {
        long end = nextSequence();
        if (sequence < 0 || sequence > end) {
            throw new IllegalArgumentException("cannot seek to message " + sequence + ": the numbers start at 0, and "
                    + "the next message of the journal " + directory.path() + " will be " + end);
        }
        if (follower != null) {
            moveBy(follower, (fresh, extent) -> Search.bySequence(fresh, extent, sequence));
        }
    }

    /**
     * Moves so that {@link #next} gives the first message whose time is at least {@code time}, or to the end of the
     * journal if there is none. Times may fall, so later messages may have earlier times.
     *
     * @param time in the unit of the times that were appended
     * @throws UnreadableMessageException if a message that may be the one cannot be read
     * @throws IOException if a file cannot be opened
     */
    public void seekTime(long time) throws IOException {
        Follower found = follower();
        if (found != null) {
            moveBy(found, (fresh, extent) -> Search.byTime(fresh, extent, time));
        }
    }

    /** Searches with a new cursor, which replaces the old one only if the search succeeds. */
    private void moveBy(Follower journal, Seek seek) throws IOException {
        Extent extent = journal.extent();
        Cursor spare = beforeOldest(extent);
        try {
            seek.run(spare, extent);
            Cursor old = cursor;
            cursor = spare;
            spare = old;
            limit = 0;
            return;
        } catch (UnreadableMessageException e) {
            if (journal.extent().oldest().file() == extent.oldest().file()) {
                throw e;
            }
        } catch (InternalError pageHasGone) {
            throw cutShort(pageHasGone, spare, spare.sequence);
        } finally {
            spare.close();
        }
        // The writer has deleted files under the search.
        moveBy(journal, seek);
    }

    private Cursor beforeOldest(Extent extent) {
        Checkpoint.Oldest oldest = extent.oldest();
        return new Cursor(directory, extent.checkpoint().id(), arena, oldest.file(), oldest.sequence());
    }

    /** Checks that the reader may be used, and returns null if no writer has created the journal yet. */
    private @Nullable Follower follower() throws IOException {
        if (closed) {
            throw OutOfLine.illegalState("the journal's reader is closed");
        }
        SliceAccess.get().checkReadable(cursor.bytes);
        return follower != null ? follower : attach();
    }

    private @Nullable Follower attach() throws IOException {
        if (directory.hasJournal()) {
            follower = new Follower(directory, arena);
            // A reader that came before the journal is owed every message from the first.
            cursor.close();
            cursor = new Cursor(directory, follower.id, arena, 0, 0);
        }
        return follower;
    }

    private Extent extent() throws IOException {
        return Objects.requireNonNull(follower).extent();
    }

    /**
     * Closes the reader. A file stays mapped until its last view is released. A second call does nothing.
     *
     * @throws WrongThreadException if the arena is confined to another thread
     */
    @Override
    public void close() {
        cursor.close();
        closed = true;
        limit = 0;
        sequence = NO_MESSAGE;
        if (follower != null) {
            follower.close();
        }
    }

    /** Returns the directory and the number of the next message to read, such as {@code JournalReader[orders, at 7]}. */
    @Override
    public String toString() {
        return "JournalReader[" + directory.path() + (closed ? ", closed]" : ", at " + cursor.sequence + "]");
    }
}
