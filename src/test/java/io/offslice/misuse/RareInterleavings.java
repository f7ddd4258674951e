package io.offslice.misuse;

import static org.junit.jupiter.api.Assertions.assertTrue;

import io.offslice.ByteSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.StructSlice;
import java.lang.foreign.MemoryLayout;
import java.util.concurrent.atomic.AtomicInteger;

/** Races that {@link Interleavings} seldom or never sets up, tried at every point. The loader is the same. */
public final class RareInterleavings implements Runnable {
    private static final MemoryLayout NOTHING = MemoryLayout.structLayout();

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
        outcomes.assertDocumented();
    }

    private void atEveryPoint(String name, Setup setup) {
        int point = 1;
        while (isPreemptedAt(point, name, setup)) {
            point++;
        }
        assertTrue(point > 1, name + " was never preempted");
    }

    private boolean isPreemptedAt(int point, String name, Setup setup) {
        try (SliceArena arena = SliceArena.ofShared()) {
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
