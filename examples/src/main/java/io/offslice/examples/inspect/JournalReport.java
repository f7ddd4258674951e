package io.offslice.examples.inspect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.journal.Journal;
import io.offslice.journal.JournalReader;
import io.offslice.journal.UnreadableMessageException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LongSummaryStatistics;

/** Reads a journal to the end that it had at the start, and goes on past each loss. */
final class JournalReport {
    /** How many messages are shown at each end. */
    private static final int SHOWN = 3;

    /** Bytes of a message, so that it fits on a line. */
    private static final int PREVIEW = 60;

    private final LongSummaryStatistics lengths = new LongSummaryStatistics();
    private final LongSummaryStatistics times = new LongSummaryStatistics();
    private long unreadable;

    private JournalReport() {}

    static boolean isPartOfOne(Path file) {
        return Files.exists(file)
                && String.valueOf(file.getFileName()).matches("journal\\.(head|lock)|\\d{13}\\.segment");
    }

    /** Returns whether every message is sound. */
    static boolean print(Path directory, SliceArena arena, PrintStream out) throws IOException {
        try (JournalReader reader = Journal.openReader(directory, arena);
                ByteSlice message = ByteSlice.nil(arena)) {
            if (Files.notExists(directory.resolve("journal.head"))) {
                throw new IOException(directory + ": not a journal: the directory has no journal.head");
            }
            out.println("journal: " + directory);
            JournalReport report = new JournalReport();
            report.read(reader, message, out);
            report.summarise(out);
            return report.unreadable == 0;
        }
    }

    private void read(JournalReader reader, ByteSlice message, PrintStream out) throws IOException {
        long first = reader.firstSequence();
        long end = reader.nextSequence();
        out.println(
                first == end
                        ? "messages: none, and the next will be " + end
                        : "messages: " + first + " to " + (end - 1));
        for (long sequence = first; sequence < end; ) {
            try {
                reader.seek(sequence);
                for (; sequence < end && reader.next(message); sequence++) {
                    lengths.accept(message.len());
                    times.accept(reader.time());
                    if (sequence < first + SHOWN || sequence >= end - SHOWN) {
                        out.println("  " + sequence + " at " + reader.time() + ", " + preview(message));
                    }
                }
            } catch (UnreadableMessageException e) {
                out.println("  " + e.getMessage());
                long resumeAt = Math.clamp(e.resumeAt(), sequence + 1, end);
                unreadable += resumeAt - sequence;
                sequence = resumeAt;
            }
        }
    }

    private static String preview(ByteSlice message) {
        try (ByteSlice start = message.slice(0, Math.min(message.len(), PREVIEW))) {
            return message.len() + " bytes: " + Inspect.printable(new String(start.toArray(), ISO_8859_1));
        }
    }

    private void summarise(PrintStream out) {
        if (lengths.getCount() > 0) {
            out.println("lengths: " + lengths.getMin() + " to " + lengths.getMax() + " bytes, " + lengths.getSum()
                    + " in all");
            out.println("times: " + times.getMin() + " to " + times.getMax());
        }
        out.println("verified: " + lengths.getCount() + " sound, " + unreadable + " unreadable");
    }
}
