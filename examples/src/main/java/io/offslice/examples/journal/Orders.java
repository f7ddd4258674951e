package io.offslice.examples.journal;

import io.offslice.ByteSlice;
import io.offslice.SliceArena;
import io.offslice.Strconv;
import io.offslice.journal.Journal;
import io.offslice.journal.JournalReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;

/** Writes orders to a journal, and follows one. Each order's text follows from its number, so that it can be checked. */
final class Orders {
    /** Bytes. Small, so that a short run rolls many times. */
    private static final long SEGMENT_BYTES = 1 << 20;

    /** How long the follower rests when it has caught up. */
    private static final long PAUSE_NANOS = 100_000;

    private Orders() {}

    static Journal open(Path directory, SliceArena arena, Executor background) throws IOException {
        return Journal.builder(directory)
                .segmentBytes(SEGMENT_BYTES)
                .background(background)
                .open(arena);
    }

    /** Appends orders, from wherever the last writer stopped, until the journal has that many. */
    static void write(Journal journal, SliceArena arena, long total) throws IOException {
        try (ByteSlice order = ByteSlice.nil(arena)) {
            while (journal.nextSequence() < total) {
                journal.append(System.currentTimeMillis(), format(journal.nextSequence(), order));
            }
        }
    }

    /** Checks that many orders as they come, and returns how many. */
    static long follow(Path directory, SliceArena arena, long total) throws IOException {
        long seen = 0;
        try (JournalReader reader = Journal.openReader(directory, arena);
                ByteSlice order = ByteSlice.nil(arena);
                ByteSlice expected = ByteSlice.nil(arena)) {
            while (seen < total) {
                if (!reader.next(order)) {
                    LockSupport.parkNanos(PAUSE_NANOS);
                } else if (reader.sequence() == seen && order.contentEquals(format(seen, expected))) {
                    seen++;
                } else {
                    throw new IOException("order " + seen + " is wrong");
                }
            }
        }
        return seen;
    }

    private static ByteSlice format(long number, ByteSlice order) {
        order.clear().appendUtf8(number % 3 == 0 ? "sell " : "buy ");
        return Strconv.appendLong(order, number).appendUtf8(" ACME at the market");
    }
}
