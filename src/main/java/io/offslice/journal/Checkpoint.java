package io.offslice.journal;

import org.jspecify.annotations.Nullable;

/**
 * What is known to be on the disk.
 *
 * @param id a random number that all files of one journal have
 * @param serial how many checkpoints came before
 * @param undeleted the least number of a segment that may still exist
 * @param oldest the first segment that is kept
 * @param forced the place up to which all messages are on the disk, as is the header of its segment
 */
record Checkpoint(long id, long serial, long undeleted, Oldest oldest, Position forced) {
    /** Its fields and their check. */
    static final int WORDS = 11;

    /** A segment's number, its first message, and the total size of all segments that ever came before it. */
    record Oldest(long file, long sequence, long bytesBefore) {}

    /** Returns null if the check is wrong, or the fields contradict each other. */
    static @Nullable Checkpoint of(long[] words) {
        Oldest oldest = new Oldest(words[3], words[4], words[5]);
        Position forced = new Position(words[6], words[7], words[8], words[9]);
        boolean sound = words[WORDS - 1] == Checks.of(words, WORDS - 1)
                && 0 <= words[2]
                && words[2] <= oldest.file()
                && oldest.file() <= forced.file()
                && 0 <= oldest.sequence()
                && oldest.sequence() <= forced.sequence()
                && forced.offset() >= SegmentHeader.SIZE;
        return sound ? new Checkpoint(words[0], words[1], words[2], oldest, forced) : null;
    }

    long[] toWords() {
        long[] words = {
            id,
            serial,
            undeleted,
            oldest.file(),
            oldest.sequence(),
            oldest.bytesBefore(),
            forced.file(),
            forced.offset(),
            forced.sequence(),
            forced.latest(),
            0
        };
        words[WORDS - 1] = Checks.of(words, WORDS - 1);
        return words;
    }
}
