package io.offslice.examples.ticks;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import io.offslice.SliceArena;
import io.offslice.SliceLog;
import io.offslice.StructField;
import io.offslice.StructSlice;
import java.io.IOException;
import java.lang.foreign.MemoryLayout;
import java.nio.file.Path;

/** Records and follows a log of ticks. Each tick follows from its sequence number, so a follower can check it. */
final class Ticks {
    static final MemoryLayout TICK = MemoryLayout.structLayout(
            JAVA_LONG.withName("sequence"),
            JAVA_LONG.withName("symbol"),
            JAVA_LONG.withName("price"),
            JAVA_LONG.withName("size"));

    private static final StructField.OfLong SEQUENCE = StructField.ofLong(TICK, "sequence");
    private static final StructField.OfLong SYMBOL = StructField.ofLong(TICK, "symbol");
    private static final StructField.OfLong PRICE = StructField.ofLong(TICK, "price");
    private static final StructField.OfLong SIZE = StructField.ofLong(TICK, "size");

    private Ticks() {}

    /** Appends one tick at a time, from wherever the log ends, until it has {@code total}. */
    static void record(SliceLog log, SliceArena arena, long total) throws IOException {
        try (StructSlice tick = StructSlice.make(arena, TICK, 1)) {
            for (long next = log.len(); next < total; next = log.append(tick)) {
                SEQUENCE.set(tick, 0, next);
                SYMBOL.set(tick, 0, symbolOf(next));
                PRICE.set(tick, 0, priceOf(next));
                SIZE.set(tick, 0, sizeOf(next));
            }
        }
    }

    /** Checks each tick as it is published, until there are {@code total}, and returns how many it checked. */
    static long follow(Path path, SliceArena arena, long total) throws IOException {
        try (StructSlice fresh = StructSlice.nil(arena, TICK);
                SliceLog log = SliceLog.openReader(path, fresh)) {
            long seen = 0;
            while (seen < total) {
                log.view(fresh, seen, log.len());
                for (long i = 0; i < fresh.len(); i++, seen++) {
                    if (SEQUENCE.get(fresh, i) != seen
                            || SYMBOL.get(fresh, i) != symbolOf(seen)
                            || PRICE.get(fresh, i) != priceOf(seen)
                            || SIZE.get(fresh, i) != sizeOf(seen)) {
                        throw new IOException("tick " + seen + " is wrong");
                    }
                }
                Thread.onSpinWait();
            }
            return seen;
        }
    }

    private static long symbolOf(long sequence) {
        return sequence % 500;
    }

    private static long priceOf(long sequence) {
        return 10_000 + sequence * 31 % 997;
    }

    private static long sizeOf(long sequence) {
        return 100 * (1 + sequence % 9);
    }
}
