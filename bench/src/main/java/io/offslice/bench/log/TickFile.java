package io.offslice.bench.log;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import io.offslice.SliceArena;
import io.offslice.SliceLog;
import io.offslice.StructField;
import io.offslice.StructSlice;
import io.offslice.bench.harness.Delays;
import io.offslice.bench.harness.Implementation;
import java.io.IOException;
import java.lang.foreign.MemoryLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.queue.ChronicleQueue;
import net.openhft.chronicle.queue.ExcerptAppender;
import net.openhft.chronicle.queue.ExcerptTailer;

/** One library's append-only file of 32-byte structs, each of which starts with a stamp. */
interface TickFile extends Delays.Receiver {
    int STRUCT_BYTES = 32;

    /** Opens the file in a directory. Each append writes {@code batch} structs. */
    static TickFile open(Implementation implementation, Path directory, int batch, boolean isWriter)
            throws IOException {
        return switch (implementation.library()) {
            case OFFSLICE -> new Slices(directory.resolve("ticks"), batch, isWriter);
            case CHRONICLE -> new Excerpts(directory, batch);
            default -> new Writes(directory.resolve("ticks"), batch);
        };
    }

    /** Stamps each struct of a batch in native memory, and appends the batch with one call. */
    void append(long stamp) throws IOException;

    /** Returns the stamp of the next batch in the file. */
    @Override
    long poll() throws IOException;

    final class Slices implements TickFile {
        private static final MemoryLayout TICK = MemoryLayout.structLayout(
                JAVA_LONG.withName("stamp"),
                MemoryLayout.sequenceLayout(3, JAVA_LONG).withName("values"));
        private static final StructField.OfLong STAMP = StructField.ofLong(TICK, "stamp");

        private final SliceArena arena = SliceArena.ofConfined();
        private final StructSlice view = StructSlice.nil(arena, TICK);
        private final StructSlice structs;
        private final SliceLog log;
        private long seen;

        Slices(Path file, int batch, boolean isWriter) throws IOException {
            structs = StructSlice.make(arena, TICK, batch);
            log = isWriter ? SliceLog.open(file, structs) : SliceLog.openReader(file, structs);
        }

        @Override
        public void append(long stamp) throws IOException {
            for (long i = 0, n = structs.len(); i < n; i++) {
                STAMP.set(structs, i, stamp);
            }
            log.append(structs);
        }

        @Override
        public long poll() throws IOException {
            if (log.len() == seen) {
                return Delays.NOTHING;
            }
            log.view(view, seen, seen + structs.len());
            seen += structs.len();
            return STAMP.get(view, 0);
        }

        @Override
        public void close() throws IOException {
            log.close();
            arena.close();
        }
    }

    final class Writes implements TickFile {
        private final FileChannel channel;
        private final ByteBuffer structs;
        private long seen;

        Writes(Path file, int batch) throws IOException {
            channel = FileChannel.open(file, CREATE, READ, WRITE);
            structs = ByteBuffer.allocateDirect(batch * STRUCT_BYTES).order(ByteOrder.nativeOrder());
        }

        @Override
        public void append(long stamp) throws IOException {
            for (int at = 0; at < structs.capacity(); at += STRUCT_BYTES) {
                structs.putLong(at, stamp);
            }
            for (structs.clear(); structs.hasRemaining(); ) {
                channel.write(structs);
            }
        }

        @Override
        public long poll() throws IOException {
            if (channel.read(structs.clear(), seen) < structs.capacity()) {
                return Delays.NOTHING;
            }
            seen += structs.capacity();
            return structs.getLong(0);
        }

        @Override
        public void close() throws IOException {
            channel.close();
        }
    }

    /** A batch is one of Chronicle Queue's excerpts, of raw bytes. */
    final class Excerpts implements TickFile {
        private final ChronicleQueue queue;
        private final ExcerptAppender appender;
        private final ExcerptTailer tailer;
        private final Bytes<?> structs;

        Excerpts(Path directory, int batch) {
            queue = ChronicleQueue.singleBuilder(directory).build();
            appender = queue.createAppender();
            tailer = queue.createTailer();
            structs = Bytes.allocateDirect(new byte[batch * STRUCT_BYTES]);
        }

        @Override
        public void append(long stamp) {
            for (long at = 0, end = structs.readLimit(); at < end; at += STRUCT_BYTES) {
                structs.writeLong(at, stamp);
            }
            appender.writeBytes(structs);
        }

        @Override
        public long poll() {
            try (var excerpt = tailer.readingDocument()) {
                return excerpt.isPresent()
                        ? requireNonNull(excerpt.wire()).bytes().readLong()
                        : Delays.NOTHING;
            }
        }

        @Override
        public void close() {
            queue.close();
            structs.releaseLast();
        }
    }
}
