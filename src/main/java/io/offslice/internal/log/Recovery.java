package io.offslice.internal.log;

import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import java.io.IOException;
import java.lang.foreign.Arena;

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
    /** Bytes. Enough to repay a system call, and small enough to stay in the processor's cache. */
    private static final int BUFFER = 64 << 10;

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

    /** It reads and does not map, because a writer that closes meanwhile cuts a lost tail off the file. */
    private static Commit lastWholeCommit(LogFile file, State state, Commit forced, long elementSize)
            throws IOException {
        long lenOfFile = (file.size() - FileHeader.SIZE) / elementSize;
        Commit last = forced;
        long summed = forced.len() * elementSize;
        long sum = forced.sum();
        byte[] buffer = new byte[BUFFER];
        try (Arena scratch = Arena.ofConfined()) {
            Chunk words = Chunk.wrap(scratch.allocate(BUFFER));
            for (Commit commit : state.commitsAfter(forced.len())) {
                if (commit.len() > lenOfFile) {
                    break;
                }
                long end = commit.len() * elementSize;
                while (summed < end) {
                    long start = summed & -Long.BYTES;
                    int n = (int) Math.min(BUFFER, end - start);
                    if (file.read(FileHeader.SIZE + start, buffer, n) < n) {
                        return last;
                    }
                    Bulk.copyIn(buffer, 0, words, Chunk.BYTE, 0, n);
                    sum = RunningSum.extend(sum, words, -start, summed, start + n);
                    summed = start + n;
                }
                // A wrong sum does not end the search: the slot may be torn, and the elements sound.
                if (sum == commit.sum()) {
                    last = commit;
                }
            }
        }
        return last;
    }
}
