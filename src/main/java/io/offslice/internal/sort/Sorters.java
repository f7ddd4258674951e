package io.offslice.internal.sort;

import io.offslice.internal.element.Field;
import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lends each natural sort its scratch, which is about 650 KiB of heap. That is made when first needed and then kept, so
 * a sort makes no garbage and asks nothing of an arena. There are only as many as sorts have run at once.
 */
public final class Sorters {
    /** Elements. Below this, handing a range to other threads costs more than it saves. */
    public static final long PARALLEL = 1 << 17;

    /** Twice the processors, since a thread can lose its processor in the middle of a sort. */
    private static final Slot[] SLOTS = IntStream.range(
                    0, 2 * Runtime.getRuntime().availableProcessors())
            .mapToObj(i -> new Slot())
            .toArray(Slot[]::new);

    private static final Unaided[] UNAIDED =
            IntStream.range(0, Long.BYTES).mapToObj(Unaided::new).toArray(Unaided[]::new);

    private static final class Slot {
        /** Winning this gives a thread the sorter, and clearing it publishes the sorter to the next. */
        final AtomicBoolean busy = new AtomicBoolean();

        @Nullable
        Sorter sorter;

        Sorter sorter() {
            Sorter made = sorter;
            if (made == null) {
                made = new Sorter();
                sorter = made;
            }
            return made;
        }
    }

    /** A whole chunk as elements, the first at {@code start}, for a sort that finds every sorter busy. */
    private record Unaided(int start) implements Sequence<Chunk, Keys> {
        @Override
        public int compare(Chunk chunk, Keys type, long i, long j) {
            return Long.compare(type.get(chunk, start + i * type.size), type.get(chunk, start + j * type.size));
        }

        @Override
        public void swap(Chunk chunk, Keys type, long i, long j) {
            Bulk.swap(chunk, start + i * type.size, start + j * type.size, type.size);
        }
    }

    private Sorters() {}

    static void sort(Keys type, Chunk chunk, long offset, long n) {
        long run = type.takeRun(chunk, offset, n);
        if (run == n) {
            return;
        }
        Slot slot = take();
        if (slot != null) {
            try {
                slot.sorter().sort(type, chunk, offset, n, run);
                return;
            } finally {
                slot.busy.setRelease(false);
            }
        }
        long from = offset / type.size;
        StructQuicksort.sort(UNAIDED[Math.floorMod(offset, (int) type.size)], chunk, type, from, from + n);
    }

    /** Runs a {@link DealSort}, unless every sorter is busy. */
    static boolean tryDeal(
            Field key,
            Chunk keys,
            long keysAt,
            Chunk payload,
            long payloadAt,
            long width,
            long n,
            Chunk scratch,
            long at) {
        Slot slot = take();
        if (slot == null) {
            return false;
        }
        try {
            slot.sorter().deal.sort(key, keys, keysAt, payload, payloadAt, width, n, scratch, at);
            return true;
        } finally {
            slot.busy.setRelease(false);
        }
    }

    private static @Nullable Slot take() {
        for (Slot slot : SLOTS) {
            if (!slot.busy.getOpaque() && slot.busy.compareAndSet(false, true)) {
                return slot;
            }
        }
        return null;
    }

    /** Splits a range on this thread, and sorts its buckets in the common pool. */
    public static void parallelSort(Keys type, Chunk chunk, long offset, long n) {
        if (n < PARALLEL) {
            type.sort(chunk, offset, n);
            return;
        }
        long[] starts = new Sorter().step(type, chunk, offset, n);
        IntStream.range(0, starts.length - 1)
                .parallel()
                .forEach(b -> parallelSort(type, chunk, offset + starts[b] * type.size, starts[b + 1] - starts[b]));
    }
}
