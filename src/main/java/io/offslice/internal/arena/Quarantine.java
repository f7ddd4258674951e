package io.offslice.internal.arena;

import io.offslice.internal.memory.Chunk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;

/** Checked mode's watch on released blocks: it poisons them, holds them back, and sees whether anything wrote. */
final class Quarantine {
    static final long POISON = 0xDBDB_DBDB_DBDB_DBDBL;

    // A block is held until this many bytes, or blocks, have been released after it. Each keeps two stack traces.
    static final long MOST_BYTES = 64 << 20;
    static final int MOST_BLOCKS = 8192;

    private record Held(long block, Site made, Site released) {}

    private final SpanTable spans;
    private final LongConsumer recycle;
    private final Map<Long, Site> madeAt = new HashMap<>();
    private final ArrayDeque<Held> held = new ArrayDeque<>();
    private final List<Finding> findings = new ArrayList<>();
    private long heldBytes;

    Quarantine(SpanTable spans, LongConsumer recycle) {
        this.spans = spans;
        this.recycle = recycle;
    }

    synchronized void made(long block) {
        madeAt.put(block, new Site("made"));
    }

    synchronized void admit(long block) {
        Site made = madeAt.remove(block);
        if (made == null) {
            return; // The arena has closed under this thread.
        }
        Span span = spans.of(block);
        Chunk chunk = span.chunk;
        long start = span.offsetOf(block);
        for (long i = 0; i < span.blockSize; i += Long.BYTES) {
            chunk.setLong(start + i, POISON);
        }
        held.add(new Held(block, made, new Site("released")));
        heldBytes += span.blockSize;
        while (held.size() > MOST_BLOCKS || heldBytes - spans.of(held.element().block()).blockSize > MOST_BYTES) {
            discharge();
        }
    }

    synchronized void drain() {
        while (!held.isEmpty()) {
            discharge();
        }
    }

    /** Checks what is still held, admits nothing more, and returns all findings. */
    synchronized List<Finding> close() {
        drain();
        madeAt.clear();
        return List.copyOf(findings);
    }

    private void discharge() {
        Held oldest = held.remove();
        Span span = spans.of(oldest.block());
        long start = span.offsetOf(oldest.block());
        for (long i = 0; i < span.blockSize; i += Long.BYTES) {
            long damage = span.chunk.getLong(start + i) ^ POISON;
            if (damage != 0) {
                long index = i + Long.numberOfTrailingZeros(damage) / Byte.SIZE;
                findings.add(new Finding(
                        "write through a stale view, at byte " + index + " of a block of " + span.blockSize + " bytes",
                        List.of(oldest.made(), oldest.released())));
                break;
            }
        }
        heldBytes -= span.blockSize;
        recycle.accept(oldest.block());
    }
}
