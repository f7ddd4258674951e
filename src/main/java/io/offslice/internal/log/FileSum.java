package io.offslice.internal.log;

import io.offslice.internal.memory.ByteArrays;
import io.offslice.internal.memory.Chunk;
import java.io.IOException;
import java.lang.foreign.Arena;

/**
 * Carries a {@link RunningSum} on through a file's elements. It reads and does not map, because a writer that closes
 * meanwhile cuts a lost tail off the file, and so that a failing disk is an exception.
 */
final class FileSum implements AutoCloseable {
    private final LogFile file;
    private final long elementSize;
    private final byte[] buffer;
    private final Arena scratch;
    private final Chunk words;

    /** Bytes of elements. */
    private long summed;

    private long sum;

    @SuppressWarnings("MustBeClosedChecker") // This object's close does it.
    FileSum(LogFile file, long elementSize, Commit start) {
        this.file = file;
        this.elementSize = elementSize;
        summed = start.len() * elementSize;
        sum = start.sum();
        buffer = new byte[LogFile.STEP];
        scratch = Arena.ofConfined();
        words = Chunk.wrap(scratch.allocate(LogFile.STEP));
    }

    /** Adds the elements up to a length, and returns whether the file has them all. */
    boolean extendTo(long len) throws IOException {
        long end = len * elementSize;
        while (summed < end) {
            long start = summed & -Long.BYTES;
            int n = (int) Math.min(buffer.length, end - start);
            if (file.read(FileHeader.SIZE + start, buffer, n) < n) {
                return false;
            }
            ByteArrays.copyIn(buffer, 0, words, 0, n);
            sum = RunningSum.extend(sum, words, -start, summed, start + n);
            summed = start + n;
        }
        return true;
    }

    long value() {
        return sum;
    }

    @Override
    public void close() {
        scratch.close();
    }
}
