package io.offslice.internal.log;

import java.io.IOException;
import java.util.List;

/**
 * What opening a log finds. Nothing tells a loss of power from a writer that was killed or is still at work, so every
 * opening checks the elements that were not forced. It reads no others, and writes nothing.
 *
 * @param generation the generation, as it was before the elements were checked
 * @param published the published length, likewise
 * @param forced the last commit that was forced
 * @param last the longest commit whose elements are all in the file
 */
record Recovery(long generation, long published, Commit forced, Commit last) {
    static Recovery of(LogFile file, State state, long elementSize) throws IOException {
        long generation = state.generation();
        long published = state.published();
        Commit forced = state.forced();
        if (forced == null || forced.len() > (Mappings.MAX_FILE_SIZE - FileHeader.SIZE) / elementSize) {
            throw file.failure("the log's header is damaged: both records of its forced length are wrong");
        }
        file.checkSize(FileHeader.SIZE + forced.len() * elementSize);
        return new Recovery(generation, published, forced, lastWholeCommit(file, state, forced, elementSize));
    }

    /** Whether a writer has opened the log or appended to it since this recovery began. */
    boolean isOvertaken(State state) {
        return state.generation() != generation || state.published() != published;
    }

    private static Commit lastWholeCommit(LogFile file, State state, Commit forced, long elementSize)
            throws IOException {
        // The slots are read before the size, so that a writer which is at work cannot have put one beyond it.
        List<Commit> commits = state.commitsAfter(forced.len());
        Commit last = forced;
        if (commits.isEmpty()) {
            return last;
        }
        long lenOfFile = (file.size() - FileHeader.SIZE) / elementSize;
        try (FileSum sum = new FileSum(file, elementSize, forced)) {
            for (Commit commit : commits) {
                if (commit.len() > lenOfFile || !sum.extendTo(commit.len())) {
                    break;
                }
                // A wrong sum does not end the search: the slot may be torn, and the elements sound.
                if (sum.value() == commit.sum()) {
                    last = commit;
                }
            }
        }
        return last;
    }
}
