package io.offslice.internal.sort;

import io.offslice.internal.memory.Bulk;
import io.offslice.internal.memory.Chunk;
import io.offslice.internal.memory.Pool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lends each natural sort its scratch, which is up to about 900 KiB of heap. That is made when first needed and then
 * kept, so a sort makes no garbage and asks nothing of an arena. There are only as many as sorts have run at once.
 */
public final class Sorters {
    /** Elements. Below this, handing a range to other threads costs more than it saves. */
    public static final long PARALLEL = 1 << 17;

    /** The idle scratch of sorts with a payload. Each is small, so none is dropped. */
    static final Pool<PayloadSort> PAYLOAD_SORTS = new Pool<>(Integer.MAX_VALUE);

    private static final int IDLE = 0;
    private static final int BUSY = 1;

    /** Twice the processors, since a thread can lose its processor in the middle of a sort. */
    private static final Slot[] SLOTS = new Slot[2 * Runtime.getRuntime().availableProcessors()];

    /** For each offset at which the first element of a chunk can start, its sequence once a sort has needed it. */
    private static final @Nullable InPlace[] IN_PLACE = new InPlace[Long.BYTES];

    static {
        for (int i = 0; i < SLOTS.length; i++) {
            SLOTS[i] = new Slot();
        }
    }

    private static final class Slot {
        /** Making this busy gives a thread the sorter, and making it idle publishes the sorter to the next. */
        final AtomicInteger state = new AtomicInteger(IDLE);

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
    private record InPlace(int start) implements Sequence<Chunk, Keys> {
        static InPlace from(int start) {
            // Threads that race here each make their own, which is safe since its field is final.
            InPlace sequence = IN_PLACE[start];
            if (sequence == null) {
                sequence = new InPlace(start);
                IN_PLACE[start] = sequence;
            }
            return sequence;
        }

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
        Slot slot = take();
        if (slot != null) {
            try {
                slot.sorter().sort(type, chunk, offset, n);
                return;
            } finally {
                slot.state.setRelease(IDLE);
            }
        }
        long from = offset / type.size;
        StructQuicksort.sort(InPlace.from(Math.floorMod(offset, (int) type.size)), chunk, type, from, from + n);
    }

    private static @Nullable Slot take() {
        for (Slot slot : SLOTS) {
            if (slot.state.get() == IDLE && slot.state.compareAndSet(IDLE, BUSY)) {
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
