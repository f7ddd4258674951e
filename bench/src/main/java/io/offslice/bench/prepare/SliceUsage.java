package io.offslice.bench.prepare;

import static io.offslice.bench.prepare.Preparation.LENGTH;
import static io.offslice.bench.prepare.Preparation.outOfBounds;
import static io.offslice.bench.prepare.Preparation.refused;

import io.offslice.ArenaLimitException;
import io.offslice.LongSlice;
import io.offslice.Slice;
import io.offslice.SliceArena;
import io.offslice.SliceScope;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;

/** Uses every element type in both kinds of arena, and catches every sort of exception that the library throws. */
final class SliceUsage {
    private static final long LIMIT_BYTES = 64 << 20;

    private SliceUsage() {}

    static void run() {
        try (SliceArena confined = SliceArena.builder().limit(LIMIT_BYTES).build();
                SliceArena shared =
                        SliceArena.builder().shared().limit(LIMIT_BYTES).build()) {
            List<List<Specimen>> open = List.of(Specimen.ofEveryType(confined), Specimen.ofEveryType(shared));
            List<Specimen> closed = Specimen.ofEveryType(confined);
            closed.forEach(specimen -> specimen.slice().extend(LENGTH).close());
            List<Specimen> orphans = ofClosedArena();
            for (int round = 0; round < Preparation.ROUNDS; round++) {
                for (Specimen specimen : open.get(round % 2)) {
                    use(specimen);
                    misuse(specimen);
                }
                useArena(round % 2 == 0 ? confined : shared, round);
                (round % 2 == 0 ? closed : orphans).forEach(SliceUsage::useAfterClose);
            }
            CompletableFuture.runAsync(() -> useFromWrongThread(open.getFirst()), task -> new Thread(task).start())
                    .join();
        }
    }

    private static List<Specimen> ofClosedArena() {
        try (SliceArena arena = SliceArena.ofConfined()) {
            List<Specimen> specimens = Specimen.ofEveryType(arena);
            specimens.forEach(specimen -> specimen.slice().extend(LENGTH));
            return specimens;
        }
    }

    private static void use(Specimen specimen) {
        Slice slice = specimen.slice().release();
        for (int i = 0; i < LENGTH; i++) {
            specimen.append().run();
            for (LongConsumer accessor : specimen.accessors()) {
                accessor.accept(i);
            }
            specimen.copyFrom().accept(i);
        }
        try (Slice view = slice.slice(1)) {
            view.copy().close();
            // It grows while another header holds its block.
            slice.clip().extend(1);
        }
        slice.remake(LENGTH);
    }

    private static void misuse(Specimen specimen) {
        Slice slice = specimen.slice();
        for (LongConsumer accessor : specimen.accessors()) {
            outOfBounds(() -> accessor.accept(slice.len()));
        }
        outOfBounds(() -> specimen.accessors().getFirst().accept(-1));
        outOfBounds(() -> specimen.copyFrom().accept(slice.len()));
    }

    private static void useArena(SliceArena arena, int round) {
        try (SliceScope scope = arena.newScope()) {
            LongSlice made = LongSlice.make(scope, 1L << round % 14);
            made.copyFrom(LongSlice.of(scope, 1, 2, 3));
            made.append(1);
            outOfBounds(() -> made.reslice(0, made.cap() + 1));
            refused(IllegalArgumentException.class, () -> made.remake(-1));
            refused(ArenaLimitException.class, () -> made.grow(LIMIT_BYTES));
            refused(ArenaLimitException.class, () -> made.remake(LIMIT_BYTES));
        }
    }

    private static void useAfterClose(Specimen specimen) {
        refused(
                IllegalStateException.class,
                () -> specimen.accessors().getFirst().accept(0));
        refused(
                IllegalStateException.class,
                () -> specimen.accessors().getLast().accept(0));
        refused(IllegalStateException.class, specimen.append());
    }

    /** Takes the full slices of another thread's confined arena. */
    private static void useFromWrongThread(List<Specimen> specimens) {
        for (int round = 0; round < Preparation.ROUNDS; round++) {
            Specimen specimen = specimens.get(round % specimens.size());
            refused(WrongThreadException.class, specimen.append());
            refused(WrongThreadException.class, () -> specimen.slice().release());
        }
    }
}
