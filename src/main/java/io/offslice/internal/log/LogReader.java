package io.offslice.internal.log;

import java.io.IOException;
import java.lang.foreign.MemoryLayout;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Follows a log, with no lock and no write to the file. */
public final class LogReader extends Log {
    /**
     * Set while the header publishes another length than recovery found, as it may after a crash. A reader cannot
     * repair that, so it shows the recovered length until a writer has. Threads that race here all store null.
     */
    private @Nullable Recovery unrepaired;

    private LogReader(LogFile file, FileHeader header) throws IOException {
        super(file, header);
        try {
            Recovery recovery = Recovery.of(file, state, elementSize);
            unrepaired = recovery.last().len() == recovery.published() ? null : recovery;
        } catch (IOException | RuntimeException | Error e) {
            unmap();
            throw e;
        }
    }

    public static LogReader open(Path path, MemoryLayout layout) throws IOException {
        FileHeader header = new FileHeader(layout);
        LogFile file = new LogFile(path, false);
        try {
            if (header.isUnfinishedIn(file)) {
                throw new NoSuchFileException(
                        path.toString(), null, "the file is empty: no writer has finished creating the log");
            }
            header.check(file);
            return new LogReader(file, header);
        } catch (IOException | RuntimeException | Error e) {
            LogFile.abandon(file, e);
            throw e;
        }
    }

    @Override
    public long len() {
        Recovery recovery = unrepaired;
        if (recovery != null) {
            if (!recovery.isOvertaken(state)) {
                return recovery.last().len();
            }
            unrepaired = null;
        }
        return state.published();
    }

    @Override
    public synchronized void close() throws IOException {
        if (!isClosed()) {
            try (file) {
                unmap();
            }
        }
    }
}
