package io.offslice.bench.journal;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.bench.harness.Delays;
import io.offslice.bench.harness.Implementation;
import io.offslice.journal.Journal;
import io.offslice.journal.JournalReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32C;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.queue.ChronicleQueue;
import net.openhft.chronicle.queue.ExcerptAppender;
import net.openhft.chronicle.queue.ExcerptTailer;
import net.openhft.chronicle.wire.DocumentContext;
import org.jspecify.annotations.Nullable;

/** One library's directory of messages, each of which starts with a stamp. Only Chronicle Queue has no checksum. */
interface Messages extends Delays.Receiver {
    /** Bytes. No message is longer. */
    int LONGEST = 8192;

    /** Bytes. The journal's default, which the rows on rates do not fill. */
    int LARGE_FILES = 64 << 20;

    /** Opens a directory to write and read. The peers have no use for the executor. */
    static Messages open(Implementation implementation, Path directory, int fileBytes, @Nullable Executor background)
            throws IOException {
        return switch (implementation.library()) {
            case OFFSLICE -> new Slices(directory, fileBytes, background);
            case CHRONICLE -> new Excerpts(directory, fileBytes);
            default -> new Writes(directory, fileBytes);
        };
    }

    /** Stamps a message in native memory, and appends it with one call. The first call opens the writer, if need be. */
    void append(long stamp, int length) throws IOException;

    /** Goes back to the first message. */
    void rewind() throws IOException;

    final class Slices implements Messages {
        private final SliceArena arena = SliceArena.ofConfined();
        private final ByteSlice message = ByteSlice.make(arena, LONGEST);
        private final ByteSlice view = ByteSlice.nil(arena);
        private final Journal.Builder builder;
        private final JournalReader reader;
        private @Nullable Journal journal;

        Slices(Path directory, int fileBytes, @Nullable Executor background) throws IOException {
            builder = Journal.builder(directory).segmentBytes(fileBytes);
            if (background != null) {
                builder.background(background);
            }
            reader = Journal.openReader(directory, arena);
        }

        @Override
        public void append(long stamp, int length) throws IOException {
            if (journal == null) {
                journal = builder.open(arena);
            }
            message.setLong(0, stamp);
            journal.append(stamp, message, 0, length);
        }

        @Override
        public long poll() throws IOException {
            return reader.next(view) ? view.getLong(0) : Delays.NOTHING;
        }

        @Override
        public void rewind() throws IOException {
            reader.seek(0);
        }

        @Override
        public void close() {
            arena.close();
        }
    }

    /** A length and a CRC-32C before each message. It never forces, and reads only its first file, in large blocks. */
    final class Writes implements Messages {
        private static final int HEADER = 8;

        private final Path directory;
        private final int fileBytes;
        private final ByteBuffer frame =
                ByteBuffer.allocateDirect(HEADER + LONGEST).order(ByteOrder.nativeOrder());
        private final ByteBuffer block = ByteBuffer.allocateDirect(8 * LONGEST)
                .order(ByteOrder.nativeOrder())
                .limit(0);
        private final CRC32C crc = new CRC32C();
        private final FileChannel first;
        private FileChannel last;
        private long written;

        Writes(Path directory, int fileBytes) throws IOException {
            this.directory = directory;
            this.fileBytes = fileBytes;
            last = openFile();
            first = openFile();
        }

        private FileChannel openFile() throws IOException {
            return FileChannel.open(directory.resolve("messages-" + written / fileBytes), CREATE, READ, WRITE);
        }

        @Override
        public void append(long stamp, int length) throws IOException {
            frame.limit(HEADER + length).putLong(HEADER, stamp);
            frame.putInt(0, length).putInt(Integer.BYTES, sum(frame.position(HEADER)));
            for (frame.rewind(); frame.hasRemaining(); ) {
                last.write(frame);
            }
            written += length;
            if (written % fileBytes < length) {
                last.close();
                last = openFile();
            }
        }

        private int sum(ByteBuffer bytes) {
            crc.reset();
            crc.update(bytes);
            return (int) crc.getValue();
        }

        @Override
        public long poll() throws IOException {
            if (!hasFrame()) {
                first.read(block.compact());
                block.flip();
                if (!hasFrame()) {
                    return Delays.NOTHING;
                }
            }
            int start = block.position();
            int limit = block.limit();
            int found = sum(block.position(start + HEADER).limit(start + HEADER + block.getInt(start)));
            if (found != block.limit(limit).getInt(start + Integer.BYTES)) {
                throw new IOException("a message is damaged");
            }
            return block.getLong(start + HEADER);
        }

        private boolean hasFrame() {
            return block.remaining() >= HEADER && block.remaining() >= HEADER + block.getInt(block.position());
        }

        @Override
        public void rewind() throws IOException {
            first.position(0);
            block.limit(0);
        }

        @Override
        public void close() throws IOException {
            first.close();
            last.close();
        }
    }

    /** A message is an excerpt of raw bytes. The queue rolls each day, so its clock gains a day for each file's bytes. */
    final class Excerpts implements Messages {
        private final Bytes<?> message = Bytes.allocateDirect(new byte[LONGEST]);
        private final ChronicleQueue queue;
        private final ExcerptAppender appender;
        private final ExcerptTailer tailer;
        private final int fileBytes;
        private int written;
        private long millis = System.currentTimeMillis();

        Excerpts(Path directory, int fileBytes) {
            this.fileBytes = fileBytes;
            queue = ChronicleQueue.singleBuilder(directory)
                    .timeProvider(this::now)
                    .build();
            appender = queue.createAppender();
            tailer = queue.createTailer();
        }

        private long now() {
            return millis;
        }

        @Override
        public void append(long stamp, int length) {
            message.readLimit(length).writeLong(0, stamp);
            appender.writeBytes(message);
            written += length;
            if (written >= fileBytes) {
                written -= fileBytes;
                millis += TimeUnit.DAYS.toMillis(1);
            }
        }

        @Override
        public long poll() {
            try (DocumentContext excerpt = tailer.readingDocument()) {
                return excerpt.isPresent()
                        ? Objects.requireNonNull(excerpt.wire()).bytes().readLong()
                        : Delays.NOTHING;
            }
        }

        @Override
        public void rewind() {
            tailer.toStart();
        }

        @Override
        public void close() {
            queue.close();
            message.releaseLast();
        }
    }
}
