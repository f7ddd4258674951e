package io.offslice;

import io.offslice.testing.Garbage;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.ValueLayout;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class CoreGarbageTest {
    @Test
    void theCoreMakesNoGarbage() {
        Garbage.assertNone(Core.class);
    }

    public static final class Core implements Garbage.Workloads {
        @Override
        public void define(SliceArena arena, BiConsumer<String, Runnable> measure) {
            LongSlice s = LongSlice.nil(arena);
            LongSlice t = LongSlice.nil(arena);
            long[] values = {1, 2, 3};
            measure.accept("make", () -> s.remake(3, 9).remake(100).remake(10_000));
            measure.accept("append", () -> {
                s.release();
                for (int i = 0; i < 6000; i++) {
                    s.append(i).set(i, s.get(i) + 1);
                }
            });
            measure.accept(
                    "bulk growth",
                    () -> s.release().appendAll(values).appendAll(s).extend(50_000));
            measure.accept(
                    "growth under an alias", () -> t.assign(s.remake(5000)).append(1));
            measure.accept(
                    "views",
                    () -> t.assign(s, 1, 3).assign(s, 1, 3, 4).reslice(1).reslice(0, 0, 0));
            measure.accept("copy", () -> t.remake(70).zero().copyFrom(s));
            measure.accept("move", () -> t.moveFrom(s).swap(s));
            measure.accept(
                    "splice",
                    () -> s.remake(9, 40)
                            .insert(1, 7)
                            .insertAll(2, s)
                            .delete(1, 3)
                            .grow(99)
                            .clip());

            StructSlice structs = StructSlice.nil(arena, MemoryLayout.structLayout(ValueLayout.ADDRESS));
            measure.accept(
                    "structs",
                    () -> structs.remake(2).appendAll(structs).extend(99).release());

            LongSlice[] many = new LongSlice[200];
            Arrays.setAll(many, _ -> LongSlice.nil(arena));
            measure.accept("spans come and go", () -> {
                for (int len = 16; len <= 256; len *= 4) {
                    for (LongSlice slice : many) {
                        slice.remake(len);
                    }
                }
            });
            SliceScope scope = arena.newScope();
            ByteSlice bytes = ByteSlice.make(arena, 64);
            measure.accept(
                    "ranges",
                    () -> s.remake(0, 100)
                            .appendRange(t.view(bytes, 8, 32), 1, 3)
                            .appendWithinCap(1)
                            .shrink());
            measure.accept("adopt", () -> scope.keep(scope.adopt(s)));
            Duration hour = Duration.ofHours(1);
            measure.accept("trimIdle", () -> arena.trimIdle(hour));
            measure.accept("statistics", arena.stats()::refresh);
        }
    }
}
