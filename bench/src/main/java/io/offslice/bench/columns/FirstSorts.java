package io.offslice.bench.columns;

import io.offslice.SliceArena;
import io.offslice.bench.harness.Implementation;
import io.offslice.bench.harness.Library;
import io.offslice.bench.harness.Trial;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ObjDoubleConsumer;

/**
 * Sorts 1,000,000 elements five times in each type and shape, in a JVM that has done nothing else. A figure is the
 * fastest of the five in nanoseconds, and shows how soon the JIT has a sort ready.
 */
public final class FirstSorts implements Trial {
    public static final int ELEMENTS = 1_000_000;
    private static final int SMOKE_ELEMENTS = 1000;
    private static final int SORTS = 5;

    /** Returns the names of the figures, one for each type and shape. */
    public static String[] figures() {
        return Arrays.stream(Shape.values())
                .flatMap(shape -> Arrays.stream(Column.Element.values()).map(type -> figure(type, shape)))
                .toArray(String[]::new);
    }

    private static String figure(Column.Element type, Shape shape) {
        return (type + ", " + shape).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    @Override
    public List<Implementation> implementations() {
        return Implementation.of(Library.OFFSLICE, Library.JDK);
    }

    @Override
    public int seconds() {
        return 4;
    }

    @Override
    public long run(Implementation implementation, boolean smoke, ObjDoubleConsumer<String> figures) {
        long[] values = new long[smoke ? SMOKE_ELEMENTS : ELEMENTS];
        Map<String, Column> columns = new LinkedHashMap<>();
        boolean isOffslice = implementation.library() == Library.OFFSLICE;
        try (SliceArena arena = SliceArena.ofConfined()) {
            // All input is made first. Otherwise the sorts would wait for the JIT behind the code that makes it.
            for (Shape shape : Shape.values()) {
                shape.fill(values, 0, values.length, new SplittableRandom(1));
                for (Column.Element type : Column.Element.values()) {
                    Column column = isOffslice ? Column.inSlice(arena, type, values) : Column.inArray(type, values);
                    columns.put(figure(type, shape), column);
                }
            }
            columns.forEach((name, column) -> figures.accept(name, (double) fastest(column, values.length)));
            return columns.values().stream().reduce(0L, (sum, c) -> 31 * sum + c.digest(values.length / 3), Long::sum);
        }
    }

    private static long fastest(Column column, int length) {
        long fastest = Long.MAX_VALUE;
        for (int i = 0; i < SORTS; i++) {
            column.restore();
            long start = System.nanoTime();
            column.sorter().sort(0, length);
            fastest = Math.min(fastest, System.nanoTime() - start);
        }
        return fastest;
    }
}
