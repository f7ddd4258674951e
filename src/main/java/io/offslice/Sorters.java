package io.offslice;

import io.offslice.internal.memory.Chunk;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs {@link RadixSort}s, whose scratch is about 300 KiB of heap each. They are made when first needed and then kept,
 * so a sort makes no garbage and asks nothing of an arena. There are only as many as sorts have run at once.
 */
final class Sorters {
    /** Elements. Below this, handing a range to other threads costs more than it saves. */
    private static final long PARALLEL = 1 << 17;

    /** Twice the processors, since a thread can lose its processor in the middle of a sort. */
    private static final Slot[] SLOTS = IntStream.range(
                    0, 2 * Runtime.getRuntime().availableProcessors())
            .mapToObj(i -> new Slot())
            .toArray(Slot[]::new);

    private static final class Slot {
        /** Winning this gives a thread the sorter, and clearing it publishes the sorter to the next. */
        final AtomicBoolean busy = new AtomicBoolean();

        @Nullable
        RadixSort sorter;

        RadixSort sorter() {
            RadixSort made = sorter;
            if (made == null) {
                made = new RadixSort();
                sorter = made;
            }
            return made;
        }
    }

    private Sorters() {}

    /** Sorts a range, or returns false if every sorter is busy. */
    static boolean trySort(Keys type, Chunk chunk, long offset, long n) {
        for (Slot slot : SLOTS) {
            if (!slot.busy.getOpaque() && slot.busy.compareAndSet(false, true)) {
                try {
                    slot.sorter().sort(type, chunk, offset, n);
                    return true;
                } finally {
                    slot.busy.setRelease(false);
                }
            }
        }
        return false;
    }

    /** Whether a slice is long enough to sort in parallel, and other threads can reach its memory. */
    static boolean suitsParallel(Slice slice) {
        return slice.len() >= PARALLEL
                && slice.arena().isShared()
                && slice.chunk.segment().isAccessibleBy(Thread.ofVirtual().unstarted(() -> {}));
    }

    /** Splits a range on this thread, and sorts its buckets in the common pool. */
    static void parallelSort(Keys type, Chunk chunk, long offset, long n) {
        if (n < PARALLEL) {
            if (!trySort(type, chunk, offset, n)) {
                new RadixSort().sort(type, chunk, offset, n);
            }
            return;
        }
        long[] starts = new RadixSort().step(type, chunk, offset, n);
        IntStream.range(0, starts.length - 1)
                .parallel()
                .forEach(b -> parallelSort(type, chunk, offset + starts[b] * type.size, starts[b + 1] - starts[b]));
    }
}
