package io.offslice.misuse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.StructSlice;
import java.lang.foreign.MemoryLayout;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Races that {@link Interleavings} seldom or never sets up, tried at every point. The loader is the same. */
public final class RareInterleavings implements Runnable {
    private static final MemoryLayout NOTHING = MemoryLayout.structLayout();

    /** Bytes. Blocks of this size have whole pages, and follow one another in a reserve. */
    private static final int FAR = 40 << 10;

    private final RaceOutcomes outcomes = new RaceOutcomes();

    private record Race(Slice slice, Runnable call, Runnable rival) {}

    private interface Setup {
        Race in(SliceArena arena);
    }

    @Override
    public void run() {
        atEveryPoint("discardFront, while the slice takes one byte of the block before", arena -> {
            ByteSlice a = ByteSlice.make(arena, 8);
            ByteSlice b = ByteSlice.make(arena, 8);
            if (a.asSegment().address() < b.asSegment().address()) {
                a.swap(b);
            }
            return new Race(a, () -> a.discardFront(8), () -> a.swap(b.reslice(0, 1, 1)));
        });
        atEveryPoint("an append that overflows, while the slice is emptied", arena -> {
            StructSlice full = StructSlice.make(arena, NOTHING, Long.MAX_VALUE);
            StructSlice more = StructSlice.make(arena, NOTHING, 2);
            return new Race(full, () -> full.appendAll(more), () -> full.reslice(0, 0));
        });
        atEveryPoint("an insert that overflows, while the slice is emptied", arena -> {
            StructSlice full = StructSlice.make(arena, NOTHING, Long.MAX_VALUE);
            StructSlice more = StructSlice.make(arena, NOTHING, 2);
            return new Race(full, () -> full.insertAll(0, more), () -> full.reslice(0, 0));
        });
        acrossABystander("discardFront", s -> s.discardFront(8));
        acrossABystander("an insert of the slice's own tail", s -> s.insertAll(1, s.slice(4)));
        acrossABystander("fill", s -> s.reslice(0, FAR / 2).fill((byte) 1));
        outcomes.assertDocumented();
    }

    /**
     * Moves a short slice to the far side of a long one. A size that is taken as the difference of two readings of the
     * offset then spans the long one, and in native mode it could span the whole region.
     */
    private void acrossABystander(String name, Consumer<ByteSlice> call) {
        atEveryPoint(name + ", while the slice moves far away", arena -> {
            ByteSlice near = ByteSlice.make(arena, FAR).reslice(0, 8, FAR / 2);
            ByteSlice bystander = ByteSlice.make(arena, FAR);
            ByteSlice far = ByteSlice.make(arena, FAR).reslice(0, 8, FAR / 2);
            for (long i = 0; i < FAR; i += Long.BYTES) {
                bystander.setLong(i, i);
            }
            long hash = bystander.contentHash();
            Runnable checked = () -> {
                call.accept(near);
                assertEquals(hash, bystander.contentHash(), name);
                assertTrue(near.cap() <= FAR, name);
            };
            return new Race(near, checked, () -> near.swap(far));
        });
    }

    private void atEveryPoint(String name, Setup setup) {
        int point = 1;
        while (isPreemptedAt(point, name, setup)) {
            point++;
        }
        assertTrue(point > 1, name + " was never preempted");
    }

    private boolean isPreemptedAt(int point, String name, Setup setup) {
        try (SliceArena arena = SliceArena.builder().shared().reserve(4 * FAR).build()) {
            Race race = setup.in(arena);
            AtomicInteger passed = new AtomicInteger();
            Preemption.atEachPoint(() -> {
                if (passed.incrementAndGet() == point) {
                    outcomes.attempt(name, race.rival());
                }
            });
            outcomes.attempt(name, race.call());
            Preemption.atEachPoint(() -> {});
            outcomes.checkSizes(name, race.slice().len(), race.slice().cap());
            return passed.get() >= point;
        }
    }
}
