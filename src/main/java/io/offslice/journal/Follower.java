package io.offslice.journal;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.internal.log.LogFile;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A reader's knowledge of where a journal begins and ends. It takes no lock and writes nothing. */
final class Follower implements AutoCloseable {
    final long id;

    private final Directory directory;

    /** Holds the head's mapping, so that it goes with the arena at the latest. */
    private final ByteSlice holder;

    private final Head head;

    /** The head's words as they were before recovery. */
    private final long generation;

    private final long published;

    /**
     * The end that recovery found, while the head publishes another, as it may after a loss of power. A reader cannot
     * repair that, so it shows this end until a writer has.
     */
    private @Nullable Position unrepaired;

    Follower(Directory directory, SliceArena arena) throws IOException {
        this.directory = directory;
        holder = ByteSlice.nil(arena);
        try (LogFile file = new LogFile(directory.head(), false)) {
            head = new Head(file.path, Cursor.handOver(Head.map(file), holder));
            generation = head.generation();
            published = head.published();
            Checkpoint checkpoint = head.checkpoint();
            id = checkpoint.id();
            unrepaired = recover(checkpoint, arena);
        } catch (IOException | RuntimeException | Error e) {
            holder.close();
            throw e;
        }
    }

    private @Nullable Position recover(Checkpoint checkpoint, SliceArena arena) throws IOException {
        try {
            Position end =
                    Recovery.of(directory, head, checkpoint, arena, published).end();
            return end.sequence() == published ? null : end;
        } catch (UnreadableMessageException reportedWhenReached) {
            return published < checkpoint.forced().sequence() ? checkpoint.forced() : null;
        }
    }

    /** The number after that of the newest message. It makes no system call. */
    long nextSequence() {
        Position end = unrepaired;
        if (end != null) {
            if (head.generation() == generation && head.published() == published) {
                return end.sequence();
            }
            unrepaired = null;
        }
        return head.published();
    }

    Extent extent() throws IOException {
        // Each of these is read after the one that it must not lag behind.
        Checkpoint checkpoint = head.checkpoint();
        long nextSequence = nextSequence();
        Position end = unrepaired;
        long lastFile = end != null ? end.file() : head.lastFile();
        return new Extent(
                directory, checkpoint, Math.max(lastFile, checkpoint.forced().file()), nextSequence);
    }

    @Override
    public void close() {
        holder.close();
    }
}
