package io.offslice.journal;

import static io.offslice.internal.log.OrderedWords.getAcquire;
import static io.offslice.internal.log.OrderedWords.setRelease;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import io.offslice.internal.log.LogFile;
import io.offslice.internal.log.Mapping;
import io.offslice.internal.memory.Chunk;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The file that says where a journal begins and ends, in a mapping that the writer and all readers share.
 *
 * <p>Its first page has the {@link Checkpoint}. The second has the words that appends and rolls store, so that they
 * never store into a page that a checkpoint is writing to the disk.
 */
final class Head {
    static final int VERSION = 1;

    /** Bytes. */
    static final int SIZE = 8192;

    /** The width of a segment's number, which lasts for 34 years at 1,000 rolls a second. */
    static final int FILE_BITS = 40;

    /** The bytes {@code 89 'S' 'J' 'H' 'D' CR LF 1A}. */
    private static final long SIGNATURE = 0x1A0A0D44484A5389L;

    private static final int VERSION_AT = 8;

    /** The two copies of the checkpoint, in different sectors. */
    private static final int CHECKPOINT_AT = 512;

    private static final int COPY_AT = 1024;

    /** Readers poll this word. */
    private static final int PUBLISHED_AT = 4096;

    private static final int GENERATION_AT = 4104;
    private static final int CLOSED_AT = 4112;
    private static final int LAST_FILE_AT = 4120;

    /** A reader finds both copies torn only if the writer stores both while it reads. That cannot go on for long. */
    private static final int READ_ATTEMPTS = 16;

    private final Path path;
    private final Chunk words;

    Head(Path path, Chunk words) {
        this.path = path;
        this.words = words;
    }

    /** The file of a journal that has no message. */
    static byte[] empty(SegmentHeader first) {
        long[] checkpoint = new Checkpoint(first.id(), 0, 0, new Checkpoint.Oldest(0, 0, 0), first.start()).toWords();
        ByteBuffer file = ByteBuffer.allocate(SIZE).order(LITTLE_ENDIAN);
        file.putLong(0, SIGNATURE).putInt(VERSION_AT, VERSION).putLong(LAST_FILE_AT, withCheck(0));
        file.position(CHECKPOINT_AT).asLongBuffer().put(checkpoint);
        file.position(COPY_AT).asLongBuffer().put(checkpoint);
        return file.array();
    }

    /** Maps a file, after checking that it is a head of this version. */
    static Mapping map(LogFile file) throws IOException {
        ByteBuffer found = ByteBuffer.allocate(VERSION_AT + Integer.BYTES).order(LITTLE_ENDIAN);
        if (file.read(0, found.array(), found.capacity()) == found.capacity()) {
            if (found.getLong(0) != SIGNATURE) {
                throw file.failure("not a journal's head: it does not start with the signature of one");
            }
            int version = found.getInt(VERSION_AT);
            if (version != VERSION) {
                throw file.failure("the journal has format version " + Integer.toUnsignedString(version)
                        + ", and this release of offslice reads version " + VERSION);
            }
        }
        if (file.size() < SIZE) {
            throw file.failure(
                    "the journal's head is cut short: it needs " + SIZE + " bytes, and the file has " + file.size());
        }
        return new Mapping(file, SIZE);
    }

    /** The number of the next message. After a loss of power it may be wrong, until a writer has opened the journal. */
    long published() {
        return getAcquire(words, PUBLISHED_AT);
    }

    void publish(long nextSequence) {
        setRelease(words, PUBLISHED_AT, nextSequence);
    }

    /** How many writers have opened the journal. */
    long generation() {
        return getAcquire(words, GENERATION_AT);
    }

    /** Starts a new writer's work at the end that it has recovered, and returns its generation. */
    long beginGeneration(Position end) {
        long generation = generation() + 1;
        // A reader that sees the new generation trusts the other words, so they go first.
        words.setLong(CLOSED_AT, 0);
        setLastFile(end.file());
        publish(end.sequence());
        setRelease(words, GENERATION_AT, generation);
        return generation;
    }

    /** Whether the last writer forced all that it had appended, and closed. */
    boolean wasClosed() {
        return getAcquire(words, CLOSED_AT) == Checks.of(generation());
    }

    void markClosed() {
        setRelease(words, CLOSED_AT, Checks.of(generation()));
    }

    /** The segment that takes appends, or 0 if that word is damaged. After a loss of power it may be an earlier one. */
    long lastFile() {
        long word = getAcquire(words, LAST_FILE_AT);
        long number = word & ~(-1L << FILE_BITS);
        return word == withCheck(number) ? number : 0;
    }

    void setLastFile(long number) {
        setRelease(words, LAST_FILE_AT, withCheck(number));
    }

    private static long withCheck(long number) {
        return (Checks.of(number) << FILE_BITS) | number;
    }

    Checkpoint checkpoint() throws IOException {
        for (int attempt = 0; attempt < READ_ATTEMPTS; attempt++) {
            Checkpoint first = checkpointAt(CHECKPOINT_AT);
            Checkpoint copy = checkpointAt(COPY_AT);
            if (copy != null && (first == null || copy.serial() > first.serial())) {
                return copy;
            }
            if (first != null) {
                return first;
            }
        }
        throw failure("the journal's head is damaged: both copies of its checkpoint are wrong");
    }

    /** Puts a checkpoint on the disk, through this head's mapping. One copy is whole at every moment. */
    void store(Checkpoint checkpoint, Mapping mapping) throws IOException {
        boolean copyIsWhole = checkpointAt(COPY_AT) != null;
        storeAt(copyIsWhole ? CHECKPOINT_AT : COPY_AT, checkpoint);
        mapping.force(0, PUBLISHED_AT);
        storeAt(copyIsWhole ? COPY_AT : CHECKPOINT_AT, checkpoint);
    }

    private @Nullable Checkpoint checkpointAt(int at) {
        long[] found = new long[Checkpoint.WORDS];
        for (int i = 0; i < found.length; i++) {
            found[i] = getAcquire(words, at + i * Long.BYTES);
        }
        return Checkpoint.of(found);
    }

    private void storeAt(int at, Checkpoint checkpoint) {
        long[] stored = checkpoint.toWords();
        for (int i = 0; i < stored.length; i++) {
            setRelease(words, at + i * Long.BYTES, stored[i]);
        }
    }

    FileSystemException failure(String reason) {
        return new FileSystemException(path.toString(), null, reason);
    }
}
