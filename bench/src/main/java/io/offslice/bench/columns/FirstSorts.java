package io.offslice.bench.columns;

import io.offslice.SliceArena;
import io.offslice.bench.harness.*;
import java.util.*;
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
    public long run(Implementation implementation, boolean smoke, ObjDoubleConsumer<String> figures) {
        long[] values = new long[smoke ? SMOKE_ELEMENTS : ELEMENTS];
        long digest = 0;
        for (Shape shape : Shape.values()) {
            shape.fill(values, 0, values.length, new SplittableRandom(1));
            for (Column.Element type : Column.Element.values()) {
                try (SliceArena arena = SliceArena.ofConfined()) {
                    Column column = implementation.library() == Library.OFFSLICE
                            ? Column.inSlice(arena, type, values)
                            : Column.inArray(type, values);
                    figures.accept(figure(type, shape), (double) fastest(column, values.length));
                    digest = 31 * digest + column.digest(values.length / 3);
                }
            }
        }
        return digest;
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
