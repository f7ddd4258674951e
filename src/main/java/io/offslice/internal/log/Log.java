package io.offslice.internal.log;

import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.OutOfLine;
import java.io.Closeable;
import java.io.IOException;

/** What a reader and the writer have in common. The object's monitor guards the file and the list of mappings. */
public abstract sealed class Log implements Closeable permits LogReader, LogWriter {
    final LogFile file;
    final long elementSize;
    final State state;
    final Mappings mappings;

    private final Mapping headerMapping;
    private boolean closed;

    /** Takes over a file whose header has been checked. */
    Log(LogFile file, FileHeader header) throws IOException {
        this.file = file;
        elementSize = header.elementSize;
        mappings = new Mappings(file);
        headerMapping = new Mapping(file, FileHeader.SIZE);
        state = new State(headerMapping);
    }

    /** The published length. */
    public long len() {
        return state.published();
    }

    /**
     * A read-only chunk that starts with the first {@code len} elements, which are published. It outlives the log,
     * until it is closed.
     */
    public final synchronized Chunk elements(long len) throws IOException {
        checkOpen();
        return mappings.covering(endOf(len)).elements(elementSize);
    }

    /** Checks every published element against the sums in the header. Appends go on meanwhile. */
    public final void verify() throws IOException {
        long len = len();
        Recovery recovery = Recovery.of(file, state, elementSize);
        checkSum(new Commit(0, 0), recovery.forced());
        if (recovery.last().len() < len) {
            throw damaged(recovery.last().len(), len);
        }
    }

    /** Checks that the elements between two commits lead from the sum of one to that of the other. */
    final void checkSum(Commit from, Commit to) throws IOException {
        try (FileSum sum = new FileSum(file, elementSize, from)) {
            if (!sum.extendTo(to.len())) {
                throw file.cutShort(endOf(to.len()));
            }
            if (sum.value() != to.sum()) {
                throw damaged(from.len(), to.len());
            }
        }
    }

    private IOException damaged(long from, long to) {
        return file.failure("the log is damaged: elements [" + from + ", " + to + ") do not match their checksum");
    }

    public final void checkOpen() {
        if (closed) {
            throw OutOfLine.build(() -> new IllegalStateException("the log " + file.path + " is closed"));
        }
    }

    public final boolean isClosed() {
        return closed;
    }

    /** The position in the file after {@code len} elements. */
    final long endOf(long len) {
        return FileHeader.SIZE + len * elementSize;
    }

    /** Ends all use of the log but for its file, and gives up its hold on each mapping. */
    final synchronized void unmap() {
        closed = true;
        mappings.release();
        headerMapping.release();
    }
}
