package io.offslice.journal;

import java.nio.file.FileSystemException;
import java.nio.file.Path;

/**
 * Says that a message has been deleted or damaged, or that its file is missing or cut short. {@link #getFile()} names
 * the file.
 *
 * {@snippet :
 * try {
 *     found = reader.next(view);
 * } catch (UnreadableMessageException e) {
 *     reader.seek(e.resumeAt()); // gives up the messages from e.sequence() to there
 * }
 * }
 *
 * @since 0.3.0
 */
public final class UnreadableMessageException extends FileSystemException {
    private static final long serialVersionUID = 1;

    /** The message that was wanted. */
    private final long sequence;

    /** The first later message that may be readable. */
    private final long resumeAt;

    UnreadableMessageException(Path file, String reason, long sequence, long resumeAt) {
        super(file.toString(), null, reason);
        this.sequence = sequence;
        this.resumeAt = resumeAt;
    }

    /** {@return the sequence number of the message that was wanted} */
    public long sequence() {
        return sequence;
    }

    /**
     * Returns where to {@linkplain JournalReader#seek seek} so as to lose the fewest messages. If no later message can
     * be found yet, it is the journal's next sequence number, and seeking there may fail until the writer has gone on.
     *
     * @return a sequence number that is at least {@link #sequence()}
     */
    public long resumeAt() {
        return resumeAt;
    }
}
