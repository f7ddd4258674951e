package io.offslice.internal.log;

import static io.offslice.internal.log.OrderedWords.getAcquire;
import static io.offslice.internal.log.OrderedWords.setRelease;

import io.offslice.internal.memory.Chunk;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of the header that changes, in a mapping that the writer and all readers share.
 *
 * <p>Only single words are assumed to change at once. A record of several may be found half written, after a crash or
 * while the writer is at it, so none is believed without a check.
 *
 * <p>Accesses are ordered by fences, because only the chunk's plain accessors are safe in a file that was cut short.
 */
final class State {
    static final int START = 64;
    static final int END = 1024;

    /** Readers poll this word. It shares its cache line only with the next three, which change once for each writer. */
    private static final int PUBLISHED_AT = START;

    private static final int GENERATION_AT = 72;

    /** The writer's {@link Claim}. */
    private static final int PID_AT = 80;

    private static final int TOKEN_AT = 88;

    /** Two copies of the last commit that was forced: its length, its sum and a check of both. */
    private static final int FORCED_AT = 128;

    private static final int FORCED_COPY_AT = 160;

    /** Recent commits, each a length and a sum. There is a slot for each bit of a length. */
    private static final int SLOTS_AT = 256;

    private static final int SLOT_SIZE = 16;

    private static final int SUM = 8;
    private static final int CHECK = 16;

    private final Mapping mapping;
    private final Chunk words;

    State(Mapping mapping) {
        this.mapping = mapping;
        words = mapping.chunk;
    }

    /** Writes the state of an empty log into a header of zeroes. */
    static void initialise(ByteBuffer header) {
        long check = checkOf(new Commit(0, 0));
        header.putLong(FORCED_AT + CHECK, check).putLong(FORCED_COPY_AT + CHECK, check);
    }

    /** The length that readers follow. After a loss of power it may be wrong, until a writer has opened the log. */
    long published() {
        return getAcquire(words, PUBLISHED_AT);
    }

    /** How many writers have opened the log. */
    long generation() {
        return getAcquire(words, GENERATION_AT);
    }

    Claim claim() {
        return new Claim(getAcquire(words, PID_AT), words.getLong(TOKEN_AT));
    }

    void setClaim(Claim claim) {
        words.setLong(TOKEN_AT, claim.token());
        setRelease(words, PID_AT, claim.pid());
    }

    /**
     * Records and publishes an append, whose elements are in place.
     *
     * <p>Its slot is that of the highest bit in which the two lengths differ. That bit has gone from 0 to 1, so the next
     * append has another slot, and a crash in it leaves this one whole. And slot {@code k} changes at most once in
     * 2<sup>k</sup> elements, so there are commits at every scale of distance from the end to fall back on.
     */
    void commit(long oldLen, long len, long sum) {
        int slot = SLOTS_AT + SLOT_SIZE * (Long.SIZE - 1 - Long.numberOfLeadingZeros(oldLen ^ len));
        words.setLong(slot + SUM, sum);
        setRelease(words, slot, len);
        setRelease(words, PUBLISHED_AT, len);
    }

    /**
     * What the slots hold beyond a length, shortest first. Only the elements can show which are true. The writer changes
     * a higher slot between any two changes of one slot, so reading upwards finds a whole one that is no older than the call.
     */
    List<Commit> commitsAfter(long len) {
        List<Commit> commits = new ArrayList<>();
        for (int slot = SLOTS_AT; slot < END; slot += SLOT_SIZE) {
            Commit commit = commitAt(slot);
            if (commit.len() > len) {
                commits.add(commit);
            }
        }
        commits.sort(null);
        return commits;
    }

    /** Starts a new writer's work at the length that it has recovered, and returns its generation. */
    long beginGeneration(long len) {
        // If the new writer repeated the start of a lost tail, a slot left by that tail could bring the rest back.
        for (int slot = SLOTS_AT; slot < END; slot += SLOT_SIZE) {
            if (words.getLong(slot) > len) {
                words.setLong(slot, 0);
            }
        }
        long generation = generation() + 1;
        // A reader that sees the new generation trusts the published length, so that goes first.
        setRelease(words, PUBLISHED_AT, len);
        setRelease(words, GENERATION_AT, generation);
        return generation;
    }

    /** The last commit that is known to be on the disk, or null if both copies are damaged. */
    @Nullable
    Commit forced() {
        Commit first = forcedAt(FORCED_AT);
        Commit second = forcedAt(FORCED_COPY_AT);
        return first == null || (second != null && second.len() > first.len()) ? second : first;
    }

    /** Records on the disk that a commit's elements are there. One copy is whole at every moment. */
    void setForced(Commit commit) throws IOException {
        boolean copyIsWhole = forcedAt(FORCED_COPY_AT) != null;
        setForcedAt(copyIsWhole ? FORCED_AT : FORCED_COPY_AT, commit);
        mapping.force(0, FileHeader.SIZE);
        setForcedAt(copyIsWhole ? FORCED_COPY_AT : FORCED_AT, commit);
    }

    private @Nullable Commit forcedAt(int at) {
        Commit commit = commitAt(at);
        return commit.len() >= 0 && words.getLong(at + CHECK) == checkOf(commit) ? commit : null;
    }

    private void setForcedAt(int at, Commit commit) {
        words.setLong(at + SUM, commit.sum());
        words.setLong(at + CHECK, checkOf(commit));
        setRelease(words, at, commit.len());
    }

    /** The 1 keeps a record of zeroes from passing. */
    private static long checkOf(Commit commit) {
        return RunningSum.mix(commit.sum() + RunningSum.mix(commit.len() + 1));
    }

    private Commit commitAt(int at) {
        return new Commit(getAcquire(words, at), getAcquire(words, at + SUM));
    }
}
