package io.offslice.toolbox;

import io.offslice.LongSlice;
import io.offslice.SliceArena;
import io.offslice.testing.Garbage;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
public class ToolboxGarbageTest implements Garbage.Workloads {
    @Test
    void nothingThatReturnsNoNewObjectMakesGarbage() {
        Garbage.assertNone(ToolboxGarbageTest.class);
    }

    @Override
    public void define(SliceArena arena, BiConsumer<String, Runnable> measure) {
        ByteWorkloads.define(arena, measure);
        ShortWorkloads.define(arena, measure);
        IntWorkloads.define(arena, measure);
        LongWorkloads.define(arena, measure);
        FloatWorkloads.define(arena, measure);
        DoubleWorkloads.define(arena, measure);
        if (!arena.isShared()) {
            // Just long enough to be split, and then counted. The arena plays no part, so one kind is enough.
            long[] values = new Random(1).longs(16_500, 0, 9).toArray();
            values[5] = Long.MAX_VALUE;
            LongSlice s = LongSlice.of(arena, values);
            measure.accept(
                    "long radix sort",
                    () -> s.copyFrom(0, values, 0, values.length).sort());
            long[] runs =
                    LongStream.range(0, values.length).map(i -> i % 9000 << 20).toArray();
            measure.accept(
                    "long runs", () -> s.copyFrom(0, runs, 0, runs.length).sort());
        }
    }
}
